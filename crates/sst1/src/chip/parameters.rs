//! The vertex and parameter registers, fixed and float.

use crate::fixed;
use crate::{Gradient, Triangle, reg};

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
}

/// Whether `register` is one of those here.
#[inline]
pub fn is_parameter(register: u32) -> bool {
    register < reg::FTRIANGLE_CMD && register & !reg::FLOAT >= reg::VERTEX_AX
}

/// The usual address of a register named in the remapped order, which keeps each parameter's
/// start and steps together.
pub fn from_remapped(register: u32) -> u32 {
    match (register & !reg::FLOAT).checked_sub(reg::START_R) {
        Some(offset) => {
            register & reg::FLOAT | (reg::START_R + offset / 12 * 4 + offset / 4 % 3 * reg::D_DX)
        }
        None => register,
    }
}

impl<T> Gradient<T> {
    #[inline(always)]
    fn part(&mut self, register: u32) -> &mut T {
        match (register - reg::START_R) & (reg::D_DX | reg::D_DY) {
            0 => &mut self.start,
            reg::D_DX => &mut self.dx,
            _ => &mut self.dy,
        }
    }
}

impl Triangle {
    /// Takes the commonest kind of write, a parameter at its plain address, if this is one.
    /// Inlined so that a constant address leaves only the conversion and the store.
    #[inline(always)]
    pub(super) fn write_common(&mut self, address: u32, data: u32) -> bool {
        let taken = is_parameter(address);
        if taken {
            self.write(address & !3, data, Chips::ALL);
        }
        taken
    }

    #[inline(always)]
    pub(super) fn write(&mut self, register: u32, data: u32, chips: Chips) {
        let is_float = register & reg::FLOAT != 0;
        let narrow = |fraction| {
            if is_float {
                fixed::truncate(data, fraction, 31) as i32
            } else {
                data as i32
            }
        };
        let wide = |shift: u32| {
            if is_float {
                fixed::truncate(data, 32, 63)
            } else {
                i64::from(data as i32) << shift
            }
        };
        // A colour keeps its low 24 bits.
        let color = || narrow(12) << 8 >> 8;
        let index = register as usize >> 2 & 7;
        if register & !reg::FLOAT < reg::START_R {
            if chips.fbi {
                bytemuck::cast_mut::<_, [i16; 6]>(&mut self.vertices)[index - 2] = narrow(4) as i16;
            }
            return;
        }
        if index < 3 {
            if chips.fbi {
                *self.rgb[index].part(register) = color();
            }
            return;
        }
        match reg::START_R | register & 0x1C {
            reg::START_Z if chips.fbi => *self.z.part(register) = narrow(12),
            reg::START_A if chips.fbi => *self.alpha.part(register) = color(),
            reg::START_S if chips.tmu => *self.s.part(register) = wide(14),
            reg::START_T if chips.tmu => *self.t.part(register) = wide(14),
            reg::START_W => {
                let value = wide(2);
                if chips.fbi {
                    *self.w.part(register) = value;
                }
                if chips.tmu {
                    *self.texture_w.part(register) = value;
                }
            }
            _ => {}
        }
    }
}
