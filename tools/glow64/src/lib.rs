//! Builds, packs and runs Nintendo 64 ROMs.
