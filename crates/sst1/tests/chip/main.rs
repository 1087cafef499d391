//! The chip as its users drive it.

mod behaviour;
mod changes;
mod conformance;
mod fast_paths;
mod safety;

use sst1::{Backend, Counters, Sst1};

/// All that a user can see of what a card has drawn.
fn results<B: Backend>(chip: &mut Sst1<B>) -> (Counters, [Vec<u16>; 3]) {
    let planes = [
        chip.front().pixels.to_vec(),
        chip.back().pixels.to_vec(),
        chip.aux().pixels.to_vec(),
    ];
    (chip.counters(), planes)
}
