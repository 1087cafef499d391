//! The checks are in `c/`. The same program runs on the host and on the console.

#![no_std]
#![no_main]

glide_c::main!();
