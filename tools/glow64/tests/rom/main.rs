//! Tests of the shipped cartridge in the emulators: `make test`, or after `make`,
//! `cargo test -p glow64 --test rom [FILTER]`.

mod harness;

mod compiler;
mod glide_c;
mod lab;
mod menu;
mod replay;
mod runner;
mod selftest;
mod showcase;
mod voodoo_scene;
