//! The Voodoo's pixel pipeline on the Nintendo 64's RSP.

#![no_std]
