//! What the self-test runs. The benchmarks use the same models to check what they draw.

pub mod glow;
pub mod kernels;
pub mod lab;
pub mod painter;
pub mod rdp;
pub mod runtime;
pub mod sparks;
pub mod sst1;
pub mod voodoo_rsp;
pub mod voodoo_scene;

use crate::shell::Check;

/// Simplest first, so that the first failure points at the cause.
pub const ALL: &[&[Check]] = &[
    runtime::CHECKS,
    kernels::CHECKS,
    rdp::CHECKS,
    glow::CHECKS,
    painter::CHECKS,
    sparks::CHECKS,
    lab::CHECKS,
    sst1::CHECKS,
    voodoo_rsp::CHECKS,
    voodoo_scene::CHECKS,
];
