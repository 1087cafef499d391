//! All of the program is in `c/`.

#![no_std]
#![no_main]

glide_c::main!();
