#!/bin/sh
# Builds every example and runs it for a second in ares. Run `make` first.
. "$(dirname "$0")/common.sh"

glow64=$(copy_command)
"$glow64" build -p glow64-examples -- --examples 2>"$scratch/log" || { cat "$scratch/log"; exit 1; }
sed -n 's/^Packed //p' "$scratch/log" | sort >"$scratch/roms"
test -s "$scratch/roms"
while read -r rom; do
    echo "Running $(basename "$rom")"
    "$glow64" run "$rom" --seconds 1
done <"$scratch/roms"
