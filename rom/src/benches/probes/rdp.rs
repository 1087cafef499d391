//! What blending costs the RDP, by its own counter, and whether it loses additions.

use alloc::vec::Vec;

use fastrand::Rng;
use n64::rdp::Counters;
use rcp::cost::{self, Estimate};
use rcp::{Aligned, Backend, Job, Rgba16, Rgba32, Surface};
use rdpq::{Blender, ColorPixel, Combiner, Format, Rdpq, TexParms, Texture};

use crate::shell::{Outcome, Report, Shell};

static WHITE_TEXELS: Aligned<[u8; 4096]> = Aligned([0xFF; 4096]);
const WHITE: &Texture = &Texture::from_static(Format::I8, 64, 64, &WHITE_TEXELS);

/// A pixel that counts how often it was drawn, up to 31.
trait Counter: ColorPixel {
    fn count(self) -> usize;
}

impl Counter for Rgba16 {
    fn count(self) -> usize {
        self.channels()[1].into()
    }
}

impl Counter for Rgba32 {
    fn count(self) -> usize {
        usize::from(self.g / 8)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Primitives {
    Atomic,
    /// Without `atomic_prim`, which `rdpq` never does.
    Overlapped,
}

/// Clears `surface`, and has each of the primitives that `draw` records add 8 to its pixels. Gives
/// the cycles that the RDP took over them, and the model's.
fn add_up<P: Counter>(
    shell: &mut Shell,
    surface: &Surface<P>,
    primitives: Primitives,
    draw: &dyn Fn(&mut Rdpq),
) -> (f32, Estimate) {
    let mut job = Job::new();
    Rdpq::attach(&mut job, surface).clear(Rgba32::BLACK);
    shell.queue.submit(job);
    shell.queue.finish();

    // The validator would rightly object to the overlapped primitives.
    let inspector = shell.queue.set_inspector(None);
    let mut run = |draw: &dyn Fn(&mut Rdpq)| {
        let mut job = Job::new();
        let mut rdpq = Rdpq::attach(&mut job, surface);
        rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
        rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
        rdpq.set_prim_color(Rgba32::rgb(68, 68, 68));
        rdpq.tex_upload(WHITE, TexParms::default())
            .expect("it fills TMEM exactly");
        rdpq.mode_combiner(Combiner::TEX_FLAT);
        draw(&mut rdpq);
        if primitives == Primitives::Overlapped {
            job = without_atomic_prim(job, surface);
        }
        let estimate = rdpq::estimate(&mut job);
        Counters::reset();
        shell.queue.submit(job).wait();
        (Counters::read().pipe_busy as f32, estimate)
    };
    let (setup, setup_estimate) = run(&|_| ());
    let (cycles, estimate) = run(draw);
    shell.queue.set_inspector(inspector);
    (cycles - setup, estimate.beyond(setup_estimate))
}

/// A copy of `job`, which draws only rectangles and only into `surface`.
fn without_atomic_prim<'a, P: Counter>(mut job: Job, surface: &'a Surface<P>) -> Job<'a> {
    const SET_OTHER_MODES: u64 = 0x2F;
    const TEXTURE_RECTANGLE: u64 = 0x24;
    const ATOMIC_PRIM: u64 = 1 << 55;
    let mut words = job.commands().rdp.clone();
    // The copy adds its own SYNC_FULL.
    words.pop();
    let mut rest = words.iter_mut();
    while let Some(word) = rest.next() {
        match *word >> 56 {
            SET_OTHER_MODES => *word &= !ATOMIC_PRIM,
            TEXTURE_RECTANGLE => _ = rest.next(),
            _ => {}
        }
    }
    let mut copy = Job::new();
    copy.lend(surface.target().region());
    // SAFETY: the commands are whole, and draw into the surface just lent.
    unsafe { copy.push_rdp(&words) };
    copy
}

/// One untextured rectangle over a whole surface, as in Thar0's measurements.
pub fn whole_surfaces(shell: &mut Shell, report: &mut Report) -> Outcome {
    whole_surface::<Rgba16>(shell, report, "rdp_blend_16", [320, 240])?;
    whole_surface::<Rgba32>(shell, report, "rdp_blend_32", [320, 240])?;
    whole_surface::<Rgba32>(shell, report, "rdp_blend_half", [160, 120])
}

fn whole_surface<P: Counter>(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    [width, height]: [u16; 2],
) -> Outcome {
    let mut surface = Surface::<P>::try_new(width, height)?;
    let draw = |rdpq: &mut Rdpq| {
        rdpq.mode_combiner(Combiner::FLAT);
        rdpq.fill_rectangle(0, 0, width.into(), height.into());
    };
    let run = |_| add_up(shell, &surface, Primitives::Atomic, &draw);
    let runs: Vec<_> = (0..report.console_runs()).map(run).collect();
    let millis = runs.iter().map(|run| run.0 / cost::CYCLES_PER_MILLISECOND);
    report.console_only(name, "ms", millis, Some(runs[0].1.millis()));
    ensure!(
        surface.pixels().iter().all(|pixel| pixel.count() == 1),
        "{name} missed a pixel"
    );
    Ok(())
}

/// Where in memory a sprite's rows start.
#[derive(Clone, Copy)]
enum Start {
    Anywhere,
    On8Bytes,
    On64Bytes,
}

/// The cycles for each of 256 scattered, textured squares.
pub fn sprites(shell: &mut Shell, report: &mut Report) -> Outcome {
    use Primitives::{Atomic, Overlapped};
    use Start::{Anywhere, On8Bytes, On64Bytes};
    for (name, side, start, primitives) in [
        ("rdp_sprite_4", 4, Anywhere, Atomic),
        ("rdp_sprite_8", 8, Anywhere, Atomic),
        ("rdp_sprite_16", 16, Anywhere, Atomic),
        ("rdp_sprite_32", 32, Anywhere, Atomic),
        ("rdp_sprite_64", 64, Anywhere, Atomic),
        ("rdp_sprite_4_on_64", 4, On64Bytes, Atomic),
        ("rdp_sprite_16_on_8", 16, On8Bytes, Atomic),
        ("rdp_sprite_16_on_64", 16, On64Bytes, Atomic),
        ("rdp_sprite_4_plain", 4, Anywhere, Overlapped),
    ] {
        squares::<Rgba32>(shell, report, name, side, start, primitives)?;
    }
    for (name, side) in [
        ("rdp_sprite_4_16bit", 4),
        ("rdp_sprite_16_16bit", 16),
        ("rdp_sprite_64_16bit", 64),
    ] {
        squares::<Rgba16>(shell, report, name, side, Anywhere, Atomic)?;
    }
    Ok(())
}

fn squares<P: Counter>(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    side: i32,
    start: Start,
    primitives: Primitives,
) -> Outcome {
    const COUNT: usize = 256;
    let mut surface = Surface::<P>::try_new(320, 240)?;
    let step = match start {
        Start::Anywhere => 1,
        Start::On8Bytes => 8 / size_of::<P>() as i32,
        Start::On64Bytes => 64 / size_of::<P>() as i32,
    };
    let rng = &mut Rng::with_seed(1);
    let place = |_| {
        [
            rng.i32(0..=320 - side) / step * step,
            rng.i32(0..=240 - side),
        ]
    };
    let corners: Vec<_> = (0..COUNT).map(place).collect();
    let draw = |rdpq: &mut Rdpq| {
        for &[x, y] in &corners {
            rdpq.texture_rectangle(x, y, x + side, y + side, 0, 0);
        }
    };
    let run = |_| add_up(shell, &surface, primitives, &draw);
    let runs: Vec<_> = (0..report.console_runs()).map(run).collect();
    let predicted = runs[0].1.cycles().map(|cycles| cycles / COUNT as f32);
    let cycles = runs.iter().map(|run| run.0 / COUNT as f32);
    report.console_only(name, "cycles", cycles, Some(predicted));

    // One row is compared, modulo the 32 at which the counts wrap.
    let y = corners[0][1];
    for (pixel, x) in surface.pixels()[320 * y as usize..][..320].iter().zip(0..) {
        let covers = |&&[left, top]: &&[i32; 2]| {
            (left..left + side).contains(&x) && (top..top + side).contains(&y)
        };
        let is_right = pixel.count() == corners.iter().filter(covers).count() % 32;
        ensure!(
            is_right || primitives == Primitives::Overlapped,
            "{name} lost an addition at ({x}, {y})"
        );
    }
    Ok(())
}

/// The share of additions lost when six one-row sprites, 1 to 32 pixels wide, follow each other on
/// the same pixels. Only a loss with atomic primitives is wrong.
pub fn overlap(shell: &mut Shell, report: &mut Report) -> Outcome {
    const LAYERS: usize = 6;
    const ROWS: i32 = 128;
    let mut surface = Surface::<Rgba32>::try_new(64, ROWS as u16)?;
    let width = |y: i32| 1 + y % 32;
    let draw = |rdpq: &mut Rdpq| {
        for y in 0..ROWS {
            let x = y / 32 * 5;
            (0..LAYERS).for_each(|_| rdpq.texture_rectangle(x, y, x + width(y), y + 1, 0, 0));
        }
    };
    let drawn = LAYERS as f32 * (0..ROWS).map(width).sum::<i32>() as f32;
    for (name, primitives, predicted) in [
        ("rdp_overlap_plain", Primitives::Overlapped, None),
        ("rdp_overlap_atomic", Primitives::Atomic, Some([0.0; 3])),
    ] {
        let run = |_| {
            add_up(shell, &surface, primitives, &draw);
            let counted: usize = surface.pixels().iter().map(|pixel| pixel.count()).sum();
            100.0 * (drawn - counted as f32) / drawn
        };
        let lost: Vec<_> = (0..report.console_runs()).map(run).collect();
        report.console_only(name, "% lost", lost.iter().copied(), predicted);
        let is_right = primitives == Primitives::Overlapped || lost.iter().all(|&lost| lost == 0.0);
        ensure!(is_right, "atomic primitives lost additions");
    }
    Ok(())
}
