//! The kernels against their twins, bit for bit, in each build that the machine can run.

use fastrand::Rng;
use rcp::{Rgb565, Rgba16, Rgba32};
use rsp::{Base, Blend, Gain, Halo, Kernels, Meter, twin};

use super::canvas::{Canvas, run};
use super::vectors::{self, BLENDS, SHAPES, Shape, shapes};
use crate::shell::{Outcome, Shell};

/// Runs `check` with each build, from the same random numbers.
fn each_build(
    shell: &mut Shell,
    check: impl Fn(&mut Shell, Kernels, &mut Rng) -> Outcome,
) -> Outcome {
    let probed = Kernels::probe(&mut shell.queue);
    let other = (probed != Kernels::PORTABLE).then_some(Kernels::PORTABLE);
    for kernels in [probed].into_iter().chain(other) {
        if let Err(failure) = check(shell, kernels, &mut Rng::with_seed(vectors::SEED)) {
            fail!("{kernels:?}: {failure}");
        }
    }
    Ok(())
}

pub fn base_pixel(base: Base, target: Rgba16) -> Rgba16 {
    if base == Base::Black {
        Rgba16::BLACK
    } else {
        target
    }
}

fn convert_one(
    shell: &mut Shell,
    kernels: Kernels,
    layer: &Canvas<Rgba32>,
    mut target: Canvas<Rgba16>,
) -> Outcome {
    run(shell, |job| {
        kernels.convert(job, layer.source(), target.target())
    })?;
    let image = layer.image();
    target.expect(|x, y, _| twin::convert(image.at(x, y)))
}

fn merge_one(
    shell: &mut Shell,
    kernels: Kernels,
    layer: &Canvas<Rgba32>,
    mut scene: Canvas<Rgba16>,
    blend: Blend,
) -> Outcome {
    run(shell, |job| {
        kernels.merge(job, layer.source(), scene.target(), blend)
    })?;
    let image = layer.image();
    scene.expect(|x, y, scene| twin::merge(scene, image.at(x, y), blend))
}

pub fn every_value(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for shape in vectors::EVERY_VALUE {
            let layer = Canvas::layer(shape, random).painted(vectors::every_value);
            convert_one(shell, kernels, &layer, Canvas::random(shape, random))?;
        }
        Ok(())
    })
}

pub fn convert(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        shapes().try_for_each(|(from, to)| {
            convert_one(
                shell,
                kernels,
                &Canvas::layer(from, random),
                Canvas::random(to, random),
            )
        })
    })
}

pub fn clamp(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        let shapes = SHAPES.into_iter().chain([Shape::part(2, 200, 2, 2)]);
        for (shape, ceiling) in shapes.zip([63, 64, 124, 224].into_iter().cycle()) {
            let kernels = kernels.with_ceiling(ceiling);
            let mut layer = Canvas::random(shape, random);
            run(shell, |job| kernels.clamp(job, layer.target()))?;
            layer.expect(|_, _, pixel| twin::clamp_to(pixel, ceiling))?;
        }
        Ok(())
    })
}

pub fn merge(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for (from, to) in shapes() {
            let layer = Canvas::layer(from, random);
            for blend in BLENDS {
                merge_one(shell, kernels, &layer, Canvas::random(to, random), blend)?;
            }
        }
        Ok(())
    })
}

pub fn every_sum(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        let shape = vectors::EVERY_SUM;
        let layer = Canvas::random(shape, random).painted(vectors::every_sum_layer);
        BLENDS.into_iter().try_for_each(|blend| {
            let scene = Canvas::random(shape, random).painted(vectors::every_sum_scene);
            merge_one(shell, kernels, &layer, scene, blend)
        })
    })
}

pub fn merge_half(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for (width, height, rect) in vectors::HALVES {
            let half = |left, right| Shape::part(width / 2, height.div_ceil(2), left, right);
            let layer = Canvas::layer(half(2, 4), random);
            let packed = Canvas::random(half(4, 8), random);
            for blend in BLENDS {
                let mut scene = Canvas::random(Shape::part(width, height, 4, 4), random);
                run(shell, |job| {
                    kernels.merge_half(
                        job,
                        layer.source(),
                        packed.target(),
                        scene.target(),
                        rect,
                        blend,
                    )
                })?;
                let image = layer.image();
                scene.expect(|x, y, scene| {
                    let inside = (rect.x.into()..rect.right()).contains(&(x as u32))
                        && (rect.y.into()..rect.bottom()).contains(&(y as u32));
                    if inside {
                        twin::merge_half(scene, &image, x, y, blend)
                    } else {
                        scene
                    }
                })?;
            }
        }
        Ok(())
    })
}

pub fn convert_565(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for (from, to) in shapes() {
            let source = Canvas::<Rgb565>::random(from, random);
            let mut target = Canvas::random(to, random);
            run(shell, |job| {
                kernels.convert_565(job, source.source(), target.target())
            })?;
            let image = source.image();
            target.expect(|x, y, _| twin::convert_565(image.at(x, y)))?;
        }
        Ok(())
    })
}

pub fn reduce_depth(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for (width, height, left) in [
            (8, 1u16, 0),
            (24, 91, 4),
            (424, 8, 8),
            (1024, 5, 0),
            (8, 6, 1016),
        ] {
            let depth = Canvas::random(Shape::part(width, height, left, 0), random);
            let mut half = Canvas::random(Shape::part(width / 2, height.div_ceil(2), 4, 4), random);
            run(shell, |job| {
                kernels.reduce_depth(job, depth.source(), half.target())
            })?;
            let image = depth.image();
            half.expect(|x, y, _| twin::reduce_depth(&image, x, y))?;
        }
        Ok(())
    })
}

pub fn expose(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        let mut exposures = [0, 20, 37, 127, 256, 300, 4096]
            .map(Gain::from_bits)
            .into_iter()
            .cycle();
        for (from, to) in shapes() {
            let layer = Canvas::layer(from, random);
            for (base, exposure) in [Base::Black, Base::Target].into_iter().zip(&mut exposures) {
                let mut target = Canvas::random(to, random);
                run(shell, |job| {
                    kernels.expose(job, layer.source(), target.target(), base, exposure)
                })?;
                let image = layer.image();
                target.expect(|x, y, pixel| {
                    twin::expose(base_pixel(base, pixel), image.at(x, y), exposure)
                })?;
            }
        }
        Ok(())
    })
}

pub fn bloom(shell: &mut Shell) -> Outcome {
    each_build(shell, |shell, kernels, random| {
        for (shape, base, bloom) in vectors::blooms() {
            let layer = Canvas::layer(shape, random).painted(vectors::patches);
            let expected = twin::Bloomed::new(layer.image(), bloom);
            let (halo, mut meter) = (Halo::new(shape.width, shape.height)?, Meter::new());
            let mut target = Canvas::random(shape, random);
            // The second run meets what the first left in the halo.
            for _ in 0..2 {
                target.restore();
                run(shell, |job| {
                    kernels.bloom(
                        job,
                        layer.source(),
                        target.target(),
                        base,
                        bloom,
                        &halo,
                        &meter,
                    )
                })?;
            }
            target.expect(|x, y, pixel| expected.pixel(base_pixel(base, pixel), x, y))?;
            let sums = meter.sums();
            ensure!(
                sums == expected.sums(),
                "the meter has {sums:?}, not {:?}",
                expected.sums()
            );
        }
        Ok(())
    })
}
