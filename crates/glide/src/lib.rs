//! Vertices and render state for a software Voodoo, with Glide's concepts.

#![no_std]
