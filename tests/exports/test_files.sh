#!/usr/bin/env bash
# Names, settings that are met or refused, and writes that fail.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
cp "$SOURCE_DIR/tests/exports/cellar.lair" .
export_cellar=(undercroft export cellar.lair)

size_of() {
    od -An -tu4 --endian=big -j16 -N8 "$1" | xargs
}

exits 2 "picks no format" "${export_cellar[@]}" -o map.gif
exits 1 "there is no folder" "${export_cellar[@]}" -o nowhere/map.png
exits 2 "--force" "${export_cellar[@]}" -o cellar.lair
exits 2 "no floor 3" "${export_cellar[@]}" --floor 3 -o map.png
exits 2 "--paper has no bearing" "${export_cellar[@]}" --paper a4 -o map.png
exits 2 "--view has no bearing" "${export_cellar[@]}" --view player -o players.lair
exits 2 "no players' version" "${export_cellar[@]}" --view player -o map.png -o key.md
exits 2 "where the fights are" "${export_cellar[@]}" --view player --battle fights -o book.pdf
exits 2 "only with --view dm" "${export_cellar[@]}" --tokens -o map.dd2vtt
exits 2 "--frame" "${export_cellar[@]}" --frame -o map.dd2vtt
exits 2 "WebP" "${export_cellar[@]}" --preset roll20 -o map.webp
exits 2 "written twice" "${export_cellar[@]}" -o map.txt -o map.txt
exits 2 "--px 1170 fits" "${export_cellar[@]}" --px 1171 --no-frame -o map.txt -o map.webp
exits 2 "--px 773 fits" "${export_cellar[@]}" --px 800 --preset owlbear -o map.jpg
[ "$(ls)" = cellar.lair ] || fail "a refused call wrote $(ls)"

"${export_cellar[@]}" --px 10 --no-frame -o a.PNG -o a.JPEG -o a.webp -o a.svg -o a.txt -o a.md >/dev/null
[ "$(echo a*)" = "a-1.JPEG a-1.PNG a-1.svg a-1.txt a-1.webp a-2.JPEG a-2.PNG a-2.svg a-2.txt a-2.webp a.md" ] ||
    fail "wrote $(echo a*)"
[ "$(size_of a-1.PNG)" = "140 80" ] || fail "--px 10 gave $(size_of a-1.PNG)"
diff <(sed -n 3,8p a-1.txt) - <<'MAP' || fail "the text map differs"
### " ###################
# ! . . .|. . . .?. . . #
+ . . 1 .&. . s .|. 3 $ #
# . . . .|. ^ 2 . #######
######### . . . > #
        ###########
MAP
"${export_cellar[@]}" --floor 2 --preset roll20 -o roll20.png >/dev/null
[ "$(size_of roll20.png)" = "1960 1120" ] || fail "the Roll20 picture is $(size_of roll20.png)"
exits 0 "8192" "${export_cellar[@]}" --floor 1 --px 600 --no-picture -o wide.dd2vtt

for format in png jpg webp svg pdf zip dd2vtt tmj; do
    mkdir "$format" && echo old >"$format/map.$format"
    (ulimit -f 1 && exits 1 "cannot write" "${export_cellar[@]}" --floor 1 -o "$format/map.$format")
    [ "$(ls -A "$format") $(cat "$format"/*)" = "map.$format old" ] || fail "a failed .$format left a trace"
done

mkdir stopped
"${export_cellar[@]}" --floor 1 --px 2000 --no-frame -o stopped/map.png &
while [ -z "$(ls -A stopped)" ]; do sleep 0.01; done
kill -TERM $!
! wait $! || fail "an interrupt did not stop the export"
[ -z "$(ls -A stopped)" ] || fail "an interrupt left $(ls -A stopped)"

mkdir night && cd night
exits 0 "start-here.html" undercroft export ../cellar.lair --px 10
cd the-b-cellar-b-co-7
grep -q '<h1>The &[#a-z0-9]*;b&' start-here.html || fail "the lair's name is not escaped"
[ "$(grep -oP 'href="\K[^"]+' start-here.html | sort -u)" = "$(find . -type f ! -name start-here.html -printf '%f\n' | sort)" ] ||
    fail "the page does not list the folder"
exits 2 "--force" undercroft export lair.lair -o ./
undercroft export lair.lair --px 10 --style color --preset roll20 -o ../own.jpg >/dev/null
for floor in 1 2; do
    cmp roll20-$floor.jpg ../own-$floor.jpg || fail "Roll20's picture is not the tabletop's view"
done
