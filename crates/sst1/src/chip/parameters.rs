//! The vertex and parameter registers, fixed and float.

use super::Chip;
use crate::reg::FbiInit3;
use crate::{Triangle, fixed, reg};

/// The chips that a write reaches.
#[derive(Clone, Copy)]
pub struct Chips {
    pub fbi: bool,
    pub tmu: bool,
}

impl Chips {
    const ALL: Self = Self {
        fbi: true,
        tmu: true,
    };

    #[inline]
    pub fn selected_by(address: u32) -> Self {
        match address & 0x3C00 {
            0 => Self::ALL,
            select => Self {
                fbi: select & reg::FBI != 0,
                tmu: select & reg::TMU0 != 0,
            },
        }
    }

    /// Whether one of them has `register`, which is no parameter.
    #[inline]
    pub fn have(self, register: u32) -> bool {
        if register < reg::TEXTURE_MODE {
            self.fbi
        } else {
            self.tmu
        }
    }
}

/// Whether `register` is one of those here.
#[inline]
pub fn is_parameter(register: u32) -> bool {
    register < reg::FTRIANGLE_CMD && register & !reg::FLOAT >= reg::VERTEX_AX
}

/// How a write to one of these registers is converted, and where it goes.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Parameter {
    /// The fixed-point register's usual address, over four. Zero if there is no such parameter.
    index: u8,
    /// The fraction bits that it is kept with, and the bits of magnitude that a float saturates at.
    fraction: u8,
    magnitude: u8,
    /// The fraction bits that a fixed-point write lacks.
    shift: u8,
}

/// By address, in the usual order and then in the remapped one, which keeps each parameter's start
/// and steps together. A table keeps the code for an address that is not constant small.
const PARAMETERS: &[Parameter; 64] = &{
    let mut table = [Parameter {
        index: 0,
        fraction: 0,
        magnitude: 0,
        shift: 0,
    }; 64];
    let mut place = 0;
    while place < table.len() {
        let index = match place {
            40.. => 8 + (place - 40) / 3 + (place - 40) % 3 * 8,
            _ => place % 32,
        };
        let (fraction, magnitude, shift) = match (index / 8, index % 8) {
            (0, _) => (4, 31, 0),
            (_, ..5) => (12, 31, 0),
            (_, 5 | 6) => (32, 63, 14),
            _ => (32, 63, 2),
        };
        let index = if index < 2 { 0 } else { index as u8 };
        table[place] = Parameter {
            index,
            fraction,
            magnitude,
            shift,
        };
        place += 1;
    }
    table
};

impl Chip {
    /// Takes the commonest kind of write, a parameter for all chips, if this is one.
    /// Inlined so that a constant address leaves only the conversion and the store.
    #[inline(always)]
    pub(super) fn write_common(&mut self, address: u32, data: u32) -> bool {
        address & !(reg::REMAPPED | 0xFF) == 0 && self.write_parameter(address, data, Chips::ALL)
    }

    #[inline(never)]
    pub(super) fn write_selected(&mut self, address: u32, data: u32, chips: Chips) {
        self.write_parameter(address, data, chips);
    }

    #[inline(always)]
    fn write_parameter(&mut self, address: u32, data: u32, chips: Chips) -> bool {
        let remap = u32::from(self.registers.get::<FbiInit3>().remap());
        let place = (address / reg::REMAPPED & remap) * 32 + (address >> 2 & 31);
        let parameter = &PARAMETERS[place as usize];
        let value = if address & reg::FLOAT != 0 {
            fixed::truncate(data, parameter.fraction.into(), parameter.magnitude.into())
        } else {
            i64::from(data as i32) << (parameter.shift & 63)
        };
        self.triangle.store(parameter.index, value, chips)
    }
}

impl Triangle {
    /// Whether `index` names a parameter.
    #[inline(always)]
    fn store(&mut self, index: u8, value: i64, Chips { fbi, tmu }: Chips) -> bool {
        // A colour keeps its low 24 bits.
        let color = (value as i32) << 8 >> 8;
        macro_rules! store {
            ($($first:literal $part:ident,)*) => {
                match index & 31 {
                    0 | 1 => return false,
                    2 if fbi => self.vertices[0].x = value as i16,
                    3 if fbi => self.vertices[0].y = value as i16,
                    4 if fbi => self.vertices[1].x = value as i16,
                    5 if fbi => self.vertices[1].y = value as i16,
                    6 if fbi => self.vertices[2].x = value as i16,
                    7 if fbi => self.vertices[2].y = value as i16,
                    $(
                        index if index == $first && fbi => self.rgb[0].$part = color,
                        index if index == $first + 1 && fbi => self.rgb[1].$part = color,
                        index if index == $first + 2 && fbi => self.rgb[2].$part = color,
                        index if index == $first + 3 && fbi => self.z.$part = value as i32,
                        index if index == $first + 4 && fbi => self.alpha.$part = color,
                        index if index == $first + 5 && tmu => self.s.$part = value,
                        index if index == $first + 6 && tmu => self.t.$part = value,
                        index if index == $first + 7 => {
                            if fbi {
                                self.w.$part = value;
                            }
                            if tmu {
                                self.texture_w.$part = value;
                            }
                        }
                    )*
                    _ => {}
                }
            };
        }
        store!(8 start, 16 dx, 24 dy,);
        true
    }
}
