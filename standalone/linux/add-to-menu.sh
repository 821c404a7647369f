#!/bin/sh
# Adds Die! Die! Die! to your menu of applications, or with --remove takes it off.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

case $* in
    '')
        # A desktop entry doubles each backslash, and then sed needs its own signs escaped.
        folder=$(printf '%s\n' "$here" | sed 's/\\/&&/g; s/[\\&|]/\\&/g')
        mkdir -p "$menu"
        sed "/^#/d; s|=\./|=$folder/|" "$here/desktop/diedie.desktop" >"$menu/diedie.desktop"
        echo 'Die! Die! Die! is now in your menu of applications.'
        ;;
    --remove)
        rm -f "$menu/diedie.desktop"
        echo 'Die! Die! Die! is no longer in your menu of applications.'
        ;;
    *)
        echo 'Usage: add-to-menu.sh [--remove]' >&2
        exit 2
        ;;
esac
