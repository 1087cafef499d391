# Sourced by the scripts in this folder: goes to the checkout's root, and makes a scratch folder
# outside it that is removed at the end.
set -eu
cd "$(dirname "$0")/../.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# copy_tracked FOLDER [PATHSPEC...]: copies the files that git tracks, as they are now.
copy_tracked() {
    folder=$1
    shift
    mkdir -p "$folder"
    git ls-files -z -- "$@" | tar --null -T - -cf - | tar -C "$folder" -xmf -
}

# Prints the path of a copy of the command that `make` built. Cargo runs it for every crate, so it
# must not be one that another cargo may replace meanwhile.
copy_command() {
    cp "${CARGO_TARGET_DIR:-target}/debug/glow64" "$scratch/glow64"
    echo "$scratch/glow64"
}
