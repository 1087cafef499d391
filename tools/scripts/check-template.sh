#!/bin/sh
# Takes a new user's route from a local git URL: installs the command, makes a game, and plays it.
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
cargo install --quiet --debug --locked --git "$url" --root "$scratch/installed" glow64 \
    --config profile.dev.package.glow64-sst1.opt-level=0 --config profile.dev.package.image.opt-level=0
PATH=$scratch/installed/bin:$PATH

# The route by `cp -R` ends in the same game, so only one of the two is built.
cd "$scratch"
mkdir copied
cp -R "$repository/template" copied/game
make -s -C copied/game url GLOW64_URL="$url"
glow64 new "my games/game"
cd "my games/game"
diff -r -x Cargo.lock -I '^# .make GLOW64_URL' "$scratch/copied/game" .

cargo fmt --check
# The checkout's other crates would hide it if the runtime lacked the feature that this needs.
echo 'const _: n64::Save<[u32; 100]> = n64::Save::declared("an array of any length");' >>src/main.rs
cargo test --quiet
DISPLAY='' make run >log || { cat log; exit 1; }
grep -x "best score: 0" log
test -s build/screenshot.png

# Score, pause and give up. The other emulator then has to find the save.
glow64 run build/game.z64 --buttons "press Start; press A for 1; press Start; press B until saved; quit" >log
score=$(sed -n 's/^saved //p' log)
test "$score" -gt 0
for emulator in ares cen64; do
    glow64 run build/game.z64 --on $emulator --until "best score" | grep -x "best score: $score"
done

# A name that the build script did not add stops the build.
sed 's/rom_file!("music")/rom_file!("muzak")/' src/sounds.rs >misspelt
mv misspelt src/sounds.rs
if cargo test --quiet 2>log; then exit 1; fi
grep -m1 'the ROM has no file "muzak"' log
