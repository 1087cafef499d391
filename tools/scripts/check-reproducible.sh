#!/bin/sh
# Builds the ROM in another folder and compares it with build/glow64.z64. Run `make` first.
. "$(dirname "$0")/common.sh"

target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
glow64=$(copy_command)
copy="$scratch/another folder"
copy_tracked "$copy"
# Only other people's crates for the host are reused: the copy's files are newer than this, so our
# build scripts run again, and everything for the console, `core` included, is built from nothing.
mkdir -p "$copy/target/release"
cp -pR "$target/release/.fingerprint" "$target/release/build" "$target/release/deps" "$copy/target/release/"

cd "$copy"
CARGO_TARGET_DIR=target "$glow64" build -p glow64-rom -o glow64.z64
cmp glow64.z64 "$checkout/build/glow64.z64"
echo "The two builds give the same ROM"
