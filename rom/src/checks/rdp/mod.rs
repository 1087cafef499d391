//! The RDP's pixels against exact models, through `rdpq`.

mod blending;
mod blits;
pub mod picture;
mod shapes;
mod wild;

use crate::shell::Check;

pub const CHECKS: &[Check] = &[
    Check {
        name: "rdp/fill",
        run: shapes::fill,
    },
    Check {
        name: "rdp/blend",
        run: blending::modes,
    },
    Check {
        name: "rdp/sum through the RSP",
        run: blending::sum_through_rsp,
    },
    Check {
        name: "rdp/formats",
        run: blits::formats,
    },
    Check {
        name: "rdp/odd frame",
        run: blits::odd_frame,
    },
    Check {
        name: "rdp/scale and flip",
        run: blits::scale_and_flip,
    },
    Check {
        name: "rdp/quarter turns",
        run: blits::quarter_turns,
    },
    Check {
        name: "rdp/any turn",
        run: blits::any_turn,
    },
    Check {
        name: "rdp/surface as texture",
        run: blits::surface_as_texture,
    },
    Check {
        name: "rdp/shared edges",
        run: shapes::shared_edges,
    },
    Check {
        name: "rdp/shade",
        run: shapes::shade,
    },
    Check {
        name: "rdp/textured triangles",
        run: shapes::textured,
    },
    Check {
        name: "rdp/perspective",
        run: shapes::perspective,
    },
    Check {
        name: "rdp/depth",
        run: shapes::depth,
    },
    Check {
        name: "rdp/wild numbers",
        run: wild::numbers,
    },
];
