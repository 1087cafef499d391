//! A 3dfx Voodoo Graphics (SST-1) in software.

#![no_std]
