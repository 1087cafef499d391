#!/bin/sh
# Type-checks the C drop-in and libdragon-sys against a stand-in for libdragon's headers.
# With the argument `c` it checks only the C, which is instant and needs no libclang.
. "$(dirname "$0")/common.sh"

stand_in=$checkout/libdragon/tests/stand-in
# The host's pointers are wider than the console's, and its uint32_t is not a long.
cc -fsyntax-only -std=gnu17 -Wall -Werror -Wno-format -Wno-pointer-to-int-cast -Wno-int-to-pointer-cast \
    -I"$stand_in" -Ilibdragon -D'OVERLAYS=OVERLAY(rsp_game)' \
    libdragon/src/*.c libdragon/example/*.c libdragon/example-sparks/*.c crates/libdragon-sys/c/*.c
echo "The C compiles"
[ "${1:-}" = c ] && exit

# As much of an installed libdragon as the build script looks for.
install=$scratch/libdragon
mkdir -p "$install/bin" "$install/mips64-elf/include"
cp "$stand_in/gcc" "$install/bin/mips64-elf-gcc"
ln -s "$(command -v ar)" "$install/bin/mips64-elf-ar"
cp "$stand_in/libdragon.h" "$install/mips64-elf/include/"
touch "$install/mips64-elf/include/rdpq.h" "$install/bin/malloc.h"

N64_INST=$install N64_GCCPREFIX=$install RUST_HEADERS=libdragon.h RUSTC_BOOTSTRAP=1 \
    cargo clippy --no-deps -p glow64-libdragon-sys --features runtime --lib --example flares \
    --target crates/libdragon-sys/mips-n64-libdragon.json -Zjson-target-spec -Zbuild-std=core,alloc -- -D warnings
