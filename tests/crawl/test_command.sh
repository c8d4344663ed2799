#!/usr/bin/env bash
# Text mode, JSON mode, wrong calls and the example bot, through the real command.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
# shellcheck source=tests/crawl/solve.sh
source "$SOURCE_DIR/tests/crawl/solve.sh"
classic=(6 6 0 nonwrapping 20 5 --seed 7)
rich=(6 6 999 wrapping 100 1 --seed 1)

typing() {
    local input=$1
    shift
    printf '%b' "$input" | undercroft crawl "$@"
}

# A whole game, won and lost.
winning_commands "${classic[@]}" >win.txt
undercroft crawl "${classic[@]}" <win.txt >won.txt
for words in "--seed 7" "strong smell" "muddy" "wounded" "killed" "You win!" "Moves: " "E the end"; do
    grep -qF -- "$words" won.txt || fail "a won game never said '$words'"
done
if grep -q $'\e' won.txt; then fail "colour went to a pipe"; fi
exits 0 "eaten by an Otyugh" typing "$(grep -v shoot win.txt)" "${classic[@]}"

# The same game however it is typed.
printf '\xef\xbb\xbf%s\r\n' "$(tr 'a-z\n' 'A-Z ' <win.txt)" | undercroft crawl "${classic[@]}" | cmp - won.txt
sed -E 's/shoot (\w)\w* 1/s 1 \1/; s/move (\w)\w*/m \1/; s/pick/pickup/' win.txt |
    undercroft crawl "${classic[@]}" | cmp - won.txt
tr ' ' '\n' <win.txt | undercroft crawl "${classic[@]}" >asked.txt
grep -q "How many caves" asked.txt || fail "a missing distance was not asked for"
grep -v '?$' asked.txt | cmp - won.txt

exits 0 "You quit" typing "" --text
exits 0 "You quit" typing "shoot" --text
exits 0 "Moves: 0" typing "m up\nxyzzy m n\ns 9 n\nq\nm n\n" "${rich[@]}"
exits 0 "Moves: 0" typing "s n 5 s n 5 s n 5 s n 1 m n" "${rich[@]}"
exits 0 "Moves: 1" typing "p all p all m n" "${rich[@]}"
exits 0 "Moves: 1" typing "m\nsideways\nnorth\n" "${rich[@]}"
exits 0 "4 arrows and" typing "p a p rubies" "${rich[@]}"
exits 0 "? unexplored" typing "map" "${rich[@]}"
exits 0 "so all the doors are safe" typing "pick up all hint" "${rich[@]}"
exits 0 "Two hits kill" typing "help" --text
exits 0 "Moves: 0" typing "m n restart" "${rich[@]}"

# A saved game goes on where it stopped, in either mode.
exits 1 "no saved game" undercroft crawl --text --resume
exits 0 "Saved" typing "$(head -9 win.txt) save" "${classic[@]}"
tail -n +10 win.txt | undercroft crawl --text --resume | tail -16 | cmp - <(tail -16 won.txt)
echo state | undercroft crawl --resume --script - | cmp - <(typing "" --resume --json)
echo '{' >"$XDG_DATA_HOME/undercroft/crawl/saved-game.json"
exits 1 "cannot open the saved game" undercroft crawl --text --resume

# JSON: a line at the start and one for each line sent.
typing "m\n\nm n m e\nmap\nhelp\nshoot n 6\np a\nq\nm n\n" "${rich[@]}" --json >lines.json
[ "$(jq -r '.events | length' lines.json | tr -d '\n')" = 011100100 ] || fail "wrong refusals"
jq -se '.[0] | keys_unsorted == ["status","row","col","place","doors","smell","mud","floor","pack","events"]' lines.json
jq -se '.[-1] | .status == "quit" and .pack.arrows == 4' lines.json
undercroft crawl "${classic[@]}" --reveal |
    jq -e '(.cells | length) == 36 and ([.cells[] | select(.otyugh)] | length) == 5 and .cells[.end.row * 6 + .end.col].otyugh'

for seed in 1 2 3; do
    exits 0 "won after" "$BUILD_DIR/examples/crawl_bot" undercroft crawl 9 7 4 wrapping 20 8 --json --seed $seed
done

exits 2 'HEIGHT takes 6 to 100, not "5"' undercroft crawl 5 6 0 nonwrapping 20 5
exits 2 "Usage: undercroft crawl" undercroft crawl 6 101 0 nonwrapping 20 5
exits 2 'INTERCONNECTIVITY takes 0 or more, not "-1"' undercroft crawl 6 6 -1 nonwrapping 20 5
exits 2 'TREASURE_PERCENT takes 0 to 100, not "-5"' undercroft crawl --seed 1 6 6 0 wrapping -5 5
exits 2 "wrapping or nonwrapping" undercroft crawl 6 6 0 round 20 5
exits 2 "MONSTERS takes" undercroft crawl 6 6 0 wrapping 20 0
exits 2 "MONSTERS is missing" undercroft crawl 6 6 0 wrapping 20
exits 2 "one value too many" undercroft crawl 6 6 0 wrapping 20 5 5
exits 2 "would fit" undercroft crawl 6 6 0 nonwrapping 20 18
exits 2 "would fit" undercroft crawl 6 6 0 nonwrapping 20 18 --window
exits 2 "choose one" undercroft crawl --text --json
exits 2 "from the saved game" undercroft crawl --resume --seed 1
exits 1 "undercroft crawl --text" env -u DISPLAY -u WAYLAND_DISPLAY GDK_BACKEND=x11 undercroft crawl
