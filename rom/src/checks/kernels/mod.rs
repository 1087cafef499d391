//! Each RSP kernel against its scalar twin.

pub mod canvas;
pub mod twins;
pub mod vectors;

use crate::shell::{Check, Outcome, Shell};

const fn check(name: &'static str, run: fn(&mut Shell) -> Outcome) -> Check {
    Check { name, run }
}

pub const CHECKS: &[Check] = &[
    check("kernels/every value", twins::every_value),
    check("kernels/convert", twins::convert),
    check("kernels/clamp", twins::clamp),
    check("kernels/merge", twins::merge),
    check("kernels/every sum", twins::every_sum),
    check("kernels/merge half", twins::merge_half),
    check("kernels/565", twins::convert_565),
    check("kernels/depth", twins::reduce_depth),
    check("kernels/expose", twins::expose),
    check("kernels/bloom", twins::bloom),
];
