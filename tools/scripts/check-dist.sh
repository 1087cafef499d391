#!/bin/sh
# Makes the release archive and uses it in another folder.
. "$(dirname "$0")/common.sh"

tools/scripts/dist.sh
tar -C "$scratch" -xzf build/glow64-dist.tar.gz
cd "$scratch"/glow64-*
sha256sum --check glow64.z64.sha256
./glow64 run glow64.z64 -- selftest rdp/sum

# The command finds the cartridge beside itself.
release=$PWD
cd "$scratch"
"$release/glow64" bench convert_rsp

# The drop-in must work as a folder on its own.
cp -R "$release/libdragon" drop-in
if [ -n "${N64_INST:-}" ]; then
    make -C drop-in/example
    "$release/glow64" run drop-in/example/flares.z64 --seconds 1
else
    echo "N64_INST is not set: checking only that the drop-in finds its kernels"
    echo 'kernels: ; cat $(GLOW64_KERNELS) drop-in/glow64.h' |
        make -f drop-in/glow64.mk -f - N64_RSPASFLAGS=unused kernels | grep -c RSPQ_BeginOverlayHeader
fi
