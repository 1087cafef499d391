//! Each RSP kernel against its scalar twin, and the kernels' benchmarks.

mod bench;
mod canvas;
mod checks;
mod vectors;

use crate::shell::{Bench, Check, Outcome, Report, Shell};

const fn check(name: &'static str, run: fn(&mut Shell) -> Outcome) -> Check {
    Check { name, run }
}

pub const CHECKS: &[Check] = &[
    check("kernels/every value", checks::every_value),
    check("kernels/convert", checks::convert),
    check("kernels/clamp", checks::clamp),
    check("kernels/merge", checks::merge),
    check("kernels/every sum", checks::every_sum),
    check("kernels/merge half", checks::merge_half),
    check("kernels/565", checks::convert_565),
    check("kernels/depth", checks::reduce_depth),
    check("kernels/expose", checks::expose),
    check("kernels/bloom", checks::bloom),
];

const fn bench(name: &'static str, run: fn(&mut Shell, &mut Report) -> Outcome) -> Bench {
    Bench {
        name,
        in_cen64: false,
        run,
    }
}

pub const BENCHES: &[Bench] = &[
    bench("convert_rsp", bench::convert_rsp),
    bench("convert_portable", bench::convert_portable),
    Bench {
        in_cen64: true,
        ..bench("convert_cpu", bench::convert_cpu)
    },
    bench("dma_floor", bench::dma_floor),
    bench("convert_565", bench::convert_565),
    bench("clamp", bench::clamp),
    bench("merge_add", bench::merge_add),
    bench("merge_subtract", bench::merge_subtract),
    bench("merge_half", bench::merge_half),
    bench("bloom", bench::bloom),
    bench("reduce_depth", bench::reduce_depth),
];
