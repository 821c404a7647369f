#!/bin/sh
# The menu starts the game with no terminal, so an error is shown in a dialog.
message=$("$(dirname "$0")/../diedie" 2>&1) && exit
printf '%s\n' "$message" >&2
if command -v kdialog >/dev/null; then
    kdialog --title 'Die! Die! Die!' --error "$message"
else
    zenity --title 'Die! Die! Die!' --error --no-markup --text "$message"
fi
exit 1
