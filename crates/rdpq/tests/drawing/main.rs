//! What recorded streams draw, by a model of the RDP's edge walker.

mod blits;
mod misuse;
mod model;
mod state;
mod triangles;
