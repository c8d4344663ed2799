#!/usr/bin/env bash
# Past each limit of docs/limits.md, refusal is quick. Below them, no small file asks for huge work.
# shellcheck disable=SC2016 # The dollars in single quotes are jq's.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
# The sanitizers reserve terabytes of addresses, so they must cap the memory themselves.
export ASAN_OPTIONS=hard_rss_limit_mb=400:max_allocation_size_mb=100:quarantine_size_mb=16
capped=(prlimit --cpu=3 undercroft)

# refuses WORDS FILE CHANGE COMMAND...: the command reads changed.json, made with jq from FILE.
refuses() {
    jq -c "$3" "$2" >changed.json
    exits 1 "$1" "${capped[@]}" "${@:4}"
}
bad_lair() { refuses "$1" "$SOURCE_DIR/tests/exports/cellar.lair" "$2" check changed.json; }
bad_theme() { refuses "$1" theme.json "$2" new changed.json -o never.lair; }
bad_import() { refuses "$1" "$SOURCE_DIR/tests/fuzz/seeds/$2" "$3" check changed.json; }

truncate -s 257M vast.json
exits 1 "limit of 262144 KB" "${capped[@]}" check vast.json
exits 1 "limit of 4096 KB" "${capped[@]}" new vast.json
exits 1 "limit of 65536 KB" "${capped[@]}" primes --import vast.json
exits 1 "limit of 1024 KB" "${capped[@]}" primes --numbers vast.json
exits 1 "limit of 1024 KB" "${capped[@]}" crawl --text < <(tr '\0' x <vast.json)
mkdir -p data/undercroft/crawl && truncate -s 5M data/undercroft/crawl/saved-game.json
exits 1 "limit of 4096 KB" "${capped[@]}" crawl --text --resume
head -c 1000000 /dev/zero | tr '\0' '[' >deep.json
exits 1 "depth" "${capped[@]}" check deep.json

bad_lair "64 deep" '.more = reduce range(64) as $_ (0; [.])'
bad_lair 2048 '.floors[0].width = 2049'
bad_lair "6 floors" '.floors = [range(7) | {width: 2048, height: 2048}]'
bad_lair 64 '.things[0].w = 65'
bad_lair "four times" '.terrain = [range(99) | {type: "ice", floor: 0, cells: [[0, 0, 14]]}]'
bad_import 2044x2044 watabou/well-house.json '.rects[1].w = 1000000'
bad_import "4 times" watabou/well-house.json '.rects = [range(999) | {x: 0, y: 0, w: 2000, h: 2000}]'
bad_import 2044x2044 donjon/two-ways.json '.cells = [[range(2045)]]'

undercroft theme classic >theme.json
bad_theme "500 entries" '.rooms = [range(501) as $_ | .rooms[0]]'
bad_theme "24" '."room-types" = [range(25) as $_ | ."room-types"[0]]'
bad_theme "600 bytes" '.phrases.name = ["x" * 601]'
bad_theme "8" '.phrases.name = ["{name}"]'

exits 2 2048 "${capped[@]}" new classic --size 2049x2049
exits 2 10000 "${capped[@]}" new classic --rooms 10001
exits 2 "fit" "${capped[@]}" new classic --rooms 400 --size 20x20
exits 2 100 "${capped[@]}" crawl 101 101 0 wrapping 20 5
seq 4 9999 | factor | awk 'NF > 2 && $NF <= 29 { print $1 + 0 }' >many.csv
exits 2 "1000 numbers" "${capped[@]}" primes --numbers many.csv

shape() { jq -nc -L "$SOURCE_DIR/tests/robust" --argjson n "$2" "include \"shapes\"; $1" >"$1.lair"; }
roomy=(prlimit --cpu=10 undercroft)
for kind in things edges doors notes names; do
    shape $kind 10000
    "${roomy[@]}" export $kind.lair -o key.md -o map.txt >/dev/null || fail "many $kind took too much"
done
shape hall 250000
exits 2 "walls of 250000" "${capped[@]}" export hall.lair -o module.zip
shape doors 30000
"${roomy[@]}" reroll doors.lair --area 1 --seed 1 -o map.txt >/dev/null || fail "many doors took too much"
"${roomy[@]}" export names.lair --battle none -o book.pdf >/dev/null || fail "long names took too much"
