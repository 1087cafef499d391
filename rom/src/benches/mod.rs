//! What the benchmark runs.

mod frame;
mod glow;
mod heap;
mod kernels;
mod lab;
mod mixer;
mod probes;
mod rdpq;
mod showcase;
mod sparks;
mod sst1;
mod voodoo_cost;
mod voodoo_scene;

use crate::shell::Bench;

/// In the order of the results.
pub const ALL: &[&[Bench]] = &[
    kernels::BENCHES,
    glow::BENCHES,
    sparks::BENCHES,
    lab::BENCHES,
    sst1::BENCHES,
    voodoo_scene::BENCHES,
    showcase::BENCHES,
    rdpq::BENCHES,
    mixer::BENCHES,
    heap::BENCHES,
    probes::BENCHES,
];
