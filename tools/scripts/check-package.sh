#!/bin/sh
# Packages the libraries and the tools, and builds each from its package alone.
. "$(dirname "$0")/common.sh"

# These are not published, and use files from all over the checkout.
CARGO_PROFILE_DEV_DEBUG=false cargo package --workspace --allow-dirty \
    --exclude glow64-rom --exclude glow64-art --exclude glow64-soundtrack --exclude glow64-libdragon-tests \
    --exclude glow64-glide-checks --exclude glow64-glide-example
