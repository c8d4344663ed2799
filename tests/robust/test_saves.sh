#!/usr/bin/env bash
# Each kind of save, cut short by a full disk or by a kill, leaves the user's files as they were.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
# The leak checker cannot work under strace.
export ASAN_OPTIONS=detect_leaks=0

visible() { find . -type f ! -name '.*' -exec cksum {} + | sort -k3; }

# killed COMMAND...: the kill comes once the first file that replaces another has been written out.
killed() {
    local trace
    trace=$(strace -f -qq -e trace=fsync -e inject=fsync:signal=KILL "$@" 2>&1) || true
    [[ $trace == *"killed by SIGKILL"* ]] || fail "$* was not killed: $trace"
}

# survives INPUT COMMAND...: the command, reading INPUT, would replace a file.
survives() {
    local input=$1 before output
    shift
    before=$(visible)
    output=$( (ulimit -f 0 && "$@" 2>&1) < <(echo "$input")) || true
    [[ $output == *"File too large"* ]] || fail "$* $input did not report a full disk: $output"
    [ "$(visible)" = "$before" ] || fail "a full disk changed the files of $* $input"
    [ -z "$(find . -name '.?*')" ] || fail "a full disk left $(find . -name '.?*')"
    killed "$@" <<<"$input"
    [ "$(visible)" = "$before" ] || fail "a kill changed the files of $* $input"
    find . -name '.?*' -delete
}

cp "$SOURCE_DIR/tests/exports/cellar.lair" .
for old in old.{lair,png,pdf,zip,json,csv}; do echo old >"$old"; done
survives '' undercroft new classic --rooms 3 --seed 1 --force -o old.lair
survives '' undercroft reroll cellar.lair --area 2 --force -o cellar.lair
survives '' undercroft export cellar.lair --floor 1 --px 10 -o old.png
survives '' undercroft export cellar.lair --floor 1 --battle none -o old.pdf
survives '' undercroft export cellar.lair --floor 1 --px 20 -o old.zip

edit=(undercroft edit --seed 1 --script -)
for action in "save old.lair" "save-theme old.json" "export old.lair"; do
    survives "do $action" "${edit[@]}"
done

crawl=(undercroft crawl 6 6 0 nonwrapping 20 2)
"${crawl[@]}" --seed 1 <<<save >/dev/null 2>&1
survives save "${crawl[@]}" --seed 2
survives 'do save' "${crawl[@]}" --seed 2 --script -

undercroft primes --import "$SOURCE_DIR/tests/primes/players-1.json" >/dev/null
undercroft primes --script - <<<"do keep sound off" 2>/dev/null
jq '.sittings[].revision += 1' "$SOURCE_DIR/tests/primes/players-1.json" >newer.json
survives '' undercroft primes --import newer.json
survives '' undercroft primes --report old.csv
survives '' undercroft primes --export old.json
survives 'do keep sound on' undercroft primes --script -

# The editor's first draft is still whole after a kill in the middle of the second.
rm -rf data/undercroft/editor
killed undercroft edit cellar.lair --script - <<'SCRIPT'
set lair.name First
wait 2000
set lair.name Second
wait 2000
SCRIPT
printf 'do recover\ndo save recovered.lair\n' | "${edit[@]}" 2>/dev/null
[ "$(jq -r .name recovered.lair)" = First ] || fail "recovered $(jq .name recovered.lair)"

ln -s cellar.lair shortcut.lair
undercroft reroll shortcut.lair --area 2 --force -o shortcut.lair >/dev/null 2>&1
[ -L shortcut.lair ] || fail "saving replaced a symbolic link"
! cmp -s cellar.lair "$SOURCE_DIR/tests/exports/cellar.lair" || fail "saving missed the link's file"

mkfifo pipe.txt
exits 1 "not an ordinary file" undercroft export cellar.lair --floor 1 -o pipe.txt
[ -p pipe.txt ] || fail "saving replaced a pipe"
