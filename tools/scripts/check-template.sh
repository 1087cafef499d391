#!/bin/sh
# Takes a new user's route from a local git URL: installs the command, then runs the template.
. "$(dirname "$0")/common.sh"

repository=$scratch/glow64
copy_tracked "$repository"
git -C "$repository" init -q
git -C "$repository" add -A
git -C "$repository" -c user.name=test -c user.email=test@example.invalid commit -qm Snapshot

# Other people's crates are built once, in the checkout's target folder and at its locked versions.
CARGO_TARGET_DIR=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
export CARGO_TARGET_DIR
url=file://$repository
cargo install --quiet --locked --git "$url" --root "$scratch/installed" glow64
PATH=$scratch/installed/bin:$PATH

game="$scratch/my game"
cp -R "$repository/template" "$game"
cp Cargo.lock "$game/"
cd "$game"
DISPLAY='' make run GLOW64_URL="$url" >log || { cat log; exit 1; }
grep "the kernel matches its twin" log
test -s build/screenshot.png
glow64 run build/game.z64 --on cen64 --until "the kernel matches its twin"
