//! Triangles that share edges.

use fastrand::Rng;
use rdpq::{Combiner, Filter, Format, TexParms, Vertex, triangle_bounds};

use crate::model::{Picture, SCREEN, between, blank};

#[test]
fn a_fan_covers_each_pixel_once_however_far_it_reaches() {
    let mut random = Rng::with_seed(3);
    for reach in [400.0, 3000.0, 1e5, 1e9].repeat(50) {
        let snap = [1.0, 2.0, 1024.0][random.usize(..3)];
        let snapped =
            |x: f32, y: f32| Vertex::at((x * snap).round() / snap, (y * snap).round() / snap);
        let hub = snapped(
            between(&mut random, -20.0, 180.0),
            between(&mut random, -20.0, 140.0),
        );
        let rim: Vec<Vertex> = (0..12)
            .map(|spoke| {
                let jitter = if random.bool() {
                    0.0
                } else {
                    random.f32() * 0.9
                };
                let (sin, cos) = ((spoke as f32 + jitter) * std::f32::consts::TAU / 12.0).sin_cos();
                snapped(hub.x + reach * cos, hub.y + reach * sin)
            })
            .collect();
        let picture = Picture::of(|rdpq| {
            rdpq.mode_combiner(Combiner::SHADE);
            for spoke in 0..12 {
                let mut triangle = [hub, rim[spoke], rim[(spoke + 1) % 12]];
                random.shuffle(&mut triangle);
                rdpq.triangle(&triangle);
            }
        });
        for (x, y, pixel) in picture.pixels() {
            assert_eq!(
                pixel.times, 1,
                "at ({x},{y}) with a reach of {reach} from {hub:?}"
            );
        }
    }
}

#[test]
fn texture_coordinates_follow_the_vertices_and_bounds_hold() {
    let mut random = Rng::with_seed(4);
    let mut drawn = 0;
    for _ in 0..300 {
        let under = |x: f32, y: f32| [30.0 + x / 16.0 - y / 32.0, 30.0 + y / 20.0];
        let reach = [30.0, 300.0][random.usize(..2)];
        let triangle = [(); 3].map(|()| {
            let [x, y] = [80.0, 60.0].map(|centre| centre + between(&mut random, -reach, reach));
            let [s, t] = under(x, y);
            Vertex {
                s,
                t,
                ..Vertex::at(x, y)
            }
        });
        let picture = Picture::of(|rdpq| {
            rdpq.mode_filter(Filter::Bilinear);
            rdpq.tex_upload(&blank(Format::I8, 64, 64), TexParms::default())
                .unwrap();
            rdpq.triangle(&triangle);
        });
        picture.assert_within(triangle_bounds(&triangle, SCREEN));
        for (x, y, pixel) in picture.pixels().filter(|(_, _, pixel)| pixel.times > 0) {
            let expected = under(f32::from(x) + 0.5, f32::from(y) + 0.5);
            let is_close =
                |axis: usize| (pixel.sample[axis] - f64::from(expected[axis])).abs() < 0.03;
            assert!(is_close(0) && is_close(1), "at ({x},{y}) of {triangle:?}");
            drawn += 1;
        }
    }
    assert!(drawn > 100_000);
}
