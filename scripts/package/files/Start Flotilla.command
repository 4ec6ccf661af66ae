#!/bin/sh
# Starts the server, and opens the games in a browser. Terminal keeps the window open after a failure.
exec "$(dirname "$0")/flotilla" web --window "$@"
