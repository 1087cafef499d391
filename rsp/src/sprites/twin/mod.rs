//! What the sprite engine does, in plain Rust. The microcode gives the RDP the same words.

mod fixed;
mod guard;
mod shapes;

use alloc::vec::Vec;
use core::array;

use rcp::Rect;

use super::{MATERIAL_WORDS, Report};
use guard::Guard;

/// The command that ends each round.
pub const SYNC_FULL: u64 = 0x29 << 56;

const LONGEST_STREAK: u32 = 24;
/// Commands are sent once they are more words than this.
const SLOT_FULL: usize = 88;

/// Is told what the engine does, in order.
pub trait Observer {
    /// The RDP is given these commands.
    fn commands(&mut self, words: &[u64]);
    /// The RDP is given a [`SYNC_FULL`], and the engine waits for it.
    fn drained(&mut self);
    /// The engine lowers each byte of these pixels to the ceiling.
    fn clamp(&mut self, pixels: Rect);
    /// A shape of this many bytes is tried, for which the guard visits so many blocks of 8x4 cells.
    fn tried(&mut self, _bytes: u32, _blocks: u32) {}
}

/// Sixteen bytes of the list.
type Lanes = [i16; 8];

struct Chunk {
    start: usize,
    material: usize,
    waiting: u32,
}

struct Engine<'a> {
    list: &'a [u64],
    observer: &'a mut dyn Observer,
    guard: Guard,
    commands: Vec<u64>,
    loaded: usize,
    streak: u32,
    report: Report,
}

/// Draws the list that [`Engine::draw`](super::Engine::draw) gave to a job.
pub fn draw(list: &[u64], observer: &mut dyn Observer) -> Report {
    let offset = |at: usize| (u64::from_be(list[at]) >> 32) as usize / 8;
    let link = |at: usize| Some(offset(at)).filter(|&next| next != 0);
    let chunks = core::iter::successors(link(0), |&at| link(at)).map(|start| Chunk {
        start,
        material: offset(start + 1),
        waiting: u64::from_be(list[start]) as u32,
    });
    let mut chunks: Vec<_> = chunks.collect();
    let mut engine = Engine {
        list,
        observer,
        guard: Guard::new(lanes(list, 2)),
        commands: Vec::new(),
        loaded: 0,
        streak: 0,
        report: Report::default(),
    };
    loop {
        engine.guard.start_pass();
        chunks.retain_mut(|chunk| engine.draw_chunk(chunk));
        if chunks.is_empty() {
            engine.drain();
            return engine.report;
        }
        engine.new_round();
    }
}

fn lanes(list: &[u64], at: usize) -> Lanes {
    array::from_fn(|lane| (u64::from_be(list[at + lane / 4]) >> (48 - lane % 4 * 16)) as i16)
}

impl Engine<'_> {
    /// Tells whether any of its shapes still waits.
    fn draw_chunk(&mut self, chunk: &mut Chunk) -> bool {
        let mut index = 0;
        while chunk.waiting >> index != 0 {
            let at = chunk.start + 2 + 2 * index;
            let units = lanes(self.list, at)[7] as usize;
            if chunk.waiting >> index & 1 == 1 {
                if self.try_shape(at, units, chunk.material) {
                    chunk.waiting -= ((1 << units) - 1) << index;
                } else if self.streak == LONGEST_STREAK {
                    self.new_round();
                    continue;
                }
            }
            index += units;
        }
        chunk.waiting != 0
    }

    /// Tells whether the shape is done with.
    fn try_shape(&mut self, at: usize, units: usize, material: usize) -> bool {
        if self.commands.len() > SLOT_FULL {
            self.flush();
        }
        let look = lanes(self.list, material);
        let record = array::from_fn(|unit| lanes(self.list, at + 2 * unit.min(units - 1)));
        let Some(shape) = shapes::Shape::new(record, look) else {
            return true;
        };
        let Some(pixels) = self.guard.clip(&shape.claim) else {
            return true;
        };
        let (fits, blocks) = self.guard.admit(&shape.claim, pixels, look);
        self.observer.tried(16 * units as u32, blocks);
        self.streak = if fits { 0 } else { self.streak + 1 };
        if fits {
            let words = (u64::from_be(self.list[1]) >> 32) as usize / 8;
            self.commands.extend(&shape.tint_and_depth()[..words]);
            if material != self.loaded {
                let words = &self.list[material + 2..][..MATERIAL_WORDS];
                self.commands
                    .extend(words.iter().map(|&word| u64::from_be(word)));
                self.loaded = material;
            }
            shape.append(pixels, &mut self.commands);
        }
        fits
    }

    fn flush(&mut self) {
        if !self.commands.is_empty() {
            self.observer.commands(&self.commands);
            self.commands.clear();
        }
    }

    fn drain(&mut self) {
        self.flush();
        self.observer.drained();
        self.report.rounds += 1;
    }

    fn new_round(&mut self) {
        self.drain();
        self.report.clamped_cells += self.guard.clamp(self.observer);
        self.streak = 0;
    }
}
