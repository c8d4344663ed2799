#!/usr/bin/env bash
# A German locale, accents and spaces in paths, upper-case extensions, and files as Windows saves them.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
# shellcheck source=tests/support/window.sh
source "$SOURCE_DIR/tests/support/window.sh"
mkdir locales plain "Höhle der Löwen"
localedef -i de_DE -f UTF-8 "$PWD/locales/de_DE.UTF-8"
german=(env LOCPATH="$PWD/locales" LC_ALL=de_DE.UTF-8)
[ "$("${german[@]}" printf %.1f 1)" = 1,0 ] || fail "the locale is not German"
export XDG_DATA_HOME="$scratch/Jürgens Daten"

as_windows_saves() { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$1"; }
as_utf16() { printf '\xff\xfe' && iconv -f UTF-8 -t UTF-16LE "$1"; }

cellar=$SOURCE_DIR/tests/exports/cellar.lair
far="$PWD/Höhle der Löwen/Keller №1"
as_windows_saves "$cellar" >"$far.LAIR"
"$BUILD_DIR/tests/robust_in_locale" "$cellar" "plain/Keller №1".{svg,png,pdf,dd2vtt,tmj,json}
"${german[@]}" "$BUILD_DIR/tests/robust_in_locale" "$far.LAIR" "$far".{SVG,PNG,PDF,DD2VTT,TMJ,JSON}
for extension in svg png pdf dd2vtt tmj json; do
    cmp "plain/Keller №1.$extension" "$far.${extension^^}" || fail "the German .$extension differs"
done
exits 2 --force env LC_ALL=C undercroft export "$cellar" -o "$far.LAIR"

undercroft theme classic >theme.json
as_utf16 theme.json >"$far thème.JSON"
undercroft new theme.json --rooms 3 --seed 1 -o plain/b.lair >/dev/null 2>&1
LC_ALL=C undercroft new "$far thème.JSON" --rooms 3 --seed 1 -o "$far b.Lair" >/dev/null 2>&1
cmp plain/b.lair "$far b.Lair" || fail "a theme in UTF-16 gave another lair"

printf 'Zahlen\n12;15\n49\n' >numbers.csv
as_windows_saves numbers.csv >"$far.CSV"
exits 0 "3 numbers" "${german[@]}" undercroft primes --numbers "$far.CSV" --player Jürgen --script /dev/null
as_windows_saves "$SOURCE_DIR/tests/primes/players-1.json" >"$far.JSON"
exits 0 imported "${german[@]}" undercroft primes --import "$far.JSON" --report "$far Klasse.CSV"
grep -q Jürgen "$far Klasse.CSV" || fail "the report lost a name"

touch empty.lair
exits 1 "is empty" undercroft check empty.lair

# A file's name may be as long as the file system allows.
longest=$(printf 'ü%.0s' {1..125}).lair
exits 0 "" undercroft export "$cellar" -o "$longest"

jq '.zoom = 0.45' "$cellar" >"$far.LAIR"
window_start "${german[@]}" undercroft edit "$far.LAIR"
eventually window_title_has "Keller №1.LAIR"
window_key n shift+r
eventually window_title_has "• "
window_key ctrl+s
eventually grep -q '"zoom": 0.45, ' "$far.LAIR"
window_key ctrl+q
window_wait
