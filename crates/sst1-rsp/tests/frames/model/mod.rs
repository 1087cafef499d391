//! A model of the RSP that runs the real microcode on the host.
//!
//! Its DMA is as slow as it can be: a transfer ends only when the microcode waits for it, and what
//! it reads into is garbage until then. The RSP itself runs only while the CPU waits. A race that
//! an emulator would hide gives a wrong frame here, and DMA outside lent memory panics.

mod dma;
mod vector;

use dma::Dma;
use rcp::Program;
use sst1_rsp::Processor;
use vector::VectorUnit;

/// No wait in the tests takes this many instructions.
const PATIENCE: u32 = 200_000_000;

pub struct Model {
    /// DMEM, then IMEM.
    memory: Box<[u8; 0x2000]>,
    scalars: [u32; 32],
    vectors: VectorUnit,
    dma: Dma,
    /// The address of this instruction and of the next.
    pc: [u32; 2],
    halted: bool,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            memory: Box::new([0; 0x2000]),
            scalars: [0; 32],
            vectors: VectorUnit::default(),
            dma: Dma::default(),
            pc: [0, 4],
            halted: true,
        }
    }
}

impl Processor for Model {
    fn address(&mut self, bytes: *const [u8]) -> u32 {
        self.dma.lend(bytes.cast_mut().cast(), bytes.len(), false)
    }

    fn address_of_pixels(&mut self, pixels: *mut [u16]) -> u32 {
        self.dma.lend(
            pixels.cast(),
            2 * pixels.len(),
            cfg!(target_endian = "little"),
        )
    }

    unsafe fn start(&mut self, program: &'static Program, words: &[(u16, u32)]) {
        // Other microcode may have left anything.
        self.memory.fill(0xA5);
        self.scalars[1..].fill(0xA5A5_A5A5);
        self.vectors.registers = [[0xA5A5; 8]; 32];
        self.memory[..program.data.0.len()].copy_from_slice(&program.data.0);
        self.memory[0x1000..][..program.text.0.len()].copy_from_slice(&program.text.0);
        for &(offset, word) in words {
            self.memory[offset.into()..][..4].copy_from_slice(&word.to_be_bytes());
        }
        (self.pc, self.halted) = ([0, 4], false);
    }

    fn wait_until(&mut self, mut ready: impl FnMut() -> bool) {
        self.run(|_| ready());
    }

    fn stop(&mut self) {
        self.run(|model| model.halted);
        assert!(
            self.dma.is_idle(),
            "the microcode stopped during a transfer"
        );
    }
}

impl Model {
    fn run(&mut self, mut done: impl FnMut(&Self) -> bool) {
        for _ in 0..PATIENCE {
            if done(self) {
                return;
            }
            assert!(!self.halted, "the microcode stopped at {:03x}", self.pc[0]);
            self.step();
        }
        panic!("the microcode makes no progress at {:03x}", self.pc[0]);
    }

    fn step(&mut self) {
        let at = 0x1000 + (self.pc[0] as usize & 0xFFC);
        let word = u32::from_be_bytes(self.memory[at..][..4].try_into().unwrap());
        let next = self.pc[1];
        self.pc = [next, next + 4];
        let field = |shift: u32| (word >> shift & 31) as usize;
        let (s, t) = (self.scalars[field(21)], self.scalars[field(16)]);
        let (signed, unsigned) = (word as i16 as u32, word & 0xFFFF);
        let address = s.wrapping_add(signed);
        let dmem = &mut self.memory[..0x1000];
        let byte = |index: u32| (address.wrapping_add(index) & 0xFFF) as usize;
        let load =
            |bytes| (0..bytes).fold(0, |value, index| value << 8 | u32::from(dmem[byte(index)]));

        let (target, value) = match (word >> 26, word & 63) {
            (0, 0x00) => (field(11), t << field(6)),
            (0, 0x02) => (field(11), t >> field(6)),
            (0, 0x08) => return self.pc[1] = s,
            (0, 0x0D) => return self.halted = true,
            (0, 0x21) => (field(11), s.wrapping_add(t)),
            (0, 0x23) => (field(11), s.wrapping_sub(t)),
            (0, 0x24) => (field(11), s & t),
            (0, 0x25) => (field(11), s | t),
            (0, 0x26) => (field(11), s ^ t),
            (0, 0x2B) => (field(11), u32::from(s < t)),
            (2, _) => return self.pc[1] = word << 2 & 0xFFF,
            (code @ (4 | 5), _) => {
                if (s == t) == (code == 4) {
                    self.pc[1] = next.wrapping_add(signed << 2) & 0xFFF;
                }
                return;
            }
            (0x09, _) => (field(16), address),
            (0x0C, _) => (field(16), s & unsigned),
            (0x0D, _) => (field(16), s | unsigned),
            (0x0E, _) => (field(16), s ^ unsigned),
            (0x10, _) if field(21) == 0 => (field(16), self.dma.read(field(11), &mut self.memory)),
            (0x10, _) => return self.dma.write(field(11), t, &mut self.memory),
            (0x12, _) => return self.vectors.compute(word),
            (0x23, _) => (field(16), load(4)),
            (0x24, _) => (field(16), load(1)),
            (0x25, _) => (field(16), load(2)),
            (0x2B, _) => {
                return (0..)
                    .zip(t.to_be_bytes())
                    .for_each(|(at, part)| dmem[byte(at)] = part);
            }
            (0x32 | 0x3A, _) => return self.vectors.transfer(word, s, dmem),
            _ => panic!("the model lacks instruction {word:08x}"),
        };
        if target != 0 {
            self.scalars[target] = value;
        }
    }
}
