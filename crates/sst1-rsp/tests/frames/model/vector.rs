//! The vector unit, as far as the microcode uses it.

#[derive(Default)]
pub struct VectorUnit {
    pub registers: [[u16; 8]; 32],
    lanes: [Lane; 8],
}

#[derive(Clone, Copy, Default)]
struct Lane {
    /// 48 bits, sign-extended.
    accumulator: i64,
    carry: bool,
    chosen: bool,
}

impl VectorUnit {
    pub fn compute(&mut self, word: u32) {
        let field = |shift: u32| (word >> shift & 31) as usize;
        let element = field(21) & 15;
        // The lane's bits that the element replaces.
        let fixed = [0, 0, 1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7][element];
        let (s, t) = (self.registers[field(11)], self.registers[field(16)]);
        self.registers[field(6)] = std::array::from_fn(|lane| {
            let t = t[lane & !fixed | element & fixed];
            self.lanes[lane].compute(word & 63, element, s[lane], t)
        });
    }

    /// A load or a store with this `base` address.
    pub fn transfer(&mut self, word: u32, base: u32, dmem: &mut [u8]) {
        const PACKED: u32 = 6;
        let (kind, first) = (word >> 11 & 31, (word >> 7 & 15) as usize);
        assert!(
            kind <= 4 || kind == PACKED,
            "the model lacks instruction {word:08x}"
        );
        let size = if kind == PACKED { 8 } else { 1 << kind };
        let address = base.wrapping_add_signed(((word << 25) as i32 >> 25) * size as i32) as usize;
        assert!(
            size < 16 || address.is_multiple_of(16),
            "a whole vector is not aligned"
        );
        let register = &mut self.registers[(word >> 16 & 31) as usize];
        let mut bytes = register.map(u16::to_be_bytes);
        for index in 0..size {
            let stored = &mut dmem[(address + index) & 0xFFF];
            match (word >> 26, kind) {
                (0x32, PACKED) => bytes[index] = [*stored, 0],
                (0x32, _) => bytes.as_flattened_mut()[first + index] = *stored,
                _ => *stored = bytes.as_flattened()[first + index],
            }
        }
        *register = bytes.map(u16::from_be_bytes);
    }
}

impl Lane {
    fn compute(&mut self, operation: u32, element: usize, s: u16, t: u16) -> u16 {
        let (signed_s, signed_t) = (i64::from(s as i16), i64::from(t as i16));
        let (unsigned_s, unsigned_t) = (i64::from(s), i64::from(t));
        let saturate = |value: i64| value.clamp(-0x8000, 0x7FFF) as u16;
        let carry = i64::from(self.carry);
        let (low, result) = match operation {
            0x04..=0x07 | 0x0C..=0x0F => {
                let product = match operation & 3 {
                    0 => (unsigned_s * unsigned_t) >> 16,
                    1 => signed_s * unsigned_t,
                    2 => unsigned_s * signed_t,
                    _ => (signed_s * signed_t) << 16,
                };
                let sum = product + if operation < 8 { 0 } else { self.accumulator };
                self.accumulator = sum << 16 >> 16;
                return match (operation & 1, i32::try_from(self.accumulator)) {
                    (1, _) => saturate(self.accumulator >> 16),
                    (_, Ok(fits)) => fits as u16,
                    (_, Err(_)) => !(self.accumulator >> 63) as u16,
                };
            }
            0x09 => {
                self.accumulator += 2 * signed_s * signed_t;
                return match self.accumulator >> 16 {
                    0x8000.. => 0xFFFF,
                    whole => whole.max(0) as u16,
                };
            }
            0x1D => return (self.accumulator >> (16 * (10 - element))) as u16,
            0x10 | 0x11 => {
                let addend = signed_t + carry;
                let sum = signed_s + if operation == 0x10 { addend } else { -addend };
                (sum as u16, Some(saturate(sum)))
            }
            0x14 => (s.wrapping_add(t), None),
            0x20 | 0x21 | 0x23 | 0x27 => {
                self.chosen = match operation {
                    0x20 => signed_s < signed_t,
                    0x21 => s == t,
                    0x23 => signed_s >= signed_t,
                    _ => self.chosen,
                };
                (if self.chosen { s } else { t }, None)
            }
            0x28 => (s & t, None),
            0x2A => (s | t, None),
            0x2B => (!(s | t), None),
            0x2C => (s ^ t, None),
            _ => panic!("the model lacks vector operation {operation:02x}"),
        };
        if operation < 0x28 {
            self.carry = operation == 0x14 && s.checked_add(t).is_none();
        }
        self.accumulator = self.accumulator & !0xFFFF | i64::from(low);
        result.unwrap_or(low)
    }
}
