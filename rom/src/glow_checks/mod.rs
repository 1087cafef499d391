use crate::shell::{Bench, Check};

pub const CHECKS: &[Check] = &[];
pub const BENCHES: &[Bench] = &[];
