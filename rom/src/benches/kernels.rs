//! The kernels on a 320x240 frame, from submitting a job to seeing it complete.

use alloc::vec::Vec;

use fastrand::Rng;
use n64::time;
use rcp::{Backend, Job, Pixel, Rgb565, Rgba16, Rgba32, Surface, Target};
use rsp::{Base, Blend, Bloom, Gain, Halo, Kernels, Meter, twin};

use crate::checks::kernels::canvas::{Canvas, run};
use crate::checks::kernels::twins::base_pixel;
use crate::checks::kernels::vectors::Shape;
use crate::shell::report::rsp_on_console;
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench::once("convert_rsp", convert_rsp),
    Bench::once("convert_portable", convert_portable),
    Bench::cpu_bound("convert_cpu", convert_cpu).in_cen64(),
    Bench::once("dma_floor", dma_floor),
    Bench::once("convert_565", convert_565),
    Bench::once("clamp", clamp),
    Bench::once("merge_add", merge_add),
    Bench::once("merge_subtract", merge_subtract),
    Bench::once("merge_half", merge_half),
    Bench::once("bloom", bloom),
    Bench::once("reduce_depth", reduce_depth),
];

const RUNS: usize = 9;
const FRAME: Shape = Shape::whole(320, 240);
const HALF: Shape = Shape::whole(160, 120);

fn canvas<P: Pixel>(shape: Shape) -> Canvas<P> {
    Canvas::random(shape, &mut Rng::with_seed(1))
}

fn layer(shape: Shape) -> Canvas<Rgba32> {
    Canvas::layer(shape, &mut Rng::with_seed(2))
}

/// Records a kernel with inputs `I`.
type Record<I, P> =
    dyn for<'a> Fn(Kernels, &mut Job<'a>, &'a I, Target<'a, P>) -> Result<(), rsp::Error>;

/// Adds the row `name`, and leaves `target` as one run makes it.
fn time<I, P: Pixel>(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    inputs: &I,
    target: &mut Canvas<P>,
    record: &Record<I, P>,
) -> Outcome {
    let kernels = Kernels::probe(&mut shell.queue);
    // This takes the buffers out of the CPU's cache, where a game's frames are not.
    let work =
        shell.audit(|shell| run(shell, |job| record(kernels, job, inputs, target.target())))?;
    let mut durations = Vec::new();
    for _ in 0..RUNS {
        let mut job = Job::new();
        record(kernels, &mut job, inputs, target.target())?;
        durations.push(time::measure(|| shell.queue.submit(job).wait()));
    }
    // A command describes its fast build, and `Report::rsp` would remark on the difference.
    match name.ends_with("_portable") {
        true => report.millis(name, durations, |ares| rsp_on_console(&work, ares)),
        false => report.rsp(name, durations, &work),
    }
    target.restore();
    run(shell, |job| record(kernels, job, inputs, target.target()))
}

fn convert(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    kernels: Kernels,
) -> Outcome {
    let (layer, mut target) = (layer(FRAME), canvas(FRAME));
    time(
        shell,
        report,
        name,
        &layer,
        &mut target,
        &move |_, job, layer, to| kernels.convert(job, layer.source(), to),
    )?;
    let image = layer.image();
    target.expect(|x, y, _| twin::convert(image.at(x, y)))
}

fn convert_rsp(shell: &mut Shell, report: &mut Report) -> Outcome {
    let kernels = Kernels::probe(&mut shell.queue);
    convert(shell, report, "convert_rsp", kernels)
}

fn convert_portable(shell: &mut Shell, report: &mut Report) -> Outcome {
    convert(shell, report, "convert_portable", Kernels::PORTABLE)
}

fn dma_floor(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (layer, mut target) = (layer(FRAME), canvas(FRAME));
    time(
        shell,
        report,
        "dma_floor",
        &layer,
        &mut target,
        &|kernels, job, layer, to| kernels.move_only(job, layer.source(), to),
    )?;
    let halves: &[Rgba16] = bytemuck::cast_slice(layer.image().pixels);
    target.expect(|x, y, _| {
        let index = y * usize::from(FRAME.width) + x;
        halves[index / 384 * 768 + index % 384]
    })
}

fn convert_cpu(_: &mut Shell, report: &mut Report) -> Outcome {
    let layer = layer(FRAME);
    let layer = layer.image();
    let mut target = Surface::<Rgba16>::new(FRAME.width, FRAME.height);
    let took = time::measure(|| {
        rsp::convert_on_cpu(layer.pixels, target.pixels_mut());
        rcp::cache::write_back(target.pixels());
    });
    report.cpu("convert_cpu", [took]);
    let mut pairs = target.pixels().iter().zip(layer.pixels);
    ensure!(
        pairs.all(|(&to, &from)| to == twin::convert(from)),
        "the CPU's conversion differs from the twin"
    );
    Ok(())
}

fn convert_565(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (source, mut target) = (canvas::<Rgb565>(FRAME), canvas(FRAME));
    time(
        shell,
        report,
        "convert_565",
        &source,
        &mut target,
        &|kernels, job, source, to| kernels.convert_565(job, source.source(), to),
    )?;
    let image = source.image();
    target.expect(|x, y, _| twin::convert_565(image.at(x, y)))
}

fn clamp(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut layer = canvas(FRAME);
    time(
        shell,
        report,
        "clamp",
        &(),
        &mut layer,
        &|kernels, job, (), layer| kernels.clamp(job, layer),
    )?;
    layer.expect(|_, _, pixel| twin::clamp(pixel))
}

fn merge(shell: &mut Shell, report: &mut Report, name: &'static str, blend: Blend) -> Outcome {
    let (layer, mut scene) = (layer(FRAME), canvas(FRAME));
    time(
        shell,
        report,
        name,
        &layer,
        &mut scene,
        &move |kernels, job, layer, scene| kernels.merge(job, layer.source(), scene, blend),
    )?;
    let image = layer.image();
    scene.expect(|x, y, scene| twin::merge(scene, image.at(x, y), blend))
}

fn merge_add(shell: &mut Shell, report: &mut Report) -> Outcome {
    merge(shell, report, "merge_add", Blend::Add)
}

fn merge_subtract(shell: &mut Shell, report: &mut Report) -> Outcome {
    merge(shell, report, "merge_subtract", Blend::Subtract)
}

fn merge_half(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (inputs, mut scene) = ((layer(HALF), canvas(HALF)), canvas(FRAME));
    time(
        shell,
        report,
        "merge_half",
        &inputs,
        &mut scene,
        &|kernels, job, (layer, packed), scene| {
            let (layer, packed) = (layer.source(), packed.target());
            kernels.merge_half(job, layer, packed, scene, scene.bounds(), Blend::Add)
        },
    )?;
    let image = inputs.0.image();
    scene.expect(|x, y, scene| twin::merge_half(scene, &image, x, y, Blend::Add))
}

fn bloom(shell: &mut Shell, report: &mut Report) -> Outcome {
    let plain = Bloom::default();
    let dim = Bloom {
        exposure: Gain::from_f32(1.0 / 7.0),
        ..plain
    };
    let inputs = (
        layer(FRAME),
        Halo::new(FRAME.width, FRAME.height)?,
        Meter::new(),
    );
    let mut target = canvas(FRAME);
    for (name, base, bloom) in [
        ("bloom", Base::Black, plain),
        ("bloom_low_exposure", Base::Black, dim),
        ("bloom_over_scene", Base::Target, plain),
    ] {
        let expected = twin::Bloomed::new(inputs.0.image(), bloom);
        time(
            shell,
            report,
            name,
            &inputs,
            &mut target,
            &move |kernels, job, (layer, halo, meter), to| {
                kernels.bloom(job, layer.source(), to, base, bloom, halo, meter)
            },
        )?;
        target.expect(|x, y, pixel| expected.pixel(base_pixel(base, pixel), x, y))?;
    }
    Ok(())
}

fn reduce_depth(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (depth, mut half) = (canvas(FRAME), canvas(HALF));
    time(
        shell,
        report,
        "reduce_depth",
        &depth,
        &mut half,
        &|kernels, job, depth, half| kernels.reduce_depth(job, depth.source(), half),
    )?;
    let image = depth.image();
    half.expect(|x, y, _| twin::reduce_depth(&image, x, y))
}
