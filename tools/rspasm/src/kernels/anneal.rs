//! Simulated annealing over the orders of a flow.

use std::ops::Range;

use super::flow::Flow;
use super::pipeline::Pipeline;
use super::schedule::{Schedule, dma_shortfall};
use super::stage::Kind;
use crate::isa::VECTORS;

/// In cycles: how much worse an order may readily get, at the start and at the end.
const TEMPERATURES: [f32; 2] = [0.3, 0.06];

/// What moves as one, a bundle or a scalar instruction, and what must come before what.
struct Units {
    nodes: Vec<Range<usize>>,
    /// Whether unit `i` must come after unit `j`, directly or not.
    follows: Vec<Vec<bool>>,
}

impl Units {
    /// Leaves a closing branch out: the pipeline puts that in its place.
    fn new(flow: &Flow) -> Self {
        let mut nodes = Vec::from_iter(flow.nodes.iter().map(|node| node.bundle.clone()));
        nodes.dedup();
        nodes.retain(|unit| flow.nodes[unit.start].instruction.kind != Kind::Branch);
        let mut follows: Vec<Vec<bool>> = Vec::new();
        for unit in &nodes {
            let mut row = vec![false; nodes.len()];
            for &earlier in &flow.nodes[unit.start].after {
                let direct = nodes.partition_point(|unit| unit.end <= earlier);
                row.iter_mut()
                    .zip(&follows[direct])
                    .for_each(|(cell, other)| *cell |= other);
                row[direct] = true;
            }
            follows.push(row);
        }
        Self { nodes, follows }
    }

    /// Moves the unit at `from` towards `to`, taking along what it must not pass.
    fn shift(&self, order: &mut [usize], from: usize, to: usize) {
        let unit = order[from];
        if to < from {
            order[to..=from].sort_by_key(|&other| other != unit && !self.follows[unit][other]);
        } else {
            order[from..=to].sort_by_key(|&other| other == unit || self.follows[other][unit]);
        }
    }

    /// The source's order, but with the DMA instructions spread over its first `percent`.
    fn spread(&self, flow: &Flow, percent: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.nodes.len());
        let kind = |unit: usize| &flow.nodes[self.nodes[unit].start].instruction.kind;
        let dma = Vec::from_iter(
            order
                .iter()
                .copied()
                .filter(|&unit| *kind(unit) == Kind::Control),
        );
        for (rank, unit) in dma.iter().enumerate() {
            let from = order.iter().position(|other| other == unit).unwrap_or(0);
            let to = (rank + 1) * (order.len() - 1) * percent / (100 * dma.len());
            self.shift(&mut order, from, to);
        }
        order
    }
}

/// The best order found in this many `trials` that needs no more scalar and vector registers than
/// there is `room` for. It goes on from `start`, and is no worse if that fits.
pub fn improve(
    flow: &Flow,
    room: [u32; 2],
    start: Option<&Schedule>,
    trials: u32,
) -> Option<Schedule> {
    let units = Units::new(flow);
    let mut pipeline = Pipeline::new(flow, room);
    let start = start.filter(|start| start.is_sound(flow));
    let enough = ((1 << room[0]) - 1) | ((1 << room[1]) - 1) << VECTORS;
    let mut best = start
        .filter(|start| start.apply(flow, enough).is_some())
        .cloned();
    let mut judge = |order: &[usize]| {
        let outcome = pipeline.run(order.iter().flat_map(|&unit| units.nodes[unit].clone()));
        let faults = outcome.excess + dma_shortfall(flow, &pipeline.issued);
        if faults == 0
            && best
                .as_ref()
                .is_none_or(|best| outcome.cycles < best.cycles)
        {
            let found = Schedule {
                cycles: outcome.cycles,
                resident: 0,
                order: pipeline.issued.clone(),
            };
            if !found.is_sound(flow) {
                return f32::MAX;
            }
            best = Some(found);
        }
        // The mean cycle tells orders of equal length apart.
        outcome.cycles as f32 + 2.0 * faults as f32 + outcome.mean_cycle / 4.0
    };

    let mut order = Vec::from_iter(0..units.nodes.len());
    judge(&order);
    if let Some(start) = start {
        let position = |unit: &usize| {
            start
                .order
                .iter()
                .position(|&slot| slot == Some(units.nodes[*unit].start))
        };
        order.sort_by_cached_key(position);
    } else if trials > 0 {
        let seeds = [40, 50, 60, 70, 80].map(|percent| units.spread(flow, percent));
        order = seeds.into_iter().min_by_key(|seed| judge(seed) as u32)?;
    }

    let mut rng = fastrand::Rng::with_seed(trials.into());
    let (mut cost, mut trial) = (judge(&order), order.clone());
    for step in (0..trials).take_while(|_| units.nodes.len() > 1) {
        let [hot, cold] = TEMPERATURES;
        let temperature = hot * (cold / hot).powf(step as f32 / trials as f32);
        let (from, reach) = (rng.usize(..order.len()), 4 << rng.usize(..5));
        let to = rng.usize(from.saturating_sub(reach)..order.len().min(from + reach));
        trial.copy_from_slice(&order);
        units.shift(&mut trial, from, to);
        if trial != order {
            let new_cost = judge(&trial);
            if new_cost <= cost - temperature * rng.f32().ln() {
                std::mem::swap(&mut order, &mut trial);
                cost = new_cost;
            }
        }
    }
    best
}
