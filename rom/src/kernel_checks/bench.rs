//! The kernels on a 320x240 frame, from submitting a job to seeing it complete.

use alloc::vec::Vec;

use fastrand::Rng;
use n64::time;
use rcp::{Backend, Job, Pixel, Rgb565, Rgba16, Rgba32, Surface};
use rsp::{Base, Blend, Bloom, Halo, Kernels, Meter, twin};

use super::canvas::{Canvas, run};
use super::vectors::Shape;
use crate::shell::{Outcome, Report, Shell};

const RUNS: usize = 9;
const FRAME: Shape = Shape::whole(320, 240);
const HALF: Shape = Shape::whole(160, 120);

fn canvas<P: Pixel>(shape: Shape) -> Canvas<P> {
    Canvas::random(shape, &mut Rng::with_seed(1))
}

fn layer(shape: Shape) -> Canvas<Rgba32> {
    Canvas::layer(shape, &mut Rng::with_seed(2))
}

/// Adds the row `name`. `record` gets a scratch target for the timed runs, and before them
/// `checked`, once.
fn time<'a, T>(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    [checked, scratch]: &'a [T; 2],
    record: &dyn Fn(Kernels, &mut Job<'a>, &'a T) -> Result<(), rsp::Error>,
) -> Outcome {
    let kernels = Kernels::probe(&mut shell.queue);
    // This also takes the buffers out of the CPU's cache, where a game's frames are not.
    for target in [checked, scratch] {
        run(shell, |job| record(kernels, job, target))?;
    }
    let mut durations = Vec::new();
    for _ in 0..RUNS {
        let mut job = Job::new();
        record(kernels, &mut job, scratch)?;
        durations.push(time::measure(|| {
            shell.queue.submit(job).wait();
        }));
    }
    report.durations(name, durations);
    Ok(())
}

fn targets<P: Pixel>(shape: Shape) -> [Canvas<P>; 2] {
    [canvas(shape), canvas(shape)]
}

fn convert(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    kernels: Kernels,
) -> Outcome {
    let (layer, mut targets) = (layer(FRAME), targets(FRAME));
    time(shell, report, name, &targets, &|_, job, to| {
        kernels.convert(job, layer.source(), to.target())
    })?;
    let image = layer.image();
    targets[0].expect(|x, y, _| twin::convert(image.at(x, y)))
}

pub fn convert_rsp(shell: &mut Shell, report: &mut Report) -> Outcome {
    let kernels = Kernels::probe(&mut shell.queue);
    convert(shell, report, "convert_rsp", kernels)
}

pub fn convert_portable(shell: &mut Shell, report: &mut Report) -> Outcome {
    convert(shell, report, "convert_portable", Kernels::PORTABLE)
}

pub fn dma_floor(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (layer, mut targets) = (layer(FRAME), targets(FRAME));
    time(shell, report, "dma_floor", &targets, &|kernels, job, to| {
        kernels.move_only(job, layer.source(), to.target())
    })?;
    let halves: &[Rgba16] = bytemuck::cast_slice(layer.image().pixels);
    targets[0].expect(|x, y, _| {
        let index = y * usize::from(FRAME.width) + x;
        halves[index / 384 * 768 + index % 384]
    })
}

pub fn convert_cpu(_: &mut Shell, report: &mut Report) -> Outcome {
    let layer = layer(FRAME);
    let layer = layer.image();
    let mut target = Surface::<Rgba16>::new(FRAME.width, FRAME.height);
    report.time("convert_cpu", 3, || {
        rsp::convert_on_cpu(layer.pixels, target.pixels_mut());
        rcp::cache::write_back(target.pixels());
    });
    let mut pairs = target.pixels().iter().zip(layer.pixels);
    ensure!(
        pairs.all(|(&to, &from)| to == twin::convert(from)),
        "the CPU's conversion differs from the twin"
    );
    Ok(())
}

pub fn convert_565(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (source, mut targets) = (canvas::<Rgb565>(FRAME), targets(FRAME));
    time(
        shell,
        report,
        "convert_565",
        &targets,
        &|kernels, job, to| kernels.convert_565(job, source.source(), to.target()),
    )?;
    let image = source.image();
    targets[0].expect(|x, y, _| twin::convert_565(image.at(x, y)))
}

pub fn clamp(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut layers = targets(FRAME);
    time(shell, report, "clamp", &layers, &|kernels, job, layer| {
        kernels.clamp(job, layer.target())
    })?;
    layers[0].expect(|_, _, pixel| twin::clamp(pixel))
}

fn merge(shell: &mut Shell, report: &mut Report, name: &'static str, blend: Blend) -> Outcome {
    let (layer, mut scenes) = (layer(FRAME), targets(FRAME));
    time(shell, report, name, &scenes, &|kernels, job, scene| {
        kernels.merge(job, layer.source(), scene.target(), blend)
    })?;
    let image = layer.image();
    scenes[0].expect(|x, y, scene| twin::merge(scene, image.at(x, y), blend))
}

pub fn merge_add(shell: &mut Shell, report: &mut Report) -> Outcome {
    merge(shell, report, "merge_add", Blend::Add)
}

pub fn merge_subtract(shell: &mut Shell, report: &mut Report) -> Outcome {
    merge(shell, report, "merge_subtract", Blend::Subtract)
}

pub fn merge_half(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (layer, packed, mut scenes) = (layer(HALF), canvas(HALF), targets(FRAME));
    time(
        shell,
        report,
        "merge_half",
        &scenes,
        &|kernels, job, scene| {
            let scene = scene.target();
            kernels.merge_half(
                job,
                layer.source(),
                packed.target(),
                scene,
                scene.bounds(),
                Blend::Add,
            )
        },
    )?;
    let image = layer.image();
    scenes[0].expect(|x, y, scene| twin::merge_half(scene, &image, x, y, Blend::Add))
}

pub fn bloom(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (layer, bloom) = (layer(FRAME), Bloom::default());
    let (halo, meter) = (Halo::new(FRAME.width, FRAME.height)?, Meter::new());
    let expected = twin::Bloomed::new(layer.image(), bloom);
    for (name, base) in [("bloom", Base::Black), ("bloom_over_scene", Base::Target)] {
        let mut targets = targets(FRAME);
        time(shell, report, name, &targets, &|kernels, job, to| {
            kernels.bloom(job, layer.source(), to.target(), base, bloom, &halo, &meter)
        })?;
        targets[0]
            .expect(|x, y, pixel| expected.pixel(super::checks::base_pixel(base, pixel), x, y))?;
    }
    Ok(())
}

pub fn reduce_depth(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (depth, mut halves) = (canvas(FRAME), targets(HALF));
    time(
        shell,
        report,
        "reduce_depth",
        &halves,
        &|kernels, job, half| kernels.reduce_depth(job, depth.source(), half.target()),
    )?;
    let image = depth.image();
    halves[0].expect(|x, y, _| twin::reduce_depth(&image, x, y))
}
