//! Safe code that misuses the back end must not get the RSP outside memory that is alive.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use sst1::random::{Modes, Random};
use sst1::{Backend, Changes, Fill, Memory, Plain, Sst1, State, Triangle};
use sst1_rsp::RspBackend;

use crate::model::Model;
use crate::{Modelled, planes};

/// Shares a back end, and never passes `finish` on.
#[derive(Clone)]
struct NeverFinished(Rc<RefCell<Modelled>>);

impl NeverFinished {
    fn on(model: Model) -> Self {
        Self(Rc::new(RefCell::new(RspBackend::on(model, 1 << 20))))
    }
}

impl Backend for NeverFinished {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.0.borrow_mut().changed(memory, state, changes);
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        self.0.borrow_mut().triangle(memory, state, triangle);
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.0.borrow_mut().fill(memory, fill);
    }
}

/// A card with its opening, and so a fill, sent to `backend`.
fn open<B: Backend>(random: &mut Random, backend: B) -> Sst1<B> {
    let mut chip = Sst1::new(random.config(), backend).unwrap();
    random.opening(&mut |address, data| chip.write(address, data));
    chip
}

fn draw<B: Backend>(random: &mut Random, chip: &mut Sst1<B>, batches: u32) {
    (0..batches).for_each(|_| random.batch(&mut |address, data| chip.write(address, data)));
}

#[test]
fn the_frame_and_the_texels_wait_for_the_rsp_without_finish() {
    for seed in 0..8 {
        let mut random = Random::new(seed, 64, 32, Modes::Common);
        let mut twin = random.clone();
        let mut found = open(&mut random, NeverFinished::on(Model::default()));
        let mut expected = open(&mut twin, Plain);
        for _ in 0..4 {
            draw(&mut random, &mut found, 20);
            draw(&mut twin, &mut expected, 20);
            assert!(planes(&mut found) == planes(&mut expected), "seed {seed}");
        }
    }
}

#[test]
fn a_card_is_not_freed_under_a_back_end_that_is_forgotten() {
    let (model, mut random) = (Model::default(), Random::new(1, 64, 32, Modes::Common));
    let backend = NeverFinished::on(model);
    std::mem::forget(backend.clone());
    let mut chip = open(&mut random, backend);
    chip.write(sst1::reg::FASTFILL_CMD, 0);
    assert!(model.is_running());
    drop(chip);
    assert!(!model.is_running());
}

#[test]
fn one_back_end_can_serve_two_cards_of_different_sizes() {
    let (model, sizes) = (Model::default(), [(192, 64), (64, 8)]);
    let backend = NeverFinished::on(model);
    let mut cards = sizes.map(|(width, height)| {
        let mut random = Random::new(2, width, height, Modes::Common);
        (open(&mut random, backend.clone()), random)
    });
    for turn in 0..40 {
        // A triangle with no change of state before it meets the other card's state.
        let (chip, random) = &mut cards[turn % 2];
        let _ = catch_unwind(AssertUnwindSafe(|| chip.write(sst1::reg::TRIANGLE_CMD, 0)));
        let _ = catch_unwind(AssertUnwindSafe(|| draw(random, chip, 1)));
    }
    drop(cards);
    assert_eq!(model.fault(), None);
    assert!(backend.0.borrow().statistics().rsp_pixels > 1000);
}

/// Now and then changes one number in what it passes on.
struct Falsifying(Modelled, fastrand::Rng);

impl Falsifying {
    fn number(&mut self, true_value: usize) -> usize {
        match self.1.u8(..48) {
            0 => true_value.wrapping_add(64 << self.1.u32(..12)),
            1 => true_value.wrapping_sub(64 << self.1.u32(..12)),
            2 => true_value.wrapping_add(self.1.usize(..16)),
            3 => usize::MAX << self.1.u32(..8),
            _ => true_value,
        }
    }

    fn state(&mut self, state: &State) -> State {
        let mut state = state.clone();
        let target = &mut state.target;
        for number in [&mut target.color, &mut target.aux, &mut target.stride] {
            *number = self.number(*number);
        }
        if let Some(tmu) = &mut state.tmu {
            let more = self.number(0) as u8;
            tmu.levels
                .iter_mut()
                .for_each(|level| level.width_log2 = level.width_log2.wrapping_add(more));
        }
        state
    }
}

impl Backend for Falsifying {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        let state = self.state(state);
        if self.1.u8(..8) != 0 {
            self.0.changed(memory, &state, changes);
        }
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        let (state, mut triangle) = (self.state(state), triangle.clone());
        for range in [&mut triangle.rows, &mut triangle.columns] {
            *range =
                self.number(range.start as usize) as i32..self.number(range.end as usize) as i32;
        }
        for corner in &mut triangle.vertices {
            corner.x = self.number(corner.x as usize) as i16;
            corner.y = self.number(corner.y as usize) as i16;
        }
        // What falls to the CPU may meet a bounds check.
        let _ = catch_unwind(AssertUnwindSafe(|| {
            self.0.triangle(memory, &state, &triangle)
        }));
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        let index = self.number(fill.stride) << self.1.u32(..12);
        self.0.write_pixel(memory, index, 0);
        let fill = Fill {
            columns: self.number(fill.columns.start)..self.number(fill.columns.end),
            rows: self.number(fill.rows.start)..self.number(fill.rows.end),
            stride: self.number(fill.stride),
            color: fill
                .color
                .map(|(plane, pattern)| (self.number(plane), pattern)),
            aux: fill.aux.map(|(plane, value)| (self.number(plane), value)),
        };
        let _ = catch_unwind(AssertUnwindSafe(|| self.0.fill(memory, &fill)));
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.0.finish(memory);
    }
}

#[test]
fn false_targets_triangles_and_fills_get_no_dma_out_of_bounds() {
    let mut drawn = 0;
    for seed in 0..40 {
        let (model, mut random) = (Model::default(), Random::new(seed, 64, 32, Modes::Common));
        let backend = Falsifying(
            RspBackend::on(model, 1 << 20),
            fastrand::Rng::with_seed(seed),
        );
        let mut chip = open(&mut random, backend);
        draw(&mut random, &mut chip, 40);
        drawn += chip.backend().0.statistics().rsp_pixels;
        assert_eq!(model.fault(), None, "seed {seed}");
    }
    assert!(drawn > 50_000, "the RSP drew only {drawn} pixels");
}
