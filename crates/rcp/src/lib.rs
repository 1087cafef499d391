//! DMA-safe buffers, surfaces and jobs for the Nintendo 64's RCP.

#![no_std]
