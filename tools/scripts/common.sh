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
