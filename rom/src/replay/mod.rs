use crate::shell::{Bench, Check};

pub const CHECKS: &[Check] = &[];
pub const BENCHES: &[Bench] = &[];

pub fn run(_shell: &mut crate::shell::Shell, _words: &[&str]) -> crate::shell::Outcome {
    Err(crate::shell::Failure::new("this screen is not written yet"))
}
