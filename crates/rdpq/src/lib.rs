//! Typed commands for the Nintendo 64's RDP.

#![no_std]
