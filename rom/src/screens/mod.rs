//! What a person sees: one module for each screen.

pub mod benchmark;
pub mod faults;
pub mod lab;
pub mod menu;
pub mod replay;
pub mod selftest;
pub mod showcase;
pub mod voodoo_scene;
