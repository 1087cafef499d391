//! RSP microcode for saturating blends, with scalar twins.

#![no_std]
