//! What can be checked without libdragon.

mod guard;
mod overlays;
