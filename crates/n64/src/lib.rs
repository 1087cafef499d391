//! A Rust runtime for the Nintendo 64.

#![no_std]
