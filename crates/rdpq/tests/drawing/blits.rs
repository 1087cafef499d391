//! Blits against exact geometry.

use fastrand::Rng;
use rcp::Rect;
use rdpq::{Blit, Filter, Format, Quad, TexParms, Texture};

use crate::model::{Picture, SCREEN, between, blank};

#[derive(Debug)]
struct Case {
    format: Format,
    /// The part of a 256x256 sheet.
    frame: Rect,
    is_constant: bool,
    filter: Filter,
    at: [f32; 2],
    blit: Blit,
}

impl Case {
    fn random(random: &mut Rng) -> Self {
        let most = [8, 70, 250][random.usize(..3)];
        let (width, height) = (random.u16(1..most), random.u16(1..most));
        let mut scale = || match random.u8(..8) {
            0..=2 => 1.0,
            3 => -between(random, 0.2, 3.0),
            4 => between(random, 0.02, 0.3),
            5 => between(random, 3.0, 90.0),
            _ => between(random, 0.3, 3.0),
        };
        let (scale_x, scale_y) = (scale(), scale());
        Self {
            format: Format::ALL[random.usize(..9)],
            frame: Rect::new(random.u16(..6), random.u16(..6), width, height),
            is_constant: random.bool(),
            filter: [Filter::Point, Filter::Bilinear][random.usize(..2)],
            at: [between(random, -30.0, 190.0), between(random, -30.0, 150.0)],
            blit: Blit {
                cx: between(random, 0.0, width.into()),
                cy: between(random, 0.0, height.into()),
                scale_x,
                scale_y,
                theta: if random.bool() {
                    0.0
                } else {
                    between(random, -7.0, 7.0)
                },
                flip_x: random.bool(),
                flip_y: random.bool(),
            },
        }
    }

    /// The place in the frame that lies under a pixel's centre.
    fn texel_under(&self, x: u16, y: u16) -> [f64; 2] {
        let Blit {
            cx,
            cy,
            scale_x,
            scale_y,
            theta,
            flip_x,
            flip_y,
        } = self.blit;
        let from_pivot = |pixel: u16, pivot: f32| f64::from(pixel) + 0.5 - f64::from(pivot);
        let (x, y) = (from_pivot(x, self.at[0]), from_pivot(y, self.at[1]));
        let (sin, cos) = f64::from(theta).sin_cos();
        let undo = |along: f64, scale: f32, pivot: f32, flip: bool, size: u16| {
            let texel = along / f64::from(scale) + f64::from(pivot);
            if flip { f64::from(size) - texel } else { texel }
        };
        [
            undo(x * cos - y * sin, scale_x, cx, flip_x, self.frame.width),
            undo(x * sin + y * cos, scale_y, cy, flip_y, self.frame.height),
        ]
    }

    fn quad(&self) -> Quad {
        Quad::new(
            self.frame.width,
            self.frame.height,
            self.at[0],
            self.at[1],
            &self.blit,
        )
        .unwrap()
    }

    fn draw(&self, piecewise: bool) -> Picture {
        let mut sheet = blank(self.format, 256, 256);
        if !self.is_constant {
            let kept = sheet.storage();
            let stride = kept.stride_bytes.into();
            sheet = Texture::new(self.format, 256, 256, stride, kept.texels, kept.palette).unwrap();
        }
        let texture = sheet.sub(self.frame);
        Picture::of(|rdpq| {
            rdpq.mode_filter(self.filter);
            match piecewise {
                true => (0..=texture.piece_count(self.filter))
                    .for_each(|piece| rdpq.tex_blit_piece(&texture, &self.quad(), piece)),
                false => rdpq.tex_blit(&texture, self.at[0], self.at[1], &self.blit),
            }
        })
    }

    fn check(&self) -> usize {
        let picture = self.draw(false);
        picture.assert_within(self.quad().bounds(SCREEN));
        let size = [self.frame.width, self.frame.height].map(f64::from);
        let origin = [self.frame.x, self.frame.y].map(f64::from);
        // Edges are true to 1/32 pixel.
        let slack =
            [self.blit.scale_x, self.blit.scale_y].map(|scale| 1.0 / 32.0 / f64::from(scale.abs()));
        for (x, y, pixel) in picture.pixels() {
            let texel = self.texel_under(x, y);
            let inside = |by: f64| {
                (0..2).all(|i| texel[i] > by * slack[i] && texel[i] < size[i] - by * slack[i])
            };
            let allowed = u32::from(inside(1.0))..=u32::from(inside(-1.0));
            assert!(
                allowed.contains(&pixel.times),
                "({x},{y}) drawn {} times: {self:?}",
                pixel.times
            );
            for axis in (0..2).filter(|_| pixel.times > 0) {
                let margin = if self.filter == Filter::Bilinear {
                    0.5
                } else {
                    0.0
                };
                let is_skewed = axis == 0 && self.format.bits() == 4 && self.frame.x % 2 == 1;
                // A constant frame's edge is repeated in TMEM, which this model does not follow.
                let low = if is_skewed && self.is_constant {
                    0.0
                } else {
                    margin
                };
                let expected = origin[axis] + texel[axis].clamp(low, size[axis] - margin);
                let error = (pixel.sample[axis] - expected).abs();
                assert!(
                    error <= 0.17 + slack[axis],
                    "({x},{y}) is {error} texels off: {self:?}"
                );
            }
        }
        picture.count(0x34)
    }
}

#[test]
fn each_pixel_inside_is_drawn_once_from_the_right_texel() {
    let mut random = Rng::with_seed(64);
    let loads: Vec<usize> = (0..1500)
        .map(|_| Case::random(&mut random).check())
        .collect();
    assert!(
        loads.iter().filter(|&&loads| loads > 3).count() > 100,
        "few textures were split"
    );
}

#[test]
fn pieces_add_up_to_the_whole() {
    let mut random = Rng::with_seed(65);
    for case in (0..200).map(|_| Case::random(&mut random)) {
        assert!(
            case.draw(true).pixels().eq(case.draw(false).pixels()),
            "{case:?}"
        );
    }
}

#[test]
fn an_unscaled_blit_samples_texel_centres() {
    for (filter, flip_x) in [
        (Filter::Point, false),
        (Filter::Bilinear, false),
        (Filter::Bilinear, true),
    ] {
        let picture = Picture::of(|rdpq| {
            rdpq.mode_filter(filter);
            rdpq.tex_blit(
                &blank(Format::Rgba32, 200, 200),
                -7.0,
                -9.0,
                &Blit {
                    flip_x,
                    ..Blit::DEFAULT
                },
            );
        });
        for (x, y, pixel) in picture.pixels() {
            let (s, t) = (f64::from(x) + 7.5, f64::from(y) + 9.5);
            assert_eq!(
                (pixel.times, pixel.sample),
                (1, [if flip_x { 200.0 - s } else { s }, t])
            );
        }
    }
}

#[test]
fn only_visible_pieces_are_loaded() {
    let loads = |x, theta| {
        let blit = Blit {
            theta,
            ..Blit::DEFAULT
        };
        Picture::of(|rdpq| rdpq.tex_blit(&blank(Format::I8, 64, 1024), x, 0.0, &blit)).count(0x34)
    };
    assert_eq!(
        [
            loads(0.0, 0.0),
            loads(0.0, 0.01),
            loads(160.0, 0.0),
            loads(-1e6, 0.5)
        ],
        [2, 2, 0, 0]
    );
}

#[test]
fn stamps_are_blits_whatever_comes_between() {
    let sheet = blank(Format::Ci4, 64, 64);
    let draw = |seed, stamping: bool| {
        let mut random = Rng::with_seed(seed);
        let (mut texture, mut size) = (sheet, [64 * 256; 2]);
        Picture::of(|rdpq| {
            rdpq.tex_upload(&texture, TexParms::default()).unwrap();
            for _ in 0..30 {
                match random.u8(..12) {
                    0 => size = [(); 2].map(|()| random.i32(-2000..30_000)),
                    1 => rdpq.mode_filter([Filter::Point, Filter::Bilinear][random.usize(..2)]),
                    2 => rdpq.tex_blit(&blank(Format::I8, 9, 9), 5.0, 5.0, &Blit::DEFAULT),
                    3 => rdpq.set_scissor(Rect::new(random.u16(..50), 3, 100, 100)),
                    4 => {
                        texture = sheet.sub(Rect::new(random.u16(..9), 2, random.u16(1..50), 30));
                        rdpq.tex_upload(&texture, TexParms::default()).unwrap();
                    }
                    _ => {}
                }
                let [x, y] = [(); 2].map(|()| random.i32(-20_000..45_000));
                match stamping {
                    true => rdpq.tex_stamp(x, y, size[0], size[1]),
                    false => {
                        rdpq.tex_blit_quad(&texture, &Quad::upright(x, y, x + size[0], y + size[1]))
                    }
                }
            }
        })
    };
    for seed in 0..100 {
        assert!(
            draw(seed, true).pixels().eq(draw(seed, false).pixels()),
            "seed {seed}"
        );
    }
}
