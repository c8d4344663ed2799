#!/usr/bin/env bash
# A players' file is the same, byte for byte, as that of a lair with its secrets deleted.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
cp "$SOURCE_DIR/tests/exports/cellar.lair" full.lair

jq '.seed = "8" | .routes = [] | .areas[].name = "Room" | .links[1].type = "door"
    | del(.things[] | select(.type == "monster" or .type == "trap"))
    | del(.links[] | select(.type == "secret"))' full.lair >walled.lair
jq 'del(.areas[] | select(.id == 3)) | del(.things[] | select(.area == 3))
    | (.areas[2].id, .links[-1].to) = 3' walled.lair >bare.lair

write() {
    local lair=$1 folder=$2 format outputs=()
    shift 2
    mkdir "$folder"
    for format; do outputs+=(-o "$folder/map.$format"); done
    undercroft export "$lair.lair" --view player --px 16 "${outputs[@]}" >/dev/null
}

write full printed png jpg webp svg txt tmj
write bare printed-bare png jpg webp svg txt tmj
diff -r printed printed-bare || fail "a printed map shows a secret"
write full table dd2vtt json zip
write walled table-walled dd2vtt json zip
diff -r table table-walled || fail "a tabletop's file shows a secret"

for lair in full bare; do
    undercroft export $lair.lair --view player --battle all -o $lair.pdf >/dev/null
done
cmp full.pdf bare.pdf || fail "a players' book shows a secret"

# In the DM's book, the players' map borrows shapes from the DM's. It is the last page.
for lair in full bare; do
    undercroft export $lair.lair --floor 1 --battle none -o $lair.pdf >/dev/null
    last=$(pdfinfo $lair.pdf | sed -n 's/^Pages: *//p')
    pdftoppm -r 36 -H 370 -f "$last" $lair.pdf >$lair.page
done
cmp full.page bare.page || fail "the players' map in the DM's book shows a secret"

undercroft export full.lair --floor 1 -o dm.svg -o dm.tmj -o dm.txt >/dev/null
[ "$(grep -l XYZZY dm.svg dm.tmj dm.txt | wc -l)" = 3 ] || fail "the DM's files lack the secrets"
! grep -q '<script' dm.svg || fail "a name became markup"
