//! Seeded random traces, for testing one back end against another on any machine.
//!
//! ```
//! use sst1::random::{Modes, Random};
//! use sst1::{Plain, Sst1};
//!
//! let mut random = Random::new(7, 64, 48, Modes::Common);
//! let mut chip = Sst1::new(random.config(), Plain)?;
//! random.opening(&mut |address, data| chip.write(address, data));
//! random.batch(&mut |address, data| chip.write(address, data));
//! assert!(chip.counters().pixels_in > 0);
//! # Ok::<(), sst1::ConfigError>(())
//! ```

mod modes;
mod triangles;

use alloc::vec::Vec;

use crate::config::screen_writes;
use crate::reg::{Clip, FbzMode, FogWord, Format, Register, TextureMode};
use crate::trace::{Header, Record};
use crate::{Config, reg};

/// The bytes of texture memory that the opening fills with noise.
const NOISE_BYTES: u32 = 16 << 10;

/// Takes a 32-bit write: an address and its data.
pub type Sink<'a> = dyn FnMut(u32, u32) + 'a;

fn set(write: &mut Sink, register: impl Register) {
    let (address, data) = register.to_write();
    write(address, data);
}

/// Which render states to draw from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modes {
    /// What games use, with parameters mostly in range.
    Common,
    /// The same with some fields set to any value, and with wilder parameters.
    Any,
    /// The same with bits flipped in every mode register, so that hardly a state is a common one.
    Scrambled,
}

/// A source of legal register writes. A seed gives the same ones everywhere.
#[derive(Clone, Debug)]
pub struct Random {
    rng: fastrand::Rng,
    width: u16,
    height: u16,
    modes: Modes,
}

impl Random {
    /// For a screen of this size.
    pub fn new(seed: u64, width: u16, height: u16, modes: Modes) -> Self {
        Self {
            rng: fastrand::Rng::with_seed(seed),
            width,
            height,
            modes,
        }
    }

    /// A small card on which every texel is noise. Larger ones work too.
    pub fn config(&self) -> Config {
        Config::for_screen(self.width, self.height).with_texture_bytes(NOISE_BYTES as usize)
    }

    /// Sets the screen up, clears it, and fills the textures and tables.
    pub fn opening(&mut self, write: &mut Sink) {
        for (address, data) in screen_writes(self.width, self.height) {
            write(address, data);
        }
        set(
            write,
            FbzMode::ZERO.with_write_color(true).with_write_aux(true),
        );
        self.clear(write);
        self.texels(0..NOISE_BYTES / 4, write);
        self.tables(write);
    }

    /// Sets a render state and draws a few triangles to the front buffer. Now and then it first
    /// fills, or changes texels or tables.
    pub fn batch(&mut self, write: &mut Sink) {
        match self.below(32) {
            0 => self.tables(write),
            1 => {
                let first = self.below(NOISE_BYTES / 4 - 256);
                self.texels(first..first + 256, write);
            }
            2..=4 => self.clear(write),
            5 | 6 => {
                self.clip(write);
                write(reg::FASTFILL_CMD, 0);
            }
            _ => {}
        }
        self.fbi_state(write);
        self.tmu_state(write);
        for _ in 0..=self.below(6) {
            if self.one_in(4) {
                self.tmu_state(write);
            }
            self.triangle(write);
        }
    }

    /// A trace file: the opening and this many batches.
    pub fn trace(&mut self, batches: u32) -> Vec<u8> {
        let mut bytes = alloc::vec![0; Header::BYTES];
        let mut write = |address, data| bytes.extend(Record::Write(address, data).to_bytes());
        self.opening(&mut write);
        for _ in 0..batches {
            self.batch(&mut write);
        }
        let records = ((bytes.len() - Header::BYTES) / Record::BYTES) as u32;
        let header = Header {
            width: self.width,
            height: self.height,
            records,
        };
        bytes[..Header::BYTES].copy_from_slice(&header.to_bytes());
        bytes
    }

    fn clear(&mut self, write: &mut Sink) {
        write(reg::CLIP_LEFT_RIGHT, self.width.into());
        write(reg::CLIP_LOW_Y_HIGH_Y, self.height.into());
        write(reg::COLOR1, self.word());
        write(reg::ZA_COLOR, self.pick(&[0xFFFF, 0xFFFF, 0x8000, 0x00C0]));
        write(reg::FASTFILL_CMD, 0);
    }

    fn clip(&mut self, write: &mut Sink) {
        for (register, size) in [
            (reg::CLIP_LEFT_RIGHT, self.width),
            (reg::CLIP_LOW_Y_HIGH_Y, self.height),
        ] {
            let [before, after] = [(); 2].map(|()| self.below(u32::from(size) / 2 + 1) as u16);
            write(register, Clip::new(before..size - after).raw_value());
        }
    }

    /// Writes noise to these 32-bit words of texture memory, as level 0 of a 16-bit texture.
    fn texels(&mut self, words: core::ops::Range<u32>, write: &mut Sink) {
        set(write, TextureMode::ZERO.with_format(Format::Rgb565));
        write(reg::T_LOD, 0);
        write(reg::TEX_BASE_ADDR, 0);
        for word in words {
            // Black texels give the chroma key something to find.
            write(
                reg::TEXTURE + 4 * word,
                if self.one_in(8) { 0 } else { self.word() },
            );
        }
    }

    fn tables(&mut self, write: &mut Sink) {
        let smooth = !self.unusual();
        let mut factor = 0;
        for word in 0..32 {
            let rising = (0..2).fold(FogWord::ZERO, |word, half| {
                let (start, step) = (factor, (self.below(16) as u8).min(255 - factor));
                factor += step;
                word.with_factor(half, start).with_delta(half, 4 * step)
            });
            let data = if smooth {
                rising.raw_value()
            } else {
                self.word()
            };
            write(reg::FOG_TABLE + 4 * word, data);
        }
        for word in 0..24 {
            write(reg::NCC_TABLE0 + 4 * word, self.word() >> 1);
        }
        for index in 0..=255 {
            let (address, data) = reg::palette_write(index, self.word());
            write(address, data);
        }
    }

    fn word(&mut self) -> u32 {
        self.rng.u32(..)
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.rng.u32(..limit)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Whether to leave the common choices this time.
    fn unusual(&mut self) -> bool {
        self.modes != Modes::Common && self.one_in(6)
    }
}
