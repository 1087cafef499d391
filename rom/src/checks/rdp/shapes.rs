//! Rectangles and triangles.

use core::f32::consts::TAU;

use rcp::{Backend, Depth16, Job, Rect, Rgba16, Rgba32, Surface};
use rdpq::{ColorPixel, Combiner, Filter, Format, Rdpq, TexParms, Vertex, Wrap};

use super::picture::{Swatch, add_eighths, compare, draw, rgb, unit};
use crate::shell::{Outcome, Shell};

const RED: Rgba32 = Rgba32::rgb(248, 0, 0);
const GREEN: Rgba32 = Rgba32::rgb(0, 248, 0);
const BLUE: Rgba32 = Rgba32::rgb(0, 0, 248);

pub fn fill(shell: &mut Shell) -> Outcome {
    fill_as::<Rgba16>(shell, Rgba32::to_rgba16, Rgba32::to_rgba16)?;
    // Outside fill mode the fourth byte is coverage.
    fill_as::<Rgba32>(shell, |color| color, |color| Rgba32 { a: 0xE0, ..color })
}

/// The target is the corner of a larger surface, whose rest must stay as it is.
fn fill_as<P: ColorPixel>(
    shell: &mut Shell,
    filled: fn(Rgba32) -> P,
    drawn: fn(Rgba32) -> P,
) -> Outcome {
    let mut surface = Surface::<P>::new(40, 24);
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, surface.target().sub(Rect::new(0, 0, 33, 21))?);
    rdpq.clear(RED);
    rdpq.set_scissor(Rect::new(5, 3, 100, 100));
    rdpq.set_mode_fill(GREEN);
    rdpq.fill_rectangle(-9, -9, 12, 5000);
    rdpq.mode_combiner(Combiner::FLAT);
    rdpq.set_prim_color(BLUE);
    rdpq.fill_rectangle(10, 17, 5000, 5000);
    shell.queue.submit(job);
    for (y, row) in surface.rows().enumerate() {
        for (x, &found) in row.iter().enumerate() {
            let wanted = match (x, y) {
                (33.., _) | (_, 21..) => P::zeroed(),
                (10.., 17..) => drawn(BLUE),
                (5..12, 3..) => filled(GREEN),
                _ => filled(RED),
            };
            ensure!(found == wanted, "({x},{y}) is {found:?}, not {wanted:?}");
        }
    }
    Ok(())
}

/// A fan that covers the target adds to each pixel once, however far it reaches.
pub fn shared_edges(shell: &mut Shell) -> Outcome {
    let mut surface = Surface::new(64, 48);
    let mut random = fastrand::Rng::with_seed(2);
    for reach in [90.0, 700.0, 5e4, 1e12] {
        let hub = Vertex::at(30.5, 20.5);
        let rim: [Vertex; 24] = core::array::from_fn(|spoke| {
            let jitter = if spoke % 3 == 0 {
                0.0
            } else {
                unit(&mut random)
            };
            let (sin, cos) = libm::sincosf((spoke as f32 + jitter * 0.9) * TAU / 24.0);
            Vertex::at(hub.x + reach * cos, hub.y + reach * sin)
        });
        draw(shell, &surface, |rdpq| {
            add_eighths(rdpq);
            rdpq.mode_combiner(Combiner::SHADE);
            (0..24).for_each(|spoke| rdpq.triangle(&[hub, rim[spoke], rim[(spoke + 1) % 24]]));
        });
        compare(reach, &mut surface, 0, &|_, _| Some([31; 3]))?;
    }
    Ok(())
}

/// Whether a pixel's centre is inside a triangle whose sides pass through no centre.
fn covers(corners: [(i32, i32); 3], x: i32, y: i32) -> bool {
    let side = |at: usize| {
        let ((x0, y0), (x1, y1)) = (corners[at], corners[(at + 1) % 3]);
        (x1 - x0) * (2 * (y - y0) + 1) > (y1 - y0) * (2 * (x - x0) + 1)
    };
    side(0) == side(1) && side(1) == side(2)
}

/// Both windings, long sides on the left and on the right, and corners off the target. No pixel's centre is
/// on a side.
const TRIANGLES: [[(i32, i32); 3]; 3] = [
    [(3, 2), (59, 15), (23, 42)],
    [(50, -7), (-9, 21), (50, 55)],
    [(-6, 4), (60, 45), (14, 45)],
];

pub fn shade(shell: &mut Shell) -> Outcome {
    let mut surface = Surface::new(64, 48);
    // At twice the coordinates, so that a pixel's centre has whole levels too.
    let levels = |x: i32, y: i32| [x + 40, 200 - y, x + y + 30].map(|level| level as u8);
    for corners in TRIANGLES {
        let vertices = corners.map(|(x, y)| {
            let [r, g, b] = levels(2 * x, 2 * y);
            Vertex {
                color: Rgba32::rgb(r, g, b),
                ..Vertex::at(x as f32, y as f32)
            }
        });
        draw(shell, &surface, |rdpq| {
            rdpq.mode_combiner(Combiner::SHADE);
            rdpq.triangle(&vertices);
        });
        compare(corners, &mut surface, 0, &|x, y| {
            Some(if covers(corners, x, y) {
                levels(2 * x + 1, 2 * y + 1)
            } else {
                [0; 3]
            })
        })?;
    }
    Ok(())
}

pub fn textured(shell: &mut Shell) -> Outcome {
    let swatch = Swatch::noise(Format::Ci8, 16, 8);
    let texture = swatch.texture()?;
    let mut surface = Surface::new(64, 48);
    for (corners, filter) in
        TRIANGLES
            .into_iter()
            .zip([Filter::Point, Filter::Bilinear, Filter::Bilinear])
    {
        let vertices = corners.map(|(x, y)| {
            let (x, y) = (x as f32, y as f32);
            Vertex {
                s: x - 20.0,
                t: y,
                ..Vertex::at(x, y)
            }
        });
        draw(shell, &surface, |rdpq| {
            rdpq.mode_filter(filter);
            rdpq.tex_upload(
                &texture,
                TexParms {
                    s: Wrap::Repeat,
                    t: Wrap::Mirror,
                },
            )
            .expect("it fits TMEM");
            rdpq.triangle(&vertices);
        });
        compare(corners, &mut surface, 0, &|x, y| {
            let texel = swatch.texel((x - 20) & 15, (y & 15).min(15 - (y & 15)));
            Some(if covers(corners, x, y) {
                rgb(texel)
            } else {
                [0; 3]
            })
        })?;
    }
    Ok(())
}

/// A ramp on a wall whose right edge is four times as far away as its left.
pub fn perspective(shell: &mut Shell) -> Outcome {
    let swatch = Swatch::from_fn(Format::I8, 256, 1, |at| at as u8);
    let texture = swatch.texture()?;
    let mut surface = Surface::new(64, 8);
    let near = |y| Vertex {
        inv_w: 0.4,
        ..Vertex::at(0.0, y)
    };
    let far = |y| Vertex {
        inv_w: 0.1,
        s: 256.0,
        ..Vertex::at(64.0, y)
    };
    draw(shell, &surface, |rdpq| {
        rdpq.mode_persp(true);
        rdpq.tex_upload(&texture, TexParms::default())
            .expect("it fits TMEM");
        rdpq.triangle(&[near(0.0), far(0.0), far(8.0)]);
        rdpq.triangle(&[near(0.0), near(8.0), far(8.0)]);
    });
    compare("wall", &mut surface, 1, &|x, _| {
        Some([(256 * (2 * x + 1) / (512 - 3 * (2 * x + 1))) as u8; 3])
    })
}

/// A slope from near to far, then rectangles at single depths: one writes, one only compares.
pub fn depth(shell: &mut Shell) -> Outcome {
    let (mut surface, depths) = (Surface::new(64, 16), Surface::<Depth16>::new(64, 16));
    let corner = |x: f32, y| Vertex {
        z: x / 64.0,
        ..Vertex::at(x, y)
    };
    draw(shell, &surface, |rdpq| {
        rdpq.set_z_image(&depths);
        rdpq.clear_z();
        rdpq.mode_zbuf(true, true);
        rdpq.mode_combiner(Combiner::FLAT);
        rdpq.set_prim_color(RED);
        rdpq.triangle(&[corner(0.0, 0.0), corner(64.0, 0.0), corner(64.0, 12.0)]);
        rdpq.triangle(&[corner(0.0, 0.0), corner(0.0, 12.0), corner(64.0, 12.0)]);
        for (color, depth, update, top) in [
            (BLUE, 0.5, false, 0),
            (GREEN, 0.75, true, 4),
            (RED, 0.8, true, 8),
        ] {
            rdpq.mode_zbuf(true, update);
            rdpq.set_prim_color(color);
            rdpq.set_prim_depth(depth);
            rdpq.fill_rectangle(0, top, 64, 16);
        }
    });
    compare("depth", &mut surface, 0, &|x, y| {
        Some(rgb(match (x, y) {
            (48.., 4..) | (_, 12..) => GREEN,
            (32.., _) => BLUE,
            _ => RED,
        }))
    })
}
