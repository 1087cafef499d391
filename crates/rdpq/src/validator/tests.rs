extern crate std;

use std::string::ToString;
use std::vec::Vec;

use rcp::Rect;

use super::Problem::*;
use super::*;
use crate::command::{corner, modes, scissor, set_tile, tile_area, word};
use crate::mode::Mode;
use crate::{Blender, Combiner, Format, Input};

const SCREEN: Rect = Rect::new(0, 0, 320, 240);
const TEXTURE: Rect = Rect::new(0, 0, 32, 32);
const RECTANGLE: u64 = word(op::TEXTURE_RECTANGLE, corner(32, 32), 0);
const FILL: u64 = word(op::FILL_RECTANGLE, corner(31, 31), 0);
const LOAD: u64 = tile_area(op::LOAD_TILE, 0, TEXTURE);
const ADDING: Mode = Mode {
    blender: Some(Blender::ADD_FOG_ALPHA),
    ..Mode::STANDARD
};

fn bare(op: u8) -> u64 {
    word(op, 0, 0)
}

fn image(op: u8, format: Format, address: u32) -> u64 {
    word(op, format.code() << 19 | 319, address)
}

fn target(format: Format) -> u64 {
    image(op::SET_COLOR_IMAGE, format, 0x10_0000)
}

fn source(format: Format, address: u32) -> u64 {
    image(op::SET_TEXTURE_IMAGE, format, address)
}

fn standard(bits: u64) -> u64 {
    Mode::STANDARD.command(0) | bits
}

fn without_atomic(mode: Mode) -> u64 {
    mode.command(modes::PRIMITIVE_DEPTH) & !modes::ATOMIC_PRIMITIVE
}

/// A sound state for drawing `RECTANGLE`.
fn prelude() -> [u64; 7] {
    [
        target(Format::Rgba16),
        scissor(Rect {
            width: 316,
            ..SCREEN
        }),
        standard(0),
        Combiner::TEX.command,
        source(Format::Rgba16, 0x1000),
        set_tile(0, Format::Rgba16.code(), 8, 0, 0),
        LOAD,
    ]
}

fn problems(report: Report) -> Vec<Problem> {
    report
        .findings()
        .iter()
        .map(|finding| finding.problem)
        .collect()
}

fn after_prelude(words: &[u64]) -> Report {
    let mut validator = Validator::new();
    assert_eq!(problems(validator.check_words(&prelude())), []);
    validator.check_words(words)
}

#[test]
fn each_problem_is_found_alone() {
    let narrow = scissor(Rect::new(0, 0, 316, 240));
    let indented = scissor(Rect::new(2, 0, 300, 240));
    let (copy, fill, two) = (
        standard(modes::CYCLE_COPY),
        standard(modes::CYCLE_FILL),
        modes::CYCLE_TWO,
    );
    let palette_tile = |start| set_tile(1, 0, 0, start, 0);
    let palette = |rows| tile_area(op::LOAD_TLUT, 1, Rect::new(0, 0, 16, rows));
    let tex_times = |code: u64| Combiner::TEX_FLAT.command & !(31 << 32) | code << 32;
    let times = |factor| {
        let white = [Input::Zero, Input::Zero, Input::Zero, Input::One];
        let product = [Input::Prim, Input::Zero, factor, Input::Zero];
        Combiner::two_pass(white, white, product, white).command
    };
    let [_, _, rest @ ..] = prelude();
    let prim_depth = modes::DEPTH_COMPARE | modes::PRIMITIVE_DEPTH;
    let cases: &[(Problem, &[u64])] = &[
        (CutOff, &[RECTANGLE]),
        (AfterSyncFull, &[bare(op::SYNC_FULL), bare(op::NO_OP)]),
        (
            CopyInto32Bits,
            &[target(Format::Rgba32), narrow, copy, RECTANGLE, 0],
        ),
        (CopyScissor, &[indented, copy, RECTANGLE, 0]),
        (FillInto4Bits, &[target(Format::I4), narrow, fill, FILL]),
        (FillReadsOrDepth, &[fill | modes::IMAGE_READ, FILL]),
        (FillReadsOrDepth, &[fill | modes::DEPTH_COMPARE, FILL]),
        (FillReadsOrDepth, &[fill | modes::DEPTH_UPDATE, FILL]),
        (LoadFrom4Bits, &[source(Format::I4, 0x1000), LOAD]),
        (PaletteRange, &[palette_tile(256), palette(2)]),
        (
            PaletteRange,
            &[
                palette_tile(256),
                palette(1) | u64::from(corner(20, 0)) << 32,
            ],
        ),
        (
            MissingSyncPipe,
            &[RECTANGLE, 0, bare(op::SYNC_TILE), bare(op::SET_FOG_COLOR)],
        ),
        (
            MissingSyncTile,
            &[RECTANGLE, 0, bare(op::SYNC_PIPE), bare(op::SYNC_LOAD), LOAD],
        ),
        (
            MissingSyncLoad,
            &[RECTANGLE, 0, bare(op::SYNC_PIPE), bare(op::SYNC_TILE), LOAD],
        ),
        (UnknownCommand, &[bare(0x31)]),
        (MisalignedTarget, &[target(Format::Rgba16) + 32]),
        (MisalignedTarget, &[bare(op::SET_Z_IMAGE) + 8]),
        (MisalignedTexture, &[source(Format::Rgba16, 0x100A), LOAD]),
        (NoScissor, &[target(Format::Rgba16), RECTANGLE, 0]),
        (NoDepthImage, &[standard(prim_depth), RECTANGLE, 0]),
        (TileNotSet, &[RECTANGLE | 3 << 24, 0]),
        (
            ScissorTooWide,
            &[
                scissor(Rect {
                    width: 321,
                    ..SCREEN
                }),
                RECTANGLE,
                0,
            ],
        ),
        (ScissorTooWide, &[scissor(SCREEN), fill, FILL]),
        (FillScissor, &[indented, fill, FILL]),
        (CopyState, &[copy | modes::PERSPECTIVE, RECTANGLE, 0]),
        (FastModeShape, &[fill, bare(op::TRIANGLE), 0, 0, 0]),
        (
            BlockTooLong,
            &[source(Format::I8, 0), word(op::LOAD_BLOCK, 0, 2048 << 12)],
        ),
        (
            TmemOverflow,
            &[tile_area(op::LOAD_TILE, 0, Rect::new(0, 0, 32, 65))],
        ),
        (PaletteInLowTmem, &[palette_tile(0), palette(1)]),
        (PaletteMode, &[standard(modes::PALETTE), RECTANGLE, 0]),
        (
            TexelsAsYuv,
            &[standard(0) & !modes::TEXELS_ARE_RGB, RECTANGLE, 0],
        ),
        (CombinedTooEarly, &[tex_times(7), RECTANGLE, 0]),
        (Tex1Unavailable, &[tex_times(2), RECTANGLE, 0]),
        (NoTextureCoordinates, &[FILL]),
        (NoShade, &[Combiner::TEX_SHADE.command, RECTANGLE, 0]),
        (
            NoDepth,
            &[
                bare(op::SET_Z_IMAGE),
                standard(modes::DEPTH_UPDATE),
                RECTANGLE,
                0,
            ],
        ),
        (
            RectanglePerspective,
            &[standard(modes::PERSPECTIVE), RECTANGLE, 0],
        ),
        (
            MemoryInFirstBlend,
            &[Combiner::FLAT.command, ADDING.command(two), FILL],
        ),
        (
            BlendWithoutRead,
            &[ADDING.command(0) & !modes::IMAGE_READ, RECTANGLE, 0],
        ),
        (
            AddWithoutForce,
            &[ADDING.command(0) & !modes::FORCE_BLEND, RECTANGLE, 0],
        ),
        (
            DitheredSum,
            &[
                target(Format::Rgba32),
                narrow,
                ADDING.command(0) & !(3 << 38),
                RECTANGLE,
                0,
            ],
        ),
        (
            StaleRead,
            &[without_atomic(ADDING), RECTANGLE, 0, RECTANGLE, 0],
        ),
        (
            CombinedAsMultiplier,
            &[times(Input::Combined), standard(two), FILL],
        ),
        (
            CombinedAsMultiplier,
            &[times(Input::CombinedAlpha), standard(two), FILL],
        ),
        (
            AlphaCompareInTwoCycles,
            &[
                Combiner::FLAT.command,
                standard(two | modes::ALPHA_COMPARE),
                FILL,
            ],
        ),
    ];
    for &(problem, words) in cases {
        assert_eq!(problems(after_prelude(words)), [problem], "{words:x?}");
    }
    let from_power_on: &[(Problem, &[u64])] = &[
        (NoColorImage, &[FILL]),
        (NoModes, &[target(Format::Rgba16), narrow, FILL]),
        (NoModes, &[target(Format::Rgba16), narrow, rest[0], FILL]),
        (NoTextureImage, &rest[3..]),
    ];
    for &(problem, words) in from_power_on {
        assert_eq!(problems(Validator::new().check_words(words)), [problem]);
    }
    for problem in Problem::ALL
        .iter()
        .filter(|&&problem| problem != MisalignedLoad)
    {
        assert!(
            cases
                .iter()
                .chain(from_power_on)
                .any(|case| case.0 == *problem),
            "{problem:?}"
        );
    }
}

#[test]
fn the_worst_finding_names_its_command_and_remedy() {
    let report = after_prelude(&[source(Format::Rgba16, 0x1002), LOAD]);
    assert_eq!(
        problems(report.clone()),
        [MisalignedTexture, MisalignedLoad]
    );
    let message = report.into_result().unwrap_err().to_string();
    assert!(
        message.starts_with("RDP Hang at word 1 (340000000007c07c): "),
        "{message}"
    );
    assert!(message.ends_with("align it"), "{message}");
}

#[test]
fn what_needs_no_sync_passes() {
    let free_half = [
        set_tile(1, Format::Rgba16.code(), 8, 256, 0),
        LOAD | 1 << 24,
    ];
    let colors = [
        bare(op::SET_PRIM_COLOR),
        bare(op::SET_PRIM_DEPTH),
        scissor(SCREEN),
    ];
    let words = [&[RECTANGLE, 0][..], &free_half, &colors].concat();
    assert_eq!(problems(after_prelude(&words)), []);
}

#[test]
fn reading_what_was_just_drawn_needs_atomic_primitives_or_a_sync() {
    let depth_tested = Mode {
        depth: modes::DEPTH_COMPARE | modes::DEPTH_UPDATE,
        ..Mode::STANDARD
    };
    let row = |y| {
        [
            word(op::TEXTURE_RECTANGLE, corner(8, y + 1), corner(0, y)),
            0,
        ]
    };
    let sync = [bare(op::SYNC_PIPE), bare(op::NO_OP)];
    let found = |mode, draws: &[[u64; 2]]| {
        let words = [&[bare(op::SET_Z_IMAGE), mode], draws.as_flattened()].concat();
        problems(after_prelude(&words))
    };
    for mode in [ADDING, depth_tested] {
        let racing = without_atomic(mode);
        assert_eq!(found(racing, &[row(0), row(0)]), [StaleRead]);
        assert_eq!(found(racing, &[row(0), row(1), row(0)]), [StaleRead]);
        assert_eq!(found(racing, &[row(0), row(1)]), []);
        assert_eq!(found(racing, &[row(0), sync, row(0)]), []);
        let recorded = mode.command(modes::PRIMITIVE_DEPTH);
        assert_eq!(found(recorded, &[row(0), row(0)]), []);
    }
    assert_eq!(standard(0) & modes::ATOMIC_PRIMITIVE, 0);
    assert_eq!(found(standard(0), &[row(0), row(0)]), []);
}

#[test]
fn combined_may_multiply_only_if_it_stays_below_one() {
    use Input::*;
    for (first, expected) in [
        ([Prim, Zero, Env, Zero], &[][..]),
        ([Prim, Env, Prim, Env], &[]),
        ([Zero, Prim, Env, Prim], &[]),
        ([Prim, Zero, Env, Prim], &[CombinedAsMultiplier]),
        ([One, Env, Prim, Env], &[CombinedAsMultiplier]),
    ] {
        for multiplier in [Combined, CombinedAlpha] {
            let second = [Prim, Zero, multiplier, Zero];
            let combiner = Combiner::two_pass(first, first, second, [Zero; 4]);
            let words = [combiner.command, standard(modes::CYCLE_TWO), FILL];
            assert_eq!(problems(after_prelude(&words)), expected, "{first:?}");
        }
    }
}

#[test]
fn a_primitive_stays_busy_into_the_next_buffer_unless_synced() {
    for (last, expected) in [(op::NO_OP, &[MissingSyncPipe][..]), (op::SYNC_FULL, &[])] {
        let mut validator = Validator::new();
        let _ = validator.check_words(&[&prelude()[..], &[RECTANGLE, 0, bare(last)]].concat());
        assert_eq!(problems(validator.check_words(&[standard(0)])), expected);
    }
}

/// The mean times of Thar0's RDP-Timing-Tests for one 320x240 rectangle, in one cycle and in two.
#[test]
fn the_estimate_is_within_5_percent_of_a_console() {
    const READ: u64 = modes::IMAGE_READ;
    const DEPTH: u64 = modes::DEPTH_COMPARE | modes::DEPTH_UPDATE;
    let estimate = |bits| {
        let mode = standard(bits | modes::PRIMITIVE_DEPTH);
        let whole = word(op::FILL_RECTANGLE, corner(400, 300), 0);
        let state = [
            bare(op::SET_Z_IMAGE),
            scissor(SCREEN),
            Combiner::FLAT.command,
        ];
        let words = [&state[..], &[mode, whole, bare(op::SYNC_FULL)]].concat();
        after_prelude(&words).into_result().unwrap().estimate()
    };
    let check = |case: usize, measurements: &[(u64, [f32; 2])]| {
        for &(bits, times) in measurements {
            for (cycles, measured) in [0, modes::CYCLE_TWO].into_iter().zip(times) {
                let ratio = estimate(bits | cycles).millis()[case] / measured;
                assert!((ratio - 1.0).abs() < 0.05, "{measured} ms: {ratio}");
            }
        }
    };
    // The video is off, and each depth test fails.
    check(
        0,
        &[
            (0, [1.288, 2.518]),
            (READ, [2.617, 2.593]),
            (DEPTH, [1.699, 2.822]),
            (READ | DEPTH, [2.674, 2.938]),
            (modes::DEPTH_UPDATE, [2.226, 2.591]),
            (READ | modes::DEPTH_UPDATE, [3.552, 3.435]),
        ],
    );
    // The video is on, and each image has a bank of its own.
    check(
        1,
        &[
            (0, [1.296, 2.532]),
            (READ, [2.786, 2.683]),
            (DEPTH, [3.932, 3.836]),
            (READ | DEPTH, [4.957, 4.856]),
        ],
    );
    // All are in one bank.
    check(
        2,
        &[(DEPTH, [4.938, 5.009]), (READ | DEPTH, [6.424, 6.508])],
    );
}

#[test]
fn a_small_sprite_pays_for_its_spans_and_for_being_atomic() {
    let sprite = [word(op::TEXTURE_RECTANGLE, corner(16, 16), 0), 0];
    let state = [target(Format::Rgba32), scissor(SCREEN), ADDING.command(0)];
    let words = [&state[..], &sprite.repeat(1000)].concat();
    let work = after_prelude(&words).into_result().unwrap();
    assert_eq!(work.pixels_of(PixelKind::Blended), [0, 256_000]);
    assert_eq!((work.spans, work.atomic_primitives), (16_000, 1000));
    // 256 * 4.5 + 16 * 14 + 14 + 35 + 2 * 2.7 cycles each.
    assert_eq!(work.estimate().to_string(), "22.9 ms (estimate; 17.3-35.6)");
}

#[test]
fn a_job_counts_and_checks_what_its_rsp_commands_describe() {
    use rcp::{Aligned, EntryPoint, Job, Overlay};

    static OVERLAY: Overlay = Overlay {
        name: "test",
        text: &Aligned([]),
        data: &Aligned([]),
        commands: &[EntryPoint {
            offset: 0,
            words: 1,
        }],
    };
    let mut job = Job::new();
    // SAFETY: the job is never run.
    (0..2).for_each(|_| unsafe { job.push_rsp(&OVERLAY, 0, &[0]) });
    let describe: rcp::Describe = |command, _, forecast| {
        let (cycles, dma) = (command.notes[0], Default::default());
        forecast.rsp(RspWork { cycles, dma });
        forecast.rdp(&[FILL]);
    };
    job.describe_rsp(describe, [622_000, 0]);
    assert!((estimate(&mut job).expected_millis - 10.0).abs() < 0.01);
    let report = Validator::new().check(job.commands());
    assert_eq!(report.workload.unknown_rsp_commands, 1);
    assert_eq!(problems(report), [NoColorImage]);

    // Feeding the RDP hides the shorter of the two: 1 or 10 ms beside about 2.8.
    let feed: rcp::Describe = |command, _, forecast| {
        let whole = word(op::TEXTURE_RECTANGLE, corner(320, 240), 0);
        forecast.rdp(&prelude());
        forecast.rdp(&[scissor(SCREEN), ADDING.command(0), whole, 0]);
        let (cycles, dma) = (command.notes[0], Default::default());
        forecast.rsp_beside_rdp(RspWork { cycles, dma });
    };
    for (cycles, expected) in [(62_500, 2.9), (622_000, 10.0)] {
        job.describe_rsp(feed, [cycles, 0]);
        assert!((estimate(&mut job).expected_millis - expected).abs() < 0.05);
    }
}

#[test]
fn noise_is_survived() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut validator = Validator::new();
    let words: Vec<u64> = (0..20_000).map(|_| random.u64(..)).collect();
    assert!(validator.check_words(&words).into_result().is_err());
}
