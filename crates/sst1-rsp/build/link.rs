//! Joins stages into a kernel.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rspasm::Image;

use crate::flow::{Flow, REGISTERS, Registers, prune};
use crate::instruction::{Instruction, Kind, VECTORS};
use crate::kernels::{BLOCK, Step};
use crate::schedule::{DISCARD, Schedules};

/// $zero, $at and $ra for `AwaitDma`, the driver's $k0, $k1 and $fp, and the zero vector.
const RESERVED: Registers = 0b11 | 0b11 << 26 | 0b11 << 30 | 1 << VECTORS | 1 << DISCARD;
const JUMP: u32 = 2 << 26;
const SET_RETURN_ADDRESS: u32 = 0x341F_0000;

/// Straight-line code, entered only at its start.
#[derive(Default)]
pub struct Run {
    pub label: Option<&'static str>,
    pub code: Vec<Instruction>,
    /// Where its last instruction goes, if that is a `goto Linked`.
    target: Option<&'static str>,
}

/// A kernel's stages, joined but not yet scheduled.
pub struct Joined {
    pub runs: Vec<Run>,
    /// The index of the loop over blocks.
    pub block: usize,
    /// That of the first run after [`Step::Prepared`].
    pub prepared: usize,
    /// The registers that keep their names.
    pinned: Registers,
}

impl Joined {
    pub fn new(image: &Image, steps: &[Step]) -> Self {
        let (mut runs, prepared) = split(image, steps);
        let pinned = prune_all(&mut runs);
        let block = runs.iter().position(|run| run.label == Some(BLOCK));
        Self {
            block: block.expect("every kernel has a loop"),
            runs,
            prepared,
            pinned,
        }
    }

    /// Tells a run's code from any other.
    pub fn key(&self, run: usize) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        let mut used: Registers = 0;
        for instruction in &self.runs[run].code {
            // Where a branch goes is decided later.
            let word = instruction.word >> if instruction.is_branch() { 16 } else { 0 };
            hasher.update(&word.to_be_bytes());
            let operands = instruction.operands.iter();
            used = operands.fold(used, |used, operand| used | 1 << operand.register);
        }
        hasher.update(&(self.pinned & used).to_be_bytes());
        hasher.finalize()
    }

    /// Up to `count` of the loop's constants, the most used first, each with a register.
    pub fn resident(&self, count: usize) -> Vec<(i32, usize)> {
        let mut uses = BTreeMap::new();
        for offset in self.runs[self.block]
            .code
            .iter()
            .filter_map(Instruction::constant)
        {
            *uses.entry(offset).or_insert(0) += 1;
        }
        let mut constants = Vec::from_iter(uses.keys().copied());
        constants.sort_by_key(|offset| Reverse(uses[offset]));
        let homes = (VECTORS..REGISTERS).filter(|register| self.free(&[]) >> register & 1 == 1);
        constants.into_iter().zip(homes).take(count).collect()
    }

    /// The registers that are left for values.
    pub fn free(&self, resident: &[(i32, usize)]) -> Registers {
        let unpinned = !(self.pinned | RESERVED);
        resident
            .iter()
            .fold(unpinned, |free, (_, home)| free & !(1 << home))
    }

    /// Only the loop uses `resident` constants, so that many kernels share their other runs.
    pub fn flow(&self, run: usize, resident: &[(i32, usize)]) -> Flow {
        let resident = if run == self.block { resident } else { &[] };
        Flow::new(&self.runs[run].code, self.pinned, resident)
    }

    /// The kernel's instructions, for the address of `image`'s segments. `None` if a run has no
    /// schedule that fits it.
    pub fn link(&self, image: &Image, schedules: &Schedules) -> Option<Vec<u32>> {
        let schedule = |run: usize| schedules.0.get(&self.key(run));
        let resident = self.resident(schedule(self.block)?.resident);
        let mut scheduled = Vec::new();
        for run in 0..self.runs.len() {
            let flow = self.flow(run, &resident);
            let schedule = schedule(run).filter(|schedule| schedule.is_sound(&flow))?;
            let loaded = if run < self.prepared {
                &[][..]
            } else {
                &resident
            };
            scheduled.push(schedule.allocate(&flow, self.free(loaded))?);
        }
        for &(offset, home) in &resident {
            let mut code = self.runs[self.block].code.iter();
            let mut load = code.find(|load| load.constant() == Some(offset)).cloned();
            if let Some(load) = &mut load {
                load.word = load.operands[1].renamed(load.word, home);
            }
            scheduled[self.prepared - 1].push(load);
        }
        Some(lay_out(image, &self.runs, &scheduled))
    }
}

fn symbol(image: &Image, name: &str) -> u32 {
    image.symbols[name] as u32 & 0xFFF
}

/// The runs, and the index of the first one after [`Step::Prepared`].
fn split(image: &Image, steps: &[Step]) -> (Vec<Run>, usize) {
    let (mut runs, mut prepared) = (vec![Run::default()], 0);
    for &step in steps {
        let run = runs.last_mut().expect("there is one from the start");
        match step {
            Step::Label(label) if run.code.is_empty() => run.label = Some(label),
            Step::Label(label) => runs.push(Run {
                label: Some(label),
                ..Run::default()
            }),
            Step::Prepared => {
                prepared = runs.len();
                runs.push(Run::default());
            }
            Step::Stage(name) | Step::Branch(name, _) => {
                run.code.extend(stage(image, name));
                if let Step::Branch(_, target) = step {
                    run.target = Some(target);
                }
                if run
                    .code
                    .last()
                    .is_some_and(|last| last.kind == Kind::Branch)
                {
                    runs.push(Run::default());
                }
            }
        }
    }
    (runs, prepared)
}

/// A stage without its `nop`s, and with what RSPL put in a delay slot before the branch again.
fn stage(image: &Image, name: &str) -> Vec<Instruction> {
    let segment = image.segments.iter().find(|segment| segment.name == name);
    let segment = segment.expect("each stage is a segment");
    let mut code: Vec<Instruction> = Vec::new();
    let mut in_delay_slot = false;
    for (address, bytes) in (u32::from(segment.offset)..)
        .step_by(4)
        .zip(segment.text.as_chunks().0)
    {
        let word = u32::from_be_bytes(*bytes);
        let instruction = Instruction::decode(word, address, symbol(image, "AwaitDma"));
        let is_branch = instruction.is_branch();
        if word != 0 {
            code.insert(code.len() - usize::from(in_delay_slot), instruction);
        }
        in_delay_slot = is_branch;
    }
    code
}

/// Drops dead code. Returns the registers that carry something from one run to another.
fn prune_all(runs: &mut [Run]) -> Registers {
    let mut pinned = 0;
    loop {
        let needed = runs
            .iter()
            .fold(pinned, |all, run| all | prune(&run.code, pinned).1);
        if needed == pinned {
            break;
        }
        pinned = needed;
    }
    for run in runs {
        run.code = prune(&run.code, pinned).0;
    }
    pinned | RESERVED & !(1 << DISCARD)
}

/// Places the runs, aims their branches, and adds for each poll the two words that make it a call.
fn lay_out(image: &Image, runs: &[Run], scheduled: &[Vec<Option<Instruction>>]) -> Vec<u32> {
    let address = |index: usize| u32::from(image.segments[0].offset) + 4 * index as u32;
    let (mut words, mut labels) = (Vec::new(), BTreeMap::new());
    let (mut branches, mut polls) = (Vec::new(), Vec::new());
    for (run, code) in runs.iter().zip(scheduled) {
        // A branch target issues alone unless it is 8-aligned.
        if run.label == Some(BLOCK) && words.len() % 2 == 1 {
            words.push(0);
        }
        labels.extend(run.label.map(|label| (label, words.len())));
        for instruction in code {
            match (instruction.as_ref().map(|found| &found.kind), run.target) {
                (Some(Kind::Poll), _) => polls.push(words.len()),
                (Some(Kind::Branch), Some(target)) => branches.push((words.len(), target)),
                _ => {}
            }
            words.push(instruction.as_ref().map_or(0, |found| found.word));
        }
    }
    let aim = |words: &mut [u32], from: usize, to: usize| {
        words[from] = match words[from] & 63 << 26 {
            JUMP => JUMP | address(to) >> 2,
            _ => words[from] & !0xFFFF | u32::from(to.wrapping_sub(from + 1) as u16),
        };
    };
    for (from, label) in branches {
        aim(&mut words, from, labels[label]);
    }
    for from in polls {
        let call = words.len();
        aim(&mut words, from, call);
        words.extend([
            JUMP | symbol(image, "AwaitDma") >> 2,
            SET_RETURN_ADDRESS | address(from + 2),
        ]);
    }
    words.resize(words.len().next_multiple_of(2), 0);
    assert!(address(words.len()) <= 4096, "a kernel does not fit IMEM");
    words
}
