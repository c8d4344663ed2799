#!/usr/bin/env bash
# Players get no map of a floor that only a secret way leads to, not even an empty one.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"

undercroft new classic --seed 1 --rooms 8 --floors 2 -o open.lair
jq '(.links[] | select(.type == "stairs") | .hidden) = true | .floors[1].name = "Undervault"' open.lair >secret.lair
undercroft export open.lair --view player -o open.svg
[ "$(echo open*.svg)" = "open-1.svg open-2.svg" ] || fail "wrong files: $(echo ./*.svg)"

mkdir players && cd players
undercroft export ../secret.lair --view player --px 8 --battle all --output=map.{svg,png,jpg,webp,txt,tmj,pdf}
[ -z "$(find . -name 'map-2*')" ] || fail "the secret floor has files: $(ls)"
[ "$(find . -name 'map-1.*' | wc -l)" = 6 ] || fail "the open floor lacks files: $(ls)"
pdftotext map.pdf book
grep -q "Players' map" book || fail "the book has no players' map"
if grep -l Undervault ./*; then fail "these name the secret floor"; fi

# A tabletop keeps secret rooms behind its walls, so it needs their floor.
undercroft export ../secret.lair --view player --px 8 -o table.dd2vtt
[ -f table-2.dd2vtt ] || fail "a tabletop lacks the secret floor"

undercroft export ../secret.lair --px 8 --battle none -o night/
[ "$(cd night && echo map-*)" = "map-dm-1.png map-dm-2.png map-players-1.png" ] || fail "wrong maps: $(ls night)"
