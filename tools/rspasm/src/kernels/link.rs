//! Joins stages into a kernel.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::flow::{Flow, REGISTERS, Registers, prune};
use super::recipe::{Kernel, LOOP, Step};
use super::schedule::{DISCARD, Schedules};
use super::stage::{self, Instruction, Kind};
use crate::error::Parsed;
use crate::isa::{self, Op, RA, VECTORS};
use crate::layout::MEMORY_BYTES;
use crate::{Image, Label, Segment};

/// The resident function that waits for DMA_FULL to clear, and returns through `$ra`.
const AWAIT_DMA: &str = "AwaitDma";
/// `$zero`, that function's `$at` and `$ra`, and the zero vector.
const RESERVED: Registers = 0b11 | 1 << RA | 1 << VECTORS;

/// Straight-line code, entered only at its start.
#[derive(Default)]
pub struct Run {
    pub label: Option<String>,
    pub code: Vec<Instruction>,
    /// Where its last instruction goes, if the recipe says so.
    target: Option<String>,
}

/// A kernel's stages, joined but not yet scheduled.
pub struct Joined {
    pub name: String,
    pub runs: Vec<Run>,
    /// The index of the innermost loop.
    pub inner: usize,
    /// That of the first run after [`Step::Prepared`].
    prepared: usize,
    /// The registers that keep their names.
    pinned: Registers,
    /// Where in IMEM it goes.
    offset: u16,
    await_dma: u32,
}

/// Why a kernel cannot be linked.
pub enum Problem {
    Unscheduled,
    /// By this many bytes.
    TooLong(usize),
}

/// A constant of the loop, by its DMEM offset, and the register that holds it throughout.
pub type Resident = (i32, usize);

impl Joined {
    pub fn new(image: &Image, kernel: &Kernel, reserved: Registers) -> Parsed<Self> {
        let await_dma = image.symbols.get(AWAIT_DMA);
        let await_dma = *await_dma.ok_or(format!("the source has no {AWAIT_DMA}"))? as u32 & 0xFFF;
        let (mut runs, prepared) = split(image, &kernel.steps, await_dma)?;
        let place = |label: &str| {
            runs.iter()
                .position(|run| run.label.as_deref() == Some(label))
        };
        let find = |label: &str| place(label).ok_or(format!("there is no label `{label}:`"));
        for run in &runs {
            stage::check_bundles(&run.code)?;
            run.target.as_deref().map(find).transpose()?;
        }
        let inner = find(LOOP)?;
        if !(1..=inner).contains(&prepared) {
            return Err(format!("`prepared` must come before `{LOOP}:`"));
        }
        Ok(Self {
            name: kernel.name.clone(),
            pinned: prune_all(&mut runs) | RESERVED | reserved,
            runs,
            inner,
            prepared,
            offset: image.segments.first().ok_or("there is no stage")?.offset,
            await_dma,
        })
    }

    /// Tells a run's code from any other.
    pub fn key(&self, run: usize) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        let mut used: Registers = 0;
        for instruction in &self.runs[run].code {
            // Where a branch goes is decided later.
            let word = instruction.code.word >> if instruction.is_branch() { 16 } else { 0 };
            hasher.update(&word.to_be_bytes());
            let operands = instruction.operands.iter();
            used = operands.fold(used, |used, operand| used | 1 << operand.register);
        }
        hasher.update(&(self.pinned & used).to_be_bytes());
        hasher.finalize()
    }

    /// Up to `count` of the loop's constants, the most used first.
    pub fn resident(&self, count: usize) -> Vec<Resident> {
        let mut uses = BTreeMap::new();
        for offset in self.runs[self.inner]
            .code
            .iter()
            .filter_map(Instruction::constant)
        {
            *uses.entry(offset).or_insert(0) += 1;
        }
        let mut constants = Vec::from_iter(uses.keys().copied());
        constants.sort_by_key(|offset| Reverse(uses[offset]));
        let free = self.free(self.inner, &[]);
        let homes = (VECTORS..REGISTERS).filter(|register| free >> register & 1 == 1);
        constants.into_iter().zip(homes).take(count).collect()
    }

    /// The registers that are left for a run's values.
    pub fn free(&self, run: usize, resident: &[Resident]) -> Registers {
        let loaded = resident.iter().filter(|_| run >= self.prepared);
        loaded.fold(!(self.pinned | 1 << DISCARD), |free, (_, home)| {
            free & !(1 << home)
        })
    }

    /// Only the loop uses `resident` constants, so that many kernels share their other runs.
    pub fn flow(&self, run: usize, resident: &[Resident]) -> Flow {
        let resident = if run == self.inner { resident } else { &[] };
        let mut flow = Flow::new(&self.runs[run].code, self.pinned, resident);
        if run + 1 == self.inner {
            flow.await_at_end();
        }
        flow
    }

    pub fn link(&self, schedules: &Schedules) -> Result<Segment, Problem> {
        let schedule = |run: usize| schedules.0.get(&self.key(run)).ok_or(Problem::Unscheduled);
        let resident = self.resident(schedule(self.inner)?.resident);
        let mut scheduled = Vec::new();
        for run in 0..self.runs.len() {
            let code = schedule(run)?.apply(&self.flow(run, &resident), self.free(run, &resident));
            scheduled.push(code.ok_or(Problem::Unscheduled)?);
        }
        for &(offset, home) in &resident {
            let mut code = self.runs[self.inner].code.iter();
            let mut load = code.find(|load| load.constant() == Some(offset)).cloned();
            if let Some(load) = &mut load {
                load.code.word = load.operands[1].renamed(load.code.word, home);
            }
            scheduled[self.prepared - 1].push(load);
        }
        let segment = self.lay_out(&scheduled);
        match (usize::from(self.offset) + segment.text.len()).saturating_sub(MEMORY_BYTES) {
            0 => Ok(segment),
            excess => Err(Problem::TooLong(excess)),
        }
    }

    /// Places the runs, aims their branches, and adds for each poll the two words that make it a call.
    fn lay_out(&self, scheduled: &[Vec<Option<Instruction>>]) -> Segment {
        let address = |index: usize| u32::from(self.offset) + 4 * index as u32;
        let (mut code, mut places) = (Vec::new(), vec![(self.name.as_str(), 0)]);
        let (mut branches, mut polls) = (Vec::new(), Vec::new());
        for (index, (run, instructions)) in self.runs.iter().zip(scheduled).enumerate() {
            // A branch target issues alone unless it is 8-aligned.
            if index == self.inner && code.len() % 2 == 1 {
                code.push(isa::Instruction::NOP);
            }
            places.extend(run.label.as_deref().map(|label| (label, code.len())));
            for instruction in instructions {
                match (instruction.as_ref().map(|found| &found.kind), &run.target) {
                    (Some(Kind::Poll), _) => polls.push(code.len()),
                    (Some(Kind::Branch), Some(target)) => branches.push((code.len(), target)),
                    _ => {}
                }
                code.push(
                    instruction
                        .as_ref()
                        .map_or(isa::Instruction::NOP, |found| found.code),
                );
            }
        }
        for (from, target) in branches {
            let (_, to) = places
                .iter()
                .rfind(|place| place.0 == target)
                .expect("`new` found it");
            code[from] = code[from].aimed(address(from), address(*to));
        }
        places.extend(polls.first().map(|_| ("polls", code.len())));
        for from in polls {
            code[from] = code[from].aimed(address(from), address(code.len()));
            let set_return = Op::Ori.with((RA as u32) << 16 | address(from + 2));
            code.extend([Op::J.with(self.await_dma >> 2), set_return]);
        }
        code.resize(code.len().next_multiple_of(2), isa::Instruction::NOP);
        let labels = places
            .iter()
            .enumerate()
            .map(|(index, &(label, at))| Label {
                name: if index == 0 {
                    label.into()
                } else {
                    format!("{}/{label}", self.name)
                },
                offset: address(at) as u16,
            });
        Segment {
            name: self.name.clone(),
            offset: self.offset,
            text: code
                .iter()
                .flat_map(|placed| placed.word.to_be_bytes())
                .collect(),
            labels: labels.collect(),
        }
    }
}

/// The runs, and the index of the first one after [`Step::Prepared`].
fn split(image: &Image, steps: &[Step], await_dma: u32) -> Parsed<(Vec<Run>, usize)> {
    let (mut runs, mut prepared) = (vec![Run::default()], 0);
    for step in steps {
        let run = runs.last_mut().expect("there is one from the start");
        match step {
            Step::Label(label) if run.code.is_empty() && run.label.is_none() => {
                run.label = Some(label.clone())
            }
            Step::Label(label) => runs.push(Run {
                label: Some(label.clone()),
                ..Run::default()
            }),
            Step::Prepared => {
                prepared = runs.len();
                runs.push(Run::default());
            }
            Step::Stage(name, target) => {
                let segment = image.segments.iter().find(|segment| segment.name == *name);
                let code = stage::read(segment.expect("each stage is a segment"), await_dma)?;
                let branch = code.iter().position(|found| found.kind == Kind::Branch);
                if branch.map_or(target.is_some(), |at| at + 1 != code.len()) {
                    return Err(format!("stage {name} must end in its only branch"));
                }
                run.code.extend(code);
                if branch.is_some() {
                    run.target = target.clone();
                    runs.push(Run::default());
                }
            }
        }
    }
    Ok((runs, prepared))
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
    pinned
}
