#!/bin/sh
# Compiles rspl/ into the committed assembly and stamps it. RSPL names your RSPL's cli.mjs.
set -eu
: "${RSPL:?set RSPL to the cli.mjs of your RSPL installation}"
cd "$(dirname "$0")"

compile() {
    source=rspl/$1.rspl assembly=$2
    shift 2
    node "$RSPL" "$source" -o "$assembly" "$@" >/dev/null
    cargo run -q -p glow64-rspasm -- stamp "$source" "$assembly"
}

compile convert rsp_glow_convert.S
compile sprites rsp_glow_sprites.S
compile sparks_place rsp_glow_sparks_place.S
compile sparks_draw rsp_glow_sparks_draw.S
for overlay in merge bloom; do
    compile $overlay rsp_glow_$overlay.S
    compile $overlay rsp_glow_${overlay}_portable.S -D PORTABLE=1
done
