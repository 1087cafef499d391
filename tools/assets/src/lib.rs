//! Turns PNGs into Nintendo 64 textures at build time.
