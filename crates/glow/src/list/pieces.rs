//! Cutting a sprite into parallelograms that the engine can draw.
//!
//! A sprite is cut along its texture's rows and columns: where the texture does not fit TMEM, where
//! it leaves the surface, and along a long diagonal, whose bounds would claim the whole screen.
//! Each cut is rounded once and serves both of its sides, so pieces leave no gap and share no pixel.

use rcp::Rect;
use rdpq::{Filter, Texture};
use rsp::sprites::{Corner, Shape};

use super::material::tmem_words;
use super::{Frame, Paint, Shapes, excess, narrow};
use crate::math::nearest;
use crate::raster::{Pair, parallelogram_bounds};

/// A piece is never cut lower than this, or the overlaps would be most of what is loaded.
const LEAST_ROWS: u16 = 8;
/// Coordinates in TMEM have ten whole bits, and their differences must fit those too.
const MOST_COLUMNS: u16 = 512;
/// Bounds that waste this many pixels, beyond as many as the sprite has, are worth cutting down.
const WASTE_WORTH_CUTTING: i32 = 6144;
/// A diagonal's segments reach this far along its lesser direction, in sixteenths of a pixel.
const SEGMENT: f64 = 384.0;

/// Whether a parallelogram with these sides, in sixteenths, is within the engine's reach and does
/// not leave most of its bounds empty.
#[inline]
pub fn needs_no_cut((ax, ay): Pair<i32>, (bx, by): Pair<i32>) -> bool {
    excess(ax, 14) | excess(ay, 14) | excess(bx, 14) | excess(by, 14) == 0
        && (ax * ay).abs() + (bx * by).abs()
            <= (ax * by - ay * bx).abs() + 256 * WASTE_WORTH_CUTTING
}

/// How one direction of a texture is divided.
#[derive(Clone, Copy)]
struct Bands {
    texels: u16,
    count: u16,
    /// From one band's first texel to the next one's.
    pitch: u16,
    /// Filtered neighbours share a texel and meet at its centre, where it alone counts.
    overlap: u16,
}

impl Bands {
    #[inline]
    fn new(texels: u16, most: u16, filter: Filter) -> Self {
        let overlap = u16::from(texels > most && filter == Filter::Bilinear);
        let pitch = most - overlap;
        let count = if texels > most {
            (texels - overlap).div_ceil(pitch)
        } else {
            1
        };
        Self {
            texels,
            count,
            pitch,
            overlap,
        }
    }

    /// A band's first texel, and how many it has.
    #[inline]
    fn texels(self, band: u16) -> (u16, u16) {
        let first = band * self.pitch;
        (first, (self.pitch + self.overlap).min(self.texels - first))
    }

    /// The coordinate up to which a band draws, in 32nds of a texel.
    fn end(self, band: u16) -> f64 {
        f64::from(match band + 1 < self.count {
            true => 32 * (band + 1) * self.pitch + 16 * self.overlap,
            false => 32 * self.texels,
        })
    }
}

/// A texture as a grid of pieces that fit TMEM: its columns and its rows.
#[derive(Clone, Copy)]
pub struct Pieces([Bands; 2]);

impl Pieces {
    #[inline]
    pub fn new(texture: &Texture, filter: Filter) -> Self {
        let (format, width) = (texture.format(), texture.width());
        let (line, words) = tmem_words(format, width + u16::from(texture.starts_inside_byte()));
        let fits = u32::from(line) * u32::from(texture.height()) <= words.into();
        let (columns, rows) = if width <= MOST_COLUMNS && fits {
            (width, texture.height())
        } else if width <= MOST_COLUMNS && line * LEAST_ROWS <= words {
            (width, words / line)
        } else {
            // One texel is spare for a piece that starts in the middle of a byte.
            let longest = words / LEAST_ROWS * (64 / format.bits().min(16) as u16);
            (longest.min(MOST_COLUMNS) - 1, LEAST_ROWS)
        };
        Self([
            Bands::new(width, columns, filter),
            Bands::new(texture.height(), rows, filter),
        ])
    }

    #[inline]
    pub fn count(self) -> u16 {
        self.0[0].count * self.0[1].count
    }

    #[inline]
    pub fn area(self, piece: u16) -> Rect {
        let [columns, rows] = self.0;
        let (x, width) = columns.texels(piece % columns.count);
        let (y, height) = rows.texels(piece / columns.count);
        Rect::new(x, y, width, height)
    }
}

/// The cuts along one direction of a sprite, in 32nds of a texel.
#[derive(Clone, Copy)]
struct Cuts {
    bands: Bands,
    /// The sixteenths of a pixel that one 32nd spans.
    step: [f64; 2],
    /// The part that is in sight.
    first: f64,
    end: f64,
    longest: f64,
    /// Up to here the sprite is drawn at this one coordinate, its first texel's centre, as TMEM
    /// holds a column of the neighbouring frame before it. It is 0 for most textures.
    margin: f64,
    /// Where the next span starts, and its band.
    at: f64,
    band: u16,
}

/// What lies between two cuts.
#[derive(Clone, Copy)]
struct Span {
    band: u16,
    /// Its start from the first cut, and its length, in sixteenths of a pixel.
    start: [i32; 2],
    side: [i32; 2],
    texels: [i32; 2],
}

impl Iterator for Cuts {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let from = self.at;
        if from >= self.end {
            return None;
        }
        while self.bands.end(self.band) <= from {
            self.band += 1;
        }
        let least = |a: f64, b: f64| if a < b { a } else { b };
        let limit = if from < self.margin {
            self.margin
        } else {
            from + self.longest
        };
        self.at = least(least(limit, self.end), self.bands.end(self.band));
        let place = |at: f64| self.step.map(|step| nearest((at - self.first) * step));
        let (start, end) = (place(from), place(self.at));
        Some(Span {
            band: self.band,
            start,
            side: [0, 1].map(|axis| end[axis].wrapping_sub(start[axis])),
            texels: [from, self.at]
                .map(|at| nearest(if at < self.margin { self.margin } else { at })),
        })
    }
}

impl<'a> Shapes<'a> {
    #[inline(never)]
    #[rcp::hot(sprite, 5)]
    pub(super) fn cut(
        &mut self,
        texture: &'a Texture<'a>,
        filter: Filter,
        (color, depth): Paint,
        frame: &Frame,
    ) {
        let [corner, a, b] = frame.map(|(x, y)| [x, y].map(|at| f64::from(16.0 * at)));
        let area = a[0] * b[1] - a[1] * b[0];
        if area.abs() < 0.25 || texture.width() == 0 || texture.height() == 0 {
            return;
        }
        let waste = (a[0] * a[1]).abs() + (b[0] * b[1]).abs();
        let is_slender = waste > area.abs() + f64::from(256 * WASTE_WORTH_CUTTING);
        let half = self.raster.size.map(|side| f64::from(8 * side));
        let middle = [half[0] - corner[0], half[1] - corner[1]];
        let Pieces(bands) = Pieces::new(texture, filter);
        // `normal` is the other side turned a quarter: along it, only this coordinate changes.
        let cuts = |bands: Bands, side: [f64; 2], normal: [f64; 2], margin: f64| {
            let length = f64::from(32 * i32::from(bands.texels));
            let step = side.map(|side| side / length);
            let [across, down] = step.map(f64::abs);
            let per_area = length / area;
            let centre = (middle[0] * normal[0] + middle[1] * normal[1]) * per_area;
            let reach = (half[0] * normal[0].abs() + half[1] * normal[1].abs()) * per_area.abs();
            // Cuts lie on whole 32nds, the RDP's own steps, unless those span over 64 pixels.
            let cut = |at: f64, outwards: f64| {
                let at = (at + outwards * f64::from(u8::from(across + down <= 1024.0)))
                    .clamp(0.0, length);
                if across + down <= 1024.0 {
                    f64::from(nearest(at))
                } else {
                    at
                }
            };
            let (first, lesser) = (
                cut(centre - reach, -0.5),
                if across < down { across } else { down },
            );
            let is_cut = is_slender && lesser * length > SEGMENT && lesser < SEGMENT;
            Cuts {
                bands,
                step,
                first,
                end: cut(centre + reach, 0.5),
                longest: if is_cut {
                    f64::from(nearest(SEGMENT / lesser))
                } else {
                    length
                },
                margin,
                at: first,
                band: 0,
            }
        };
        let margin = if texture.starts_inside_byte() {
            16.0
        } else {
            0.0
        };
        let columns = cuts(bands[0], a, [b[1], -b[0]], margin);
        let rows = cuts(bands[1], b, [-a[1], a[0]], 0.0);
        if columns.first >= columns.end || rows.first >= rows.end {
            return;
        }
        let origin = [0, 1].map(|axis| {
            nearest(
                corner[axis] + columns.first * columns.step[axis] + rows.first * rows.step[axis],
            )
        });

        let first = self.find(Some(texture), filter, false);
        for row in rows {
            for column in columns {
                let at = [0, 1].map(|axis| {
                    origin[axis]
                        .wrapping_add(column.start[axis])
                        .wrapping_add(row.start[axis])
                });
                let (a, b) = (column.side, row.side);
                let all = |measure: &dyn Fn(usize) -> i32| measure(0) | measure(1) == 0;
                let is_in_range =
                    all(&|axis| excess(at[axis], 16) | excess(a[axis], 16) | excess(b[axis], 16))
                        && all(&|axis| {
                            let (at, a, b) = (at[axis], a[axis], b[axis]);
                            excess(at + a, 16) | excess(at + b, 16) | excess(at + a + b, 16)
                        });
                let [at, a, b] = [at.into(), a.into(), b.into()];
                if is_in_range
                    && let bounds = parallelogram_bounds(at, a, b)
                    && self.raster.shows(bounds)
                {
                    let index = first + usize::from(row.band * bands[0].count + column.band);
                    let [s, t] = self.entries[index].material.offset();
                    let corner = Corner {
                        color,
                        position: narrow(at),
                        texel: narrow((column.texels[0] + s, row.texels[0] + t)),
                        depth,
                    };
                    let texels = [column, row].map(|span| (span.texels[1] - span.texels[0]) as i16);
                    let shape = Shape::parallelogram(corner, [narrow(a), narrow(b)], texels);
                    self.add(index, bounds, shape.partial());
                }
            }
        }
    }
}
