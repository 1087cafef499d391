//! Additive effects for the Nintendo 64 that never wrap.

#![no_std]

extern crate alloc;

pub mod guard;
