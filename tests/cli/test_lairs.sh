#!/usr/bin/env bash
# The lair commands, as a user calls them.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"

exits 0 "Seed 7" undercroft new kobold --seed 7 --px 12 -o warren.png -o warren.lair -o warren.svg -o warren.txt
[ "$(head -c 4 warren.png | tail -c 3)" = PNG ] || fail "warren.png is no PNG"
exits 0 "faults: 0" undercroft check warren.lair
undercroft export warren.lair --px 12 -o again.png -o again.svg -o again.txt -o again.lair
for kind in png svg txt lair; do
    cmp warren.$kind again.$kind || fail "export and new write different .$kind files"
done

# A printed seed makes the same lair again.
seed=$(undercroft new classic -o first.lair 2>&1 | sed -n 's/^Seed //p')
undercroft new CLASSIC --seed "$seed" -o second.lair
cmp first.lair second.lair || fail "the printed seed gives another lair"

# Hours of edits are safe.
exits 2 "--force" undercroft new kobold --seed 8 -o warren.lair
exits 2 "--force" undercroft reroll warren.lair --area 2 -o warren.lair
cmp warren.lair again.lair || fail "a refused call changed the file"
exits 1 "cannot write" bash -c 'ulimit -f 8; undercroft new kobold --seed 8 --force -o warren.lair'
cmp warren.lair again.lair || fail "a failed write changed the file"
[ -z "$(find . -name '.undercroft-*')" ] || fail "a failed write left a file behind"

others='[.things[] | select(.area != 4)], [.areas[] | select(.id != 4)], .links, .routes'
exits 0 "Seed 3" undercroft reroll warren.lair --area 4 --seed 3 --force -o warren.lair
[ "$(jq -c "$others" warren.lair)" = "$(jq -c "$others" again.lair)" ] || fail "reroll changed another room"
cmp -s warren.lair again.lair && fail "reroll changed nothing"
exits 0 "layer.lair" undercroft reroll warren.lair --layer monsters -o layer.lair
exits 2 "say what to re-roll" undercroft reroll warren.lair -o none.lair
exits 2 "monsters, props, text" undercroft reroll warren.lair --layer walls -o none.lair

jq '(.links[] | select(.from == 0) | .entrance) = false' again.lair >cut.lair
exits 1 "is cut off" undercroft check cut.lair
jq '.areas[].name = "\u001b[2JWipe"' cut.lair >escape.lair
exits 1 "( [2JWipe) is cut off" undercroft check escape.lair

# Precedence: default, theme, flag. A lair carries its own theme, so it re-rolls without the file.
undercroft theme tomb --level 9 --rooms 11 --room 'treasure:loot=A <b>gilt</b> mask' >mine.json
undercroft new mine.json --seed 1 --rooms 12 -o mine.lair
rm mine.json
[ "$(jq -c '[.settings.party, .settings.level, ([.areas[] | select(.kind == "room")] | length)]' mine.lair)" = "[4,9,12]" ] ||
    fail "settings do not rank as default, theme, flag"
undercroft reroll mine.lair --layer treasure -o mine-2.lair
grep -q 'A <b>gilt</b> mask' mine-2.lair || fail "the named loot is gone"

undercroft theme kobold >copy.json
exits 2 "being read" undercroft new copy.json --force -o copy.json
exits 2 "being read" undercroft export "$SOURCE_DIR/tests/fuzz/seeds/watabou/well-house.json" --stock copy.json -o copy.json
undercroft new copy.json --seed 7 -o copy.lair
[ "$(jq -c 'del(.["theme-data"])' copy.lair)" = "$(jq -c . again.lair)" ] || fail "a printed theme differs from its source"

exits 2 "400 rooms do not fit on 20x20" undercroft new kobold --rooms 400 --size 20x20 -o none.png
exits 2 "16x16 to 2048x2048" undercroft new kobold --size 3000x10 -o none.png
exits 2 "classic, kobold, tomb or vampire" undercroft new goblin -o none.png
exits 2 "Unknown option" undercroft new kobold --room-count 4 -o none.png
exits 2 "a seed is a whole number" undercroft new kobold --seed -1 -o none.png
exits 2 "only with --stock" undercroft export again.lair --level 3 -o none.png
exits 1 "cannot read missing.lair" undercroft export missing.lair -o none.png
exits 2 "no command" undercroft frobnicate
if [ -e none.png ] || [ -e none.lair ]; then fail "a refused call wrote a file"; fi

rm warren.lair
exits 0 "Saved" "$BUILD_DIR/examples/make_warren"
exits 0 "####" "$BUILD_DIR/examples/level_for_a_game"
