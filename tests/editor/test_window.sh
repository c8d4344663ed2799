#!/usr/bin/env bash
# The editor in the real window: roll, edit, save, export, and come back after a kill.
# shellcheck source=tests/support/shell.sh
source "$SOURCE_DIR/tests/support/shell.sh"
# shellcheck source=tests/support/window.sh
source "$SOURCE_DIR/tests/support/window.sh"

exits 2 "at most one file" undercroft edit a.lair b.lair
exits 1 "missing.lair" undercroft edit missing.lair --script /dev/null

title_differs() { [ "$(window_title)" != "$1" ]; }
answer() {
    window_focus "$1"
    window_key ctrl+a
    window_type "$2"
    sleep 0.5
    window_key Return
    eventually test -s "$2"
    window_focus Undercroft
}

WINDOW_SCREEN=1366x838 window_start undercroft edit --seed 7
first=$(window_title)
window_click 60 45
eventually title_differs "$first"

# Select the first room from the key, re-roll it, and put a monster in the next.
window_click 1200 240
sleep 1
window_key shift+r
eventually window_title_has "• "
window_click 258 96
sleep 1
window_click 150 222
window_type "pseudodragon"
sleep 1
window_click 150 265
window_click 330 130
window_key n Return

window_key ctrl+s
answer '^Save the lair$' mine.lair
grep -q '"Pseudodragon"' mine.lair || fail "the monster was not saved"

# Tab goes round from the Export button to the list of formats, whose seventh is the key.
window_click 248 45
sleep 2
window_key Tab Return
sleep 1
window_key Down Down Down Down Down Down Return
sleep 1
window_key shift+Tab Return
answer '^Export$' key.md
grep -qi pseudodragon key.md || fail "the key lacks the monster"

window_key Escape Delete
eventually window_title_has "• "
eventually compgen -G "$XDG_DATA_HOME/undercroft/editor/drafts/*.draft" >/dev/null

# A second window leaves that draft alone: Return would otherwise bring it back there.
first_pid=$window_pid
window_start undercroft edit --seed 7
window_key Return
sleep 1
! window_title_has mine.lair || fail "a second window took the first one's draft"
window_stop
window_pid=$first_pid
window_stop
window_start undercroft edit
window_key Return
eventually window_title_has mine.lair
window_key ctrl+q
sleep 1
window_key Return
window_wait
! grep -q '"Pseudodragon"' mine.lair || fail "the deletion did not come back after the kill"
