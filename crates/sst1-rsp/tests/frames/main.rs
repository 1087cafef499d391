//! The back end and its microcode, on a model of the RSP, against the plain pipeline.

mod changes;
mod model;
mod wrappers;

use std::io::Read;
use std::path::Path;

use model::Model;
use sst1::random::{Modes, Random};
use sst1::trace::Trace;
use sst1::{Backend, Plain, Sst1, reg};
use sst1_rsp::{RspBackend, Statistics};

type Modelled = RspBackend<Model>;

fn backend(texture_budget: usize) -> Modelled {
    RspBackend::on(Model::default(), texture_budget)
}

fn planes<B: Backend>(chip: &mut Sst1<B>) -> [Vec<u16>; 3] {
    [
        chip.front().pixels.to_vec(),
        chip.back().pixels.to_vec(),
        chip.aux().pixels.to_vec(),
    ]
}

#[track_caller]
fn assert_same(found: &mut Sst1<Modelled>, expected: &mut Sst1<Plain>, case: &str) {
    let stride = expected.front().stride;
    let pairs = planes(found).into_iter().zip(planes(expected));
    for (name, (found, expected)) in ["front", "back", "aux"].into_iter().zip(pairs) {
        if let Some(at) = (0..found.len()).find(|&at| found[at] != expected[at]) {
            let (x, y, found, expected) = (at % stride, at / stride, found[at], expected[at]);
            panic!("{case}: {name} pixel ({x}, {y}) is {found:04x}, not {expected:04x}");
        }
    }
    assert_eq!(found.counters(), expected.counters(), "{case}");
}

/// Compares after every few batches, since looking makes the back end finish.
fn random_case(seed: u64, (width, height): (u16, u16), modes: Modes, budget: usize) -> Statistics {
    let mut random = Random::new(seed, width, height, modes);
    let mut expected = Sst1::new(random.config(), Plain).unwrap();
    let mut found = Sst1::new(random.config(), backend(budget)).unwrap();
    for (round, batches) in [0, 1, 1, 1, 2, 4, 10].into_iter().enumerate() {
        let mut write = |address, data| {
            expected.write(address, data);
            found.write(address, data);
        };
        if round == 0 {
            random.opening(&mut write);
        }
        (0..batches).for_each(|_| random.batch(&mut write));
        assert_same(
            &mut found,
            &mut expected,
            &format!("seed {seed}, round {round}"),
        );
        assert!(found.backend().texture_bytes() <= budget);
    }
    found.backend().statistics()
}

/// The RSP's share of the pixels, in percent.
fn share(cases: impl Iterator<Item = Statistics>) -> u32 {
    let (rsp, cpu) = cases.fold((0, 0), |(rsp, cpu), case| {
        (rsp + case.rsp_pixels, cpu + case.cpu_pixels)
    });
    100 * rsp / (rsp + cpu)
}

#[test]
fn common_states_match() {
    let share = share((0..120).map(|seed| random_case(seed, (100, 41), Modes::Common, 1 << 20)));
    assert!(share >= 90, "the RSP drew {share}% of the pixels");
}

#[test]
fn any_states_match() {
    let share = share((1000..1120).map(|seed| random_case(seed, (72, 40), Modes::Any, 1 << 20)));
    assert!(share >= 95, "the RSP drew {share}% of the pixels");
}

#[test]
fn scrambled_states_match() {
    let cases = (4000..4120).map(|seed| random_case(seed, (72, 40), Modes::Scrambled, 1 << 20));
    let share = share(cases);
    assert!(share >= 95, "the RSP drew {share}% of the pixels");
}

#[test]
fn wide_and_tall_screens_match() {
    for (seed, size) in (2000..).zip([(320, 240), (960, 50), (64, 600)]) {
        for modes in [Modes::Common, Modes::Scrambled] {
            assert!(random_case(seed, size, modes, 1 << 20).rsp_pixels > 0);
        }
    }
}

#[test]
fn a_small_texture_budget_changes_no_pixel() {
    for seed in 3000..3010 {
        random_case(seed, (100, 40), Modes::Common, 40 << 10);
        random_case(seed, (72, 40), Modes::Scrambled, 40 << 10);
    }
}

/// Plays each trace in one of `sst1`'s folders.
fn traces(folder: &str) -> impl Iterator<Item = (String, Statistics)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../sst1/traces")
        .join(folder);
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == "gz"))
        .map(|path| {
            let (name, mut bytes) = (path.file_name().unwrap().display().to_string(), Vec::new());
            let file = std::fs::File::open(path).unwrap();
            flate2::read::GzDecoder::new(file)
                .read_to_end(&mut bytes)
                .unwrap();
            let trace = Trace::parse(&bytes).unwrap();
            let mut found = trace.render(backend(1 << 20)).unwrap();
            assert_same(&mut found, &mut trace.render(Plain).unwrap(), &name);
            (name, found.backend().statistics())
        })
}

#[test]
fn the_cases_match() {
    assert!(share(traces("cases").map(|(_, statistics)| statistics)) >= 90);
}

#[test]
fn the_rsp_draws_all_of_the_benchmark_frames() {
    let frames = Vec::from_iter(traces("bench").chain(traces("states")));
    assert_eq!(frames.len(), 9);
    for (name, statistics) in frames {
        assert_eq!(
            statistics.cpu_pixels + statistics.cpu_fill_pixels,
            0,
            "{name}"
        );
    }
}

#[test]
fn the_assembly_is_that_of_its_source() {
    rspasm::stamp::check("microcode/voodoo.rspl", "microcode/rsp_voodoo.S").unwrap();
}

#[test]
fn statistics_subtract_across_a_wrap() {
    let at = |dma_bytes| Statistics {
        dma_bytes,
        ..Statistics::default()
    };
    assert_eq!(at(5).since(&at(u32::MAX)), at(6));
}

/// As Glide programs draw: with perspective on, clamped, close by, and over all 256 texels.
#[test]
fn the_rsp_draws_near_clamped_triangles() {
    for (w, w_step, t_step) in [(1.0, 0.0, 0.000_3), (1.85, -0.03, 0.0), (3.5, -0.02, 0.5)] {
        let mut random = Random::new(1, 64, 64, Modes::Common);
        let mut expected = Sst1::new(random.config(), Plain).unwrap();
        let mut found = Sst1::new(random.config(), backend(1 << 20)).unwrap();
        let mut write = |address, data| {
            expected.write(address, data);
            found.write(address, data);
        };
        random.opening(&mut write);
        write(reg::FBZ_COLOR_PATH, 0x0C00_0005);
        write(reg::TEXTURE_MODE, 0x0824_1AC7);
        write(reg::T_LOD, 0x808);
        for (register, value) in (reg::VERTEX_AX..).step_by(4).zip([3, 2, 60, 9, 5, 58]) {
            write(register, 16 * value);
        }
        let planes: [(u32, [f32; 3]); 3] = [
            (reg::START_S, [-9.0 * w, 5.0 * w, 0.0]),
            (reg::START_T, [-9.0 * w, t_step, 5.0 * w]),
            (reg::START_W, [w, 0.0, w_step / 2.0]),
        ];
        for (register, values) in planes {
            for (offset, value) in [0, reg::D_DX, reg::D_DY].into_iter().zip(values) {
                write(register + offset + reg::FLOAT, value.to_bits());
            }
        }
        write(reg::TRIANGLE_CMD, 0);
        assert_same(&mut found, &mut expected, &format!("1/W = {w}"));
        let statistics = found.backend().statistics();
        assert!(
            statistics.rsp_pixels > 1000 && statistics.cpu_pixels == 0,
            "1/W = {w}"
        );
    }
}
