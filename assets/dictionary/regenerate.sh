#!/bin/sh
# Writes words.txt beside this script: SCOWL's common words, less those in
# excluded.rot13. With --unfiltered, prints them all and writes nothing.
set -eu
export LC_ALL=C

die() { printf 'regenerate.sh: %s\n' "$1" >&2; exit 1; }

case "$#:${1-}" in
    0: | 1:--unfiltered) ;;
    *) die "usage: [SCOWL=FOLDER] regenerate.sh [--unfiltered]" ;;
esac

here=$(dirname -- "$0")
scowl=${SCOWL:-/usr/share/dict/scowl}
[ -d "$scowl" ] || die "no SCOWL folder at $scowl: install the scowl package or set SCOWL"

lists=$(cd -- "$scowl" >/dev/null &&
    cat english-words.10 english-words.20 english-words.35 \
        american-words.10 american-words.20 american-words.35) ||
    die "cannot read the word lists in $scowl"
words=$(printf '%s\n' "$lists" | grep -E '^[a-z]{4,}$' | sort -u)
[ -n "$words" ] || die "no words in the lists in $scowl"

if [ $# -eq 1 ]; then
    printf '%s\n' "$words"
    exit
fi

excluded=$(tr -d '\r' <"$here/excluded.rot13") || die "cannot read $here/excluded.rot13"
excluded=$(printf '%s\n' "$excluded" | tr a-z n-za-m)
words=$(printf '%s\n' "$words" | grep -vxF -e "$excluded") || die "every word is excluded"
printf '%s\n' "$words" >"$here/words.txt"
