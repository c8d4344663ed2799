#!/usr/bin/env bash
# Profiles, lists and reports, through the command.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"

printf '\xef\xbb\xbfNumber\r\n15\r\n' >fifteen.csv
play() { undercroft primes --numbers fifteen.csv --script - "$@" 2>/dev/null; }
kills() { for _ in $(seq "$1"); do printf 'key 3\nkey 5\nwait 600\n'; done; }
row() { undercroft primes --report class.csv >/dev/null && grep -F "$1" class.csv | cut -d, -f3-8; }

state=$(printf 'set pace gentle\ndo start\nkey 3\nkey 5\nstate\n' | undercroft primes --script - 2>/dev/null)
[[ $state == *'"score":'*43*'"block":'*null* ]] || fail "a guest's first block: $state"
[ ! -e data ] || fail "a guest left data behind"

# One copy is killed in its second level, while another plays as the same child.
play --player "Table 1" </dev/null
mkfifo keys states
undercroft primes --numbers fifteen.csv --player "table 1" --script keys >states 2>/dev/null &
first=$!
exec 4<states 3>keys
{ echo "do start" && kills 5 && echo state; } >&3
read -r state <&4
{ echo "do start" && kills 20; } | play --player "Table 1"
{ kills 7 && echo state; } >&3
read -r state <&4
kill -KILL "$first"
wait "$first" 2>/dev/null || true
exec 3>&- 4<&-
undercroft primes --export all.json >/dev/null
[ "$(grep -o '"blocks": *[0-9]*' all.json | tr -dc '0-9\n' | sort -n | xargs)" = "0 10 20" ] ||
    fail "a finished level was lost: $(cat all.json)"
[ "$(row "Table 1")" = "100%,1,2,860,0,0" ] || fail "the report's row: $(row "Table 1")"

# Names stay text, help is marked, and misses are listed.
printf 'do start\nkey 7\nkey ?\nkey h\n' | play --player '=1+<b>"x"'
exits 0 "2 players" undercroft primes --report class.html
grep -qE '=1\+&[^;]+;b&[^;]+;&' class.html || fail "a name became markup"
[ "$(row "\"'=1+<b>\"\"x\"\"\"")" = "0%,0,0,0,1,1" ] || fail "a name became a formula: $(cat class.csv)"
grep -q 'title="needs work">15<' class.html || fail "the chart lacks the miss"
[[ $(printf 'do start\nkey h\nkey t\nstate\n' | play --no-cheats) == *'"score":'*0,*'"turners":'*1,* ]] ||
    fail "the cheats stayed on"

# A teacher gathers the class on another device. A second import changes nothing.
printf 'do chart Table 1\ndo export\nchoose one.json\n' | play
undercroft primes --export all.json --report here.csv >/dev/null
export XDG_DATA_HOME="$scratch/teacher"
exits 0 "imported 1 player" undercroft primes --import one.json
printf 'do import\nchoose all.json\ndo import all.json\ndo report there.csv\n' | play
cmp here.csv there.csv || fail "the class changed on the way"
printf 'do chart Table 1\ndo remove-player\ndo remove-player yes\n' | play
exits 0 "1 player" undercroft primes --report class.csv
undercroft primes --import one.json --report there.csv >/dev/null
cmp here.csv there.csv || fail "an import did not bring a removed player back"

# The first stored format still opens, and damage loses nothing else.
exits 0 "imported 1 player" undercroft primes --import "$SOURCE_DIR/tests/primes/players-1.json"
[ "$(row "Table 9")" = "90%,1,3,1234,2,0" ] || fail "format 1: $(row "Table 9")"
cp "$SOURCE_DIR/tests/primes/removal-1.json" teacher/undercroft/primes/removed/b.json
[ -z "$(row "Table 9")" ] || fail "a removal of format 1 was not read"
echo '{"format"' >teacher/undercroft/primes/players/cut.json
exits 0 "cut.json was left out" undercroft primes --report class.csv
sed 's/"version": 1/"version": 99/' one.json >newer.json
exits 1 "newer.json" undercroft primes --import newer.json

# A list that is opened in the window is kept.
printf '62\n' >one.txt
echo "do numbers one.txt" | undercroft primes --script - 2>/dev/null
state=$(printf 'do start\nkey 2\nkey Enter\nstate\n' | undercroft primes --script - 2>/dev/null)
[[ $state == *"62 = 2 × 31"* ]] || fail "the kept list: $state"

printf 'Number\n12\n13\n' >prime.csv
exits 2 "prime.csv: line 3: 13 is prime" undercroft primes --numbers prime.csv
exits 2 ".html or .csv" undercroft primes --report class.pdf
exits 2 "untimed, gentle" undercroft primes --pace slow
exits 2 "needs --numbers" undercroft primes list.txt
