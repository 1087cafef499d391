//! Which pixels a stream draws, and where each samples the texture. Every stream is validated.

use rcp::{Aligned, Job, Rect, Rgba16, Surface};
use rdpq::validator::Validator;
use rdpq::{Format, Rdpq, Texture};

pub const SCREEN: Rect = Rect::new(0, 0, 160, 120);

/// A texture whose texels do not matter.
pub fn blank(format: Format, width: u16, height: u16) -> Texture<'static> {
    static TEXELS: &Aligned<[u8]> = &Aligned([0; 1 << 18]);
    static PALETTE: &Aligned<[u8]> = &Aligned([0; 32]);
    match format.palette_len() {
        0 => Texture::from_static(format, width, height, TEXELS),
        _ => Texture::from_static_indexed(format, width, height, TEXELS, PALETTE),
    }
}

pub fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + random.f32() * (high - low)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pixel {
    pub times: u32,
    /// In texels of the whole image, after the tile's clamp.
    pub sample: [f64; 2],
}

#[derive(Default)]
pub struct Picture {
    pixels: Vec<Pixel>,
    pub opcodes: Vec<u8>,
    scissor: [i64; 4],
    fill_mode: bool,
    bilinear: bool,
    /// Where the last load starts, in what it moves.
    loaded: [i64; 2],
    four_bits: bool,
    last_texel: [i64; 2],
}

fn field(word: u64, low: u32, len: u32) -> i64 {
    (word >> low & ((1 << len) - 1)) as i64
}

fn signed(word: u64, low: u32, len: u32) -> i64 {
    field(word, low, len) << (64 - len) >> (64 - len)
}

impl Picture {
    pub fn of(draw: impl FnOnce(&mut Rdpq)) -> Self {
        let screen = Surface::<Rgba16>::new(SCREEN.width, SCREEN.height);
        let mut job = Job::new();
        draw(&mut Rdpq::attach(&mut job, &screen));
        let workload = Validator::new()
            .check(job.commands())
            .into_result()
            .unwrap();

        let mut picture = Self {
            pixels: vec![Pixel::default(); usize::from(SCREEN.width * SCREEN.height)],
            ..Self::default()
        };
        let mut words = &job.commands().rdp[..];
        while !words.is_empty() {
            words = &words[picture.run(words)..];
        }
        assert_eq!(
            workload.pixels(),
            picture.pixels.iter().map(|p| u64::from(p.times)).sum()
        );
        picture
    }

    pub fn pixels(&self) -> impl Iterator<Item = (u16, u16, Pixel)> {
        let place = |(at, &pixel)| (at % SCREEN.width, at / SCREEN.width, pixel);
        (0..).zip(&self.pixels).map(place)
    }

    pub fn assert_within(&self, area: Rect) {
        for (x, y, _) in self.pixels().filter(|(_, _, pixel)| pixel.times > 0) {
            let inside =
                x >= area.x && y >= area.y && area.right() > x.into() && area.bottom() > y.into();
            assert!(inside, "({x},{y}) is outside {area:?}");
        }
    }

    pub fn count(&self, opcode: u8) -> usize {
        self.opcodes
            .iter()
            .filter(|&&other| other == opcode)
            .count()
    }

    /// Runs one command and tells its length.
    fn run(&mut self, words: &[u64]) -> usize {
        let (word, opcode) = (words[0], (words[0] >> 56) as u8);
        let corner = |low| [field(word, low + 12, 12), field(word, low, 12)].map(|at| at / 4);
        self.opcodes.push(opcode);
        match opcode {
            0x08..=0x0F => return self.triangle(opcode, words),
            0x24 => {
                let ([x1, y1], [x0, y0]) = (corner(32), corner(0));
                let [s, t, ds, dt] = [48, 32, 16, 0].map(|low| signed(words[1], low, 16));
                for y in y0..y1 {
                    self.span(y, x0, x1, |x| {
                        [s + (((x - x0) * ds) >> 5), t + (((y - y0) * dt) >> 5)]
                    });
                }
                return 2;
            }
            0x36 => {
                let ([x1, y1], [x0, y0], more) = (corner(32), corner(0), i64::from(self.fill_mode));
                (y0..y1 + more).for_each(|y| self.span(y, x0, x1 + more, |_| [0; 2]));
            }
            // Tile 5 only mends the left edge of what was just loaded.
            0x34 | 0x35 if field(word, 24, 3) == 5 => {}
            0x2D => self.scissor = [44, 32, 12, 0].map(|low| (field(word, low, 12) + 3) / 4),
            0x2F => {
                (self.fill_mode, self.bilinear) = (field(word, 52, 2) == 3, field(word, 45, 1) == 1)
            }
            0x32 => self.last_texel = corner(0),
            0x34 => self.loaded = corner(32),
            0x35 => self.four_bits = field(word, 51, 2) == 0,
            _ => {}
        }
        1
    }

    fn triangle(&mut self, opcode: u8, words: &[u64]) -> usize {
        let [end, middle, start] = [32, 16, 0].map(|low| signed(words[0], low, 14) / 4);
        let texture_at = 4 + 2 * usize::from(opcode & 4);
        let edge = |word: u64, rows: i64| {
            let at = |quarters| signed(word, 32, 32) + (signed(word, 0, 32) >> 2 & !1) * quarters;
            // The walker also visits the row's last quarter.
            assert!(at(4 * rows + 3).abs() < 2048 << 16, "an edge wraps");
            at(4 * rows)
        };
        for y in start..end {
            let major = edge(words[2], y - start);
            let minor = if y < middle {
                edge(words[3], y - start)
            } else {
                edge(words[1], y - middle)
            };
            let (left, right) = if field(words[0], 55, 1) == 1 {
                (major, minor)
            } else {
                (minor, major)
            };
            let coordinate = |x: i64, low| {
                let block = &words[texture_at..];
                let value =
                    |at: usize| signed(block[at], low, 16) << 16 | field(block[at + 2], low, 16);
                let sum =
                    value(0) + value(4) * (y - start) + ((value(1) * ((x << 16) - major)) >> 16);
                i64::from((sum >> 16) as i16)
            };
            self.span(
                y,
                (left + 0xFFFF) >> 16,
                (right + 0xFFFF) >> 16,
                |x| match opcode & 2 {
                    0 => [0; 2],
                    _ => [coordinate(x, 48), coordinate(x, 32)],
                },
            );
        }
        texture_at + 4 * usize::from(opcode & 2) + 2 * usize::from(opcode & 1)
    }

    /// `coordinates` count 1/32 texel.
    fn span(&mut self, y: i64, left: i64, right: i64, coordinates: impl Fn(i64) -> [i64; 2]) {
        let [x0, y0, x1, y1] = self.scissor;
        assert!(x1 <= SCREEN.width.into() && y1 <= SCREEN.height.into());
        let origin = [self.loaded[0] << u8::from(self.four_bits), self.loaded[1]];
        for x in (left.max(x0)..right.min(x1)).filter(|_| (y0..y1).contains(&y)) {
            let (spare, centre) = if self.bilinear { (0, 16) } else { (31, 0) };
            let pixel = &mut self.pixels[(y * i64::from(SCREEN.width) + x) as usize];
            pixel.times += 1;
            pixel.sample = std::array::from_fn(|axis| {
                let clamped = coordinates(x)[axis].clamp(0, self.last_texel[axis] * 32 + spare);
                origin[axis] as f64 + (clamped + centre) as f64 / 32.0
            });
        }
    }
}
