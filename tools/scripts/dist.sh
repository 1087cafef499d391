#!/bin/sh
# Makes build/glow64-dist.tar.gz: the ROM, its checksum, the command and the C drop-in.
. "$(dirname "$0")/common.sh"

cargo build --release -p glow64
glow64=${CARGO_TARGET_DIR:-target}/release/glow64
"$glow64" build -p glow64-rom -o build/glow64.z64

name=$("$glow64" --version | tr ' ' -)
release=$scratch/$name
copy_tracked "$release" README.md LICENSE docs libdragon ':!libdragon/tests'
mkdir "$release/libdragon/rsp"
cp rsp/rsp*.S "$release/libdragon/rsp/"
cp LICENSE "$release/libdragon/"
cp docs/libdragon.md "$release/libdragon/README.md"
cp "$glow64" build/glow64.z64 "$release/"
(cd "$release" && sha256sum glow64.z64 >glow64.z64.sha256)

tar -C "$scratch" -czf build/dist.partial "$name"
mv build/dist.partial build/glow64-dist.tar.gz
echo "Made build/glow64-dist.tar.gz for $(rustc --print host-tuple)"
