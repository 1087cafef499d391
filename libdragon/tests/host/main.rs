//! What can be checked without libdragon.

mod overlays;
mod shapes;
