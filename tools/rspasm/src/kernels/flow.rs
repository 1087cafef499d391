//! A run of straight-line code as a graph: its values, and what must come before what.

use std::ops::Range;

use super::stage::{Instruction, Kind};
use crate::isa::{Role, VECTORS};

/// Places below this are registers; the others are values that have yet to be given one.
pub const REGISTERS: usize = 64;
/// How a stage awaits its data: a write to `$sp` stays behind the poll before it, and a load through
/// a pointer made from that `$sp` stays far enough behind for the transfer's tail to land.
const ARRIVED: usize = 29;

/// A set of registers, a bit each.
pub type Registers = u64;

pub struct Node {
    pub instruction: Instruction,
    /// One for each operand.
    pub places: Vec<usize>,
    /// The nodes that must issue first.
    pub after: Vec<usize>,
    /// The nodes that issue with no other vector instruction between them, this among them.
    pub bundle: Range<usize>,
}

/// What a temporary register holds from one write to its last read.
pub struct Value {
    pub is_vector: bool,
    /// The nodes that write or read it, in order.
    pub nodes: Vec<usize>,
}

pub struct Flow {
    pub nodes: Vec<Node>,
    pub values: Vec<Value>,
    pub waits: Vec<Wait>,
}

/// A use of what DMA has brought, which must not come too soon after the poll that says so.
pub struct Wait {
    pub poll: usize,
    /// `None` is the end of the run, since the next one may load at once.
    pub load: Option<usize>,
}

impl Node {
    pub fn uses(&self) -> impl Iterator<Item = (usize, Role)> {
        let roles = self.instruction.operands.iter().map(|operand| operand.role);
        self.places.iter().copied().zip(roles)
    }

    fn marks_arrival(&self) -> bool {
        let mut operands = self.instruction.operands.iter();
        operands.any(|operand| operand.register == ARRIVED && operand.role == Role::Write)
    }

    /// Whether `self`, which comes later in the source, must stay behind `earlier`.
    fn follows(&self, earlier: &Self) -> bool {
        let shares_place = self.uses().any(|(place, role)| {
            earlier.uses().any(|(other, other_role)| {
                place == other && (role != other_role || role == Role::Write)
            })
        });
        let overlap = |a: &Range<i32>, b: &Range<i32>| {
            self.places[0] == earlier.places[0] && a.start < b.end && b.start < a.end
        };
        shares_place
            || match (&earlier.instruction.kind, &self.instruction.kind) {
                // Half vectors at one offset are rows, and the first may reach into the next.
                (Kind::Store(a), Kind::Store(b)) if a.len() == 8 && a == b => true,
                (Kind::Store(a), Kind::Load(b) | Kind::Store(b))
                | (Kind::Load(a), Kind::Store(b)) => overlap(a, b),
                (Kind::Control | Kind::Poll, Kind::Control | Kind::Poll) => true,
                (Kind::Poll, _) => self.marks_arrival(),
                _ => false,
            }
    }
}

fn bundles(code: &[Instruction]) -> Vec<Range<usize>> {
    let mut start = 0;
    code.chunk_by(|previous, next| next.continues(previous))
        .map(|bundle| {
            start += bundle.len();
            start - bundle.len()..start
        })
        .collect()
}

/// `code` without what leads nowhere, given the registers that are wanted after it; and the
/// registers that it needs to find filled.
pub fn prune(code: &[Instruction], wanted: Registers) -> (Vec<Instruction>, Registers) {
    let (mut live, mut needed, mut kept) = (wanted, 0, Vec::new());
    for bundle in bundles(code).into_iter().rev() {
        let bundle = &code[bundle];
        let mut operands = bundle.iter().flat_map(|member| &member.operands);
        let feeds =
            operands.any(|field| field.role != Role::Read && live >> field.register & 1 == 1);
        if !feeds && !bundle.iter().any(Instruction::has_effect) {
            continue;
        }
        for instruction in bundle.iter().rev() {
            for operand in instruction.operands.iter().rev() {
                let bit = 1 << operand.register;
                (live, needed) = match operand.role {
                    Role::Read => (live | bit, needed | bit),
                    Role::Write => (live & !bit, needed & !bit),
                    Role::Merge => (live, needed & !bit),
                };
            }
            kept.push(instruction.clone());
        }
    }
    kept.reverse();
    (kept, needed)
}

impl Flow {
    /// Registers in `pinned` keep their names. `resident` pairs constants, by their DMEM offset,
    /// with registers that hold them already.
    pub fn new(code: &[Instruction], pinned: Registers, resident: &[(i32, usize)]) -> Self {
        let mut flow = Self {
            nodes: Vec::new(),
            values: Vec::new(),
            waits: Vec::new(),
        };
        let mut holds: [usize; REGISTERS] = std::array::from_fn(|register| register);
        // The bytes of each register that were loaded since it was last used otherwise. Loads into
        // other bytes join them, in any order.
        let mut merged = [0; REGISTERS];
        for bundle in bundles(code) {
            let first = &code[bundle.start];
            if let Some(&(_, home)) = resident
                .iter()
                .find(|(at, _)| first.constant() == Some(*at))
            {
                holds[first.operands[1].register] = home;
                continue;
            }
            let members = flow.nodes.len()..flow.nodes.len() + bundle.len();
            for instruction in &code[bundle] {
                let mut places = Vec::new();
                for operand in &instruction.operands {
                    let (register, bit) = (operand.register, 1 << operand.register);
                    let (before, bytes) = (merged[register], instruction.merged_bytes());
                    let joins = operand.role == Role::Merge && before != 0 && before & bytes == 0;
                    let begins = operand.role != Role::Read && !joins;
                    merged[register] = match operand.role {
                        Role::Merge if joins => before | bytes,
                        Role::Merge => bytes,
                        _ => 0,
                    };
                    if begins && pinned & bit == 0 {
                        holds[register] = REGISTERS + flow.values.len();
                        flow.values.push(Value {
                            is_vector: register >= VECTORS,
                            nodes: Vec::new(),
                        });
                    }
                    if let Some(value) = holds[register].checked_sub(REGISTERS) {
                        flow.values[value].nodes.push(flow.nodes.len());
                    }
                    places.push(holds[register]);
                }
                flow.push(instruction.clone(), places, members.clone());
            }
        }
        flow.find_waits();
        flow
    }

    fn find_waits(&mut self) {
        // For each place, the poll that its pointer depends on.
        let mut polls = vec![None; REGISTERS + self.values.len()];
        let mut last_poll = None;
        for (index, node) in self.nodes.iter().enumerate() {
            let reads = node.uses().filter(|&(_, role)| role == Role::Read);
            let inherited = reads.filter_map(|(place, _)| polls[place]).max();
            let awaited = match node.instruction.kind {
                Kind::Scalar if node.marks_arrival() => last_poll,
                Kind::Scalar => inherited,
                Kind::Load(_) => {
                    self.waits.extend(inherited.map(|poll| Wait {
                        poll,
                        load: Some(index),
                    }));
                    None
                }
                Kind::Poll => {
                    last_poll = Some(index);
                    None
                }
                _ => None,
            };
            for (place, _) in node.uses().filter(|&(_, role)| role != Role::Read) {
                polls[place] = awaited;
            }
        }
    }

    /// Has what the last poll waits for land before the run ends.
    pub fn await_at_end(&mut self) {
        let poll = self
            .nodes
            .iter()
            .rposition(|node| node.instruction.kind == Kind::Poll);
        self.waits
            .extend(poll.map(|poll| Wait { poll, load: None }));
    }

    fn push(&mut self, instruction: Instruction, places: Vec<usize>, bundle: Range<usize>) {
        let mut node = Node {
            instruction,
            places,
            after: Vec::new(),
            bundle: bundle.clone(),
        };
        let earlier = (0..bundle.start).filter(|&index| node.follows(&self.nodes[index]));
        let earlier: Vec<usize> = earlier.collect();
        if self.nodes.len() == bundle.start {
            node.after = earlier;
        } else {
            // A bundle cannot pause, so its first node waits for what any of them needs.
            node.after = vec![self.nodes.len() - 1];
            self.nodes[bundle.start].after.extend(earlier);
        }
        self.nodes.push(node);
    }
}
