//! The vertex and parameter registers, fixed and float.

use super::Chip;
use crate::reg::FbiInit3;
use crate::{Gradient, Triangle, fixed, reg};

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

impl Chip {
    /// Takes the commonest kind of write, a parameter for all chips, if this is one.
    /// Inlined so that a constant address leaves only the conversion and the store. For any other
    /// address it is still short, and reads no table that could evict the triangle from the cache.
    #[inline(always)]
    pub(super) fn write_common(&mut self, address: u32, data: u32) -> bool {
        let taken = address & !(reg::REMAPPED | 0xFF) == 0 && is_parameter(address & 0xFF);
        if taken {
            self.write_parameter(address, data, Chips::ALL);
        }
        taken
    }

    #[inline(never)]
    pub(super) fn write_selected(&mut self, address: u32, data: u32, chips: Chips) {
        self.write_parameter(address, data, chips);
    }

    #[inline(always)]
    fn write_parameter(&mut self, address: u32, data: u32, chips: Chips) {
        let (is_float, word) = (address & reg::FLOAT != 0, address >> 2 & 31);
        let Some(index) = word.checked_sub(reg::START_R / 4) else {
            if chips.fbi {
                let coordinates = bytemuck::cast_mut::<_, [i16; 6]>(&mut self.triangle.vertices);
                if let Some(coordinate) = coordinates.get_mut(word.wrapping_sub(2) as usize) {
                    *coordinate = narrow(data, is_float, 4) as i16;
                }
            }
            return;
        };
        // The remapped order keeps each parameter's start and steps together.
        let is_remapped = address & reg::REMAPPED != 0 && self.registers.get::<FbiInit3>().remap();
        let (parameter, part) = if is_remapped {
            // This divides by three, for so small a number.
            let parameter = (index * 11) >> 5;
            (parameter, index - 3 * parameter)
        } else {
            (index % 8, index / 8)
        };
        self.triangle.write(parameter, part, data, is_float, chips);
    }
}

#[inline(always)]
fn narrow(data: u32, is_float: bool, fraction: u32) -> i32 {
    if is_float {
        fixed::truncate(data, fraction, 31) as i32
    } else {
        data as i32
    }
}

impl<T> Gradient<T> {
    #[inline(always)]
    fn part(&mut self, part: u32) -> &mut T {
        match part {
            0 => &mut self.start,
            1 => &mut self.dx,
            _ => &mut self.dy,
        }
    }
}

impl Triangle {
    /// The parameters are R, G, B, Z, A, S, T and W; the parts are the start and the two steps.
    #[inline(always)]
    fn write(&mut self, parameter: u32, part: u32, data: u32, is_float: bool, chips: Chips) {
        const Z: u32 = 3;
        const S: u32 = 5;
        const W: u32 = 7;
        if parameter < S {
            let value = narrow(data, is_float, 12);
            // A colour keeps its low 24 bits.
            let (gradient, value) = match self.rgb.get_mut(parameter as usize) {
                Some(channel) => (channel, value << 8 >> 8),
                None if parameter == Z => (&mut self.z, value),
                None => (&mut self.alpha, value << 8 >> 8),
            };
            if chips.fbi {
                *gradient.part(part) = value;
            }
            return;
        }
        let value = if is_float {
            fixed::truncate(data, 32, 63)
        } else {
            i64::from(data as i32) << if parameter == W { 2 } else { 14 }
        };
        let gradient = match parameter {
            S => &mut self.s,
            W => {
                if chips.fbi {
                    *self.w.part(part) = value;
                }
                &mut self.texture_w
            }
            _ => &mut self.t,
        };
        if chips.tmu {
            *gradient.part(part) = value;
        }
    }
}
