#!/bin/sh
# Compiles microcode/ into the committed assembly, stamps it, and schedules what has changed.
# RSPL names your RSPL's cli.mjs.
set -eu
: "${RSPL:?set RSPL to the cli.mjs of your RSPL installation}"
cd "$(dirname "$0")/microcode"

node "$RSPL" voodoo.rspl -o rsp_voodoo.S >/dev/null
cargo run -q --release -p glow64-rspasm -- stamp voodoo.rspl rsp_voodoo.S
cargo run -q --release -p glow64-rspasm -- tune kernels.txt
