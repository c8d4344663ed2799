# shellcheck shell=bash
# Drives the real window on a private display. Source it after shell.sh:
#   window_start undercroft crawl --seed 7
#   window_key Right ctrl+s; window_click 200 300; window_shot after.png; window_stop
export GTK_A11Y=none GTK_USE_PORTAL=0 GDK_BACKEND=x11 SDL_AUDIODRIVER=dummy GSETTINGS_BACKEND=memory
export DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-criticals
window_pid='' display_pid='' window_id=''

window_end() {
    for pid in $window_pid $display_pid; do kill "$pid" 2>/dev/null || true; done
    rm -rf "${scratch:?}"
}
trap window_end EXIT

# eventually COMMAND...: tries for up to 30 seconds.
eventually() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

window_find() {
    kill -0 "$window_pid" || fail "the program has ended"
    window_id=$(xdotool search --all --onlyvisible --pid "$window_pid" --name "$1" | head -1) &&
        [ -n "$window_id" ]
}

# window_focus TITLE: waits for a window of the program whose title matches, and aims the other calls at it.
window_focus() {
    eventually window_find "$1"
    xdotool windowfocus --sync "$window_id"
    sleep 0.5
}

window_start() {
    if [ -z "$display_pid" ]; then
        Xvfb -displayfd 3 -screen 0 "${WINDOW_SCREEN:-1600x1010}x24" -nolisten tcp 3>"$scratch/display" 2>/dev/null &
        display_pid=$!
        eventually test -s "$scratch/display"
        DISPLAY=:$(cat "$scratch/display")
        export DISPLAY
    fi
    # GTK keeps its own memory to the end, so leaks are left to the script host's tests.
    ASAN_OPTIONS=detect_leaks=0 "$@" &
    window_pid=$!
    window_focus .
}

window_title() { xdotool getwindowname "$window_id"; }
# For `eventually window_title_has WORDS`.
window_title_has() { [[ $(window_title) == *"$1"* ]]; }
window_key() { xdotool key --delay 80 "$@"; }
window_type() { xdotool type --delay 20 -- "$1"; }

# X and Y count from the window's corner, so they include the menu bar.
window_click() { xdotool mousemove --window "$window_id" "$1" "$2" sleep 0.1 click "${3:-1}" sleep 0.2; }

window_drag() {
    xdotool mousemove --window "$window_id" "$1" "$2" sleep 0.1 mousedown 1 sleep 0.3 mousemove_relative 12 0
    for step in 1 2 3 4 5 6; do
        xdotool sleep 0.1 mousemove --window "$window_id" $(($1 + ($3 - $1) * step / 6)) $(($2 + ($4 - $2) * step / 6))
    done
    xdotool sleep 0.2 mouseup 1 sleep 0.2
}

# The whole screen, with any menus and dialogs. It needs ImageMagick.
window_shot() { import -window root "$1"; }

window_has_ended() { ! kill -0 "$window_pid" 2>/dev/null; }

# Waits for the program to end by itself, and fails unless it ended well.
window_wait() {
    eventually window_has_ended
    wait "$window_pid" || fail "the program ended with $?"
    window_pid=
}

# Ends it as a crash would, and fails if it had ended already.
window_stop() {
    kill -KILL "$window_pid" || fail "the program had ended"
    wait "$window_pid" 2>/dev/null || true
    window_pid=
}
