#!/bin/sh
# Starts the server, and opens the games in a browser.
case $0 in */*) self=$0 ;; *) self=./$0 ;; esac

# A file manager gives a script no window, and then nobody could stop the server.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in 'x-terminal-emulator -e' 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' 'xterm -e'; do
    # shellcheck disable=SC2086 # It is a program and its flag.
    command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$self" "$@"
  done
fi

"${self%/*}/flotilla" web --window "$@"
status=$?
if [ -t 0 ] && [ $status -ne 0 ] && [ $status -ne 130 ]; then
  printf 'Press Enter to close this window. '
  read -r _
fi
exit $status
