//! The RSP's pipeline: merges an order's scalar and vector instructions as tightly as it can issue
//! them, and counts the cycles and the registers.

use super::flow::{Flow, REGISTERS};
use super::stage::Kind;
use crate::isa::{LOAD_LATENCY, Role, VECTOR_LATENCY, VECTORS};

/// The registers that an instruction leaves to those which it overtakes.
const RESERVE: i32 = 3;

/// A node, cut down to what the timing needs.
#[derive(Clone, Default)]
struct Op {
    /// 0 for the scalar unit, 1 for the vector unit.
    unit: usize,
    loads: bool,
    stores: bool,
    is_control: bool,
    is_branch: bool,
    /// Place 0, the zero register, stands for none.
    reads: [usize; 2],
    writes: usize,
    latency: i32,
    /// The other unit's nodes that must issue first.
    after: Vec<usize>,
    /// The last poll that must have waited first.
    poll: Option<usize>,
}

pub struct Outcome {
    pub cycles: u32,
    pub mean_cycle: f32,
    /// How often a value found no register.
    pub excess: u32,
}

#[derive(Clone, Copy, Default)]
struct Place {
    readable: i32,
    /// For a value: its bank, its uses that are yet to issue, and whether it has a register.
    bank: usize,
    uses: usize,
    is_live: bool,
}

/// What changes as instructions issue.
#[derive(Default)]
struct State {
    cycle: i32,
    /// The last instruction, if it issued alone and the next may join it.
    single: Option<usize>,
    in_delay_slot: bool,
    /// Bit n is set if a load issued n cycles ago.
    loads: u64,
    spare: [i32; 2],
    excess: u32,
    cycle_sum: i32,
}

pub struct Pipeline {
    ops: Vec<Op>,
    /// A closing branch, and the nodes that it needs.
    exit: Option<(usize, Vec<usize>)>,
    room: [u32; 2],
    unused_places: Vec<Place>,
    places: Vec<Place>,
    state: State,
    /// For each unit: the position in the order, and the node.
    streams: [Vec<(usize, usize)>; 2],
    is_issued: Vec<bool>,
    /// What the last [`run`](Self::run) issued.
    pub issued: Vec<Option<usize>>,
}

impl Pipeline {
    pub fn new(flow: &Flow, room: [u32; 2]) -> Self {
        let is_poll = |&node: &usize| flow.nodes[node].instruction.kind == Kind::Poll;
        let ops = flow.nodes.iter().map(|node| {
            let instruction = &node.instruction;
            let mut op = Op {
                unit: instruction.is_vector().into(),
                loads: instruction.code.op.loads(),
                stores: instruction.code.op.stores(),
                is_control: instruction.kind == Kind::Control,
                is_branch: instruction.is_branch(),
                after: node.after.clone(),
                poll: node.after.iter().copied().filter(is_poll).max(),
                ..Op::default()
            };
            op.after.retain(|&other| {
                flow.nodes[other].instruction.is_vector() != instruction.is_vector()
            });
            for (index, (&place, operand)) in
                node.places.iter().zip(&instruction.operands).enumerate()
            {
                match operand.role {
                    Role::Read => op.reads[index] = place,
                    _ if operand.register >= VECTORS => {
                        (op.writes, op.latency) = (place, VECTOR_LATENCY as i32)
                    }
                    _ if op.loads => (op.writes, op.latency) = (place, LOAD_LATENCY as i32),
                    _ => (op.writes, op.latency) = (place, 1),
                }
            }
            op
        });
        let values = flow.values.iter().map(|value| Place {
            bank: value.is_vector.into(),
            uses: if value.nodes.len() > 1 {
                value.nodes.len()
            } else {
                0
            },
            ..Place::default()
        });
        let exit = flow
            .nodes
            .last()
            .filter(|last| last.instruction.kind == Kind::Branch);
        Self {
            ops: ops.collect(),
            exit: exit.map(|last| (flow.nodes.len() - 1, last.after.clone())),
            room,
            unused_places: [Place::default(); REGISTERS]
                .into_iter()
                .chain(values)
                .collect(),
            places: Vec::new(),
            state: State::default(),
            streams: Default::default(),
            is_issued: vec![false; flow.nodes.len()],
            issued: Vec::new(),
        }
    }

    pub fn run(&mut self, order: impl Iterator<Item = usize>) -> Outcome {
        self.places.clone_from(&self.unused_places);
        self.is_issued.fill(false);
        self.issued.clear();
        self.state = State {
            spare: self.room.map(|count| count as i32),
            ..State::default()
        };
        self.streams.iter_mut().for_each(Vec::clear);
        for (position, node) in order.enumerate() {
            self.streams[self.ops[node].unit].push((position, node));
        }

        let mut next = [0; 2];
        let mut exit = self.exit.as_ref().map(|&(node, _)| node);
        for left in (1..=self.streams[0].len() + self.streams[1].len()).rev() {
            let heads = [0, 1].map(|unit| self.streams[unit].get(next[unit]).copied());
            let mut unit = self.choose(heads);
            let prompt = |unit: usize| heads[unit].is_some_and(|(_, node)| self.fills_slot(node));
            if self.state.in_delay_slot && !prompt(unit) {
                self.issue_nop();
                unit = self.choose(heads);
            }
            let (_, node) = self.streams[unit][next[unit]];
            let is_needed = self
                .exit
                .as_ref()
                .is_some_and(|(_, needs)| left == 1 && needs.contains(&node));
            if let Some(branch) =
                exit.take_if(|_| left == 1 && !is_needed && !self.state.in_delay_slot)
            {
                self.issue(branch);
            }
            self.issue(node);
            next[unit] += 1;
        }
        if let Some(branch) = exit {
            self.issue(branch);
            self.issue_nop();
        }
        Outcome {
            cycles: self.state.cycle as u32,
            mean_cycle: self.state.cycle_sum as f32 / self.ops.len().max(1) as f32,
            excess: self.state.excess,
        }
    }

    /// The unit whose next instruction should go first.
    fn choose(&self, heads: [Option<(usize, usize)>; 2]) -> usize {
        let [Some(scalar), Some(vector)] = heads else {
            return heads[0].is_none().into();
        };
        let (first, other) = if scalar < vector {
            (scalar.1, vector.1)
        } else {
            (vector.1, scalar.1)
        };
        let (op, place) = (&self.ops[other], &self.places[self.ops[other].writes]);
        let has_register =
            place.uses == 0 || place.is_live || self.state.spare[place.bank] > RESERVE;
        if !has_register || !op.after.iter().all(|&earlier| self.is_issued[earlier]) {
            return self.ops[first].unit;
        }
        // The cycle; then not holding a partner back; then the vector, which a branch can join.
        let cost = |node: usize| {
            let (cycle, pairs) = self.cycle_for(node);
            let is_barred = self.state.in_delay_slot && !self.fills_slot(node);
            (is_barred, cycle, pairs && cycle > self.state.cycle)
        };
        usize::from(cost(vector.1) <= cost(scalar.1))
    }

    /// Whether `node` may stand in a poll's delay slot, and would not stall there.
    fn fills_slot(&self, node: usize) -> bool {
        let op = &self.ops[node];
        let awaits = op.poll.is_some() && self.issued.last() == Some(&op.poll);
        !op.is_control && !op.is_branch && !awaits && self.cycle_for(node).0 == self.state.cycle + 1
    }

    /// When `node` would issue if it came next, and whether with the instruction before it.
    /// Such a pair stalls together.
    fn cycle_for(&self, node: usize) -> (i32, bool) {
        let op = &self.ops[node];
        let partner = self
            .state
            .single
            .map(|first| &self.ops[first])
            .filter(|first| {
                let conflicts = first.writes != 0
                    && (op.reads.contains(&first.writes) || op.writes == first.writes);
                first.unit != op.unit && !conflicts
            });
        let earliest = self.state.cycle + i32::from(partner.is_none());
        let mut cycle = (op.reads.iter()).fold(earliest, |cycle, &place| {
            cycle.max(self.places[place].readable)
        });
        if op.stores || partner.is_some_and(|first| first.stores) {
            // A store cannot issue two cycles after a load.
            let loads = self.state.loads & !u64::from(partner.is_some());
            while loads << (cycle - self.state.cycle) & 4 != 0 {
                cycle += 1;
            }
        }
        (cycle, partner.is_some())
    }

    fn issue(&mut self, node: usize) {
        let (cycle, pairs) = self.cycle_for(node);
        let (op, state) = (&self.ops[node], &mut self.state);
        state.loads = (state.loads & !u64::from(pairs)) << (cycle - state.cycle);
        for member in state
            .single
            .filter(|_| pairs)
            .map(|first| &self.ops[first])
            .into_iter()
            .chain([op])
        {
            state.loads |= u64::from(member.loads);
            if member.writes != 0 {
                self.places[member.writes].readable = cycle + member.latency;
            }
        }
        for index in [op.reads[0], op.reads[1], op.writes] {
            let place = &mut self.places[index];
            if place.uses > 0 {
                if !std::mem::replace(&mut place.is_live, true) {
                    state.spare[place.bank] -= 1;
                    state.excess += u32::from(state.spare[place.bank] < 0);
                }
                place.uses -= 1;
                state.spare[place.bank] += i32::from(place.uses == 0);
            }
        }
        state.single = (!pairs && !op.is_branch && !state.in_delay_slot).then_some(node);
        (state.cycle, state.in_delay_slot) = (cycle, op.is_branch);
        state.cycle_sum += cycle;
        self.is_issued[node] = true;
        self.issued.push(Some(node));
    }

    fn issue_nop(&mut self) {
        self.state.cycle += 1;
        self.state.loads <<= 1;
        self.state.in_delay_slot = false;
        self.issued.push(None);
    }
}
