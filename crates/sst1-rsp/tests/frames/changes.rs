//! Programs that change something between any two triangles.

use sst1::random::{Modes, Random};
use sst1::{Config, Plain, Sst1, reg};
use sst1_rsp::RspBackend;

use crate::model::Model;
use crate::{Modelled, assert_same};

/// Both cards, and the RSP of the first.
struct Cards {
    found: Sst1<Modelled>,
    expected: Sst1<Plain>,
    model: Model,
    random: Random,
    rng: fastrand::Rng,
}

impl Cards {
    fn open(seed: u64, modes: Modes, texture_budget: usize) -> Self {
        // With this much texture memory, few levels run round its end.
        let config = Config::for_screen(64, 32).with_texture_bytes(256 << 10);
        let model = Model::default();
        let mut cards = Self {
            found: Sst1::new(config, RspBackend::on(model, texture_budget)).unwrap(),
            expected: Sst1::new(config, Plain).unwrap(),
            model,
            random: Random::new(seed, 64, 32, modes),
            rng: fastrand::Rng::with_seed(seed),
        };
        cards.generate(Random::opening);
        cards
    }

    fn write(&mut self, address: u32, data: u32) {
        self.found.write(address, data);
        self.expected.write(address, data);
    }

    fn generate(&mut self, part: fn(&mut Random, &mut sst1::random::Sink)) {
        let mut writes = Vec::new();
        part(&mut self.random, &mut |address, data| {
            writes.push((address, data))
        });
        writes
            .into_iter()
            .for_each(|(address, data)| self.write(address, data));
    }

    /// A triangle across a whole texture of level `level` alone, in this format.
    fn textured_triangle(&mut self, format: u32, level: u32, aspect: u32, base: u32) {
        let short_log2 = 8 - aspect % 4;
        let texels = |level: u32| 1 << (8 - level + short_log2.saturating_sub(level)).max(2);
        let before = (0..level).map(texels).sum::<u32>() << (format / 8);
        self.write(reg::FBZ_MODE, 0x200);
        // The texel, blended by its alpha.
        self.write(reg::FBZ_COLOR_PATH, 0x0800_0005);
        self.write(reg::ALPHA_MODE, 0x5110);
        self.write(reg::TEXTURE_MODE, 0x0824_1006 | format << 8);
        self.write(
            reg::T_LOD,
            (aspect % 4) << 21 | (aspect / 4) << 20 | (4 * level * 0x41),
        );
        self.write(reg::TEX_BASE_ADDR, base.wrapping_sub(before / 8) & 0x7_FFFF);
        let (x, y) = (self.rng.u32(..48), self.rng.u32(..16));
        let corners = [x, y, x + 16, y, x, y + 16];
        for (register, value) in (reg::VERTEX_AX..).step_by(4).zip(corners) {
            self.write(register, 16 * value);
        }
        self.write(reg::START_S + reg::D_DX, 37 << 18);
        self.write(reg::START_T + reg::D_DY, 29 << 18);
        self.write(reg::TRIANGLE_CMD, 0);
    }

    fn assert_same(&mut self, case: &str) {
        assert_same(&mut self.found, &mut self.expected, case);
    }
}

#[test]
fn the_rsp_decodes_every_format_at_every_size_without_stopping() {
    let mut cards = Cards::open(1, Modes::Common, 40 << 10);
    cards.textured_triangle(10, 7, 0, 0);
    let starts = cards.model.starts();
    for format in 0..16 {
        for (level, aspect) in (2..8).flat_map(|level| [0, 3, 5, 7].map(|aspect| (level, aspect))) {
            let base = cards.rng.u32(..1024);
            cards.textured_triangle(format, level, aspect, base);
        }
    }
    assert_eq!(cards.model.starts(), starts);
    cards.assert_same("formats");
    assert_eq!(cards.found.backend().statistics().cpu_pixels, 0);
}

#[test]
fn levels_that_run_round_the_end_of_texture_memory_match() {
    let mut cards = Cards::open(4, Modes::Common, 1 << 20);
    for format in [1, 5, 10, 14] {
        for (level, aspect) in [(1, 3), (3, 0), (4, 7), (6, 0)] {
            let base = (256 << 10) / 8 - cards.rng.u32(1..=256 >> level >> 2);
            cards.textured_triangle(format, level, aspect, base);
        }
    }
    cards.assert_same("broken levels");
    assert_eq!(cards.found.backend().statistics().cpu_pixels, 0);
}

#[test]
fn palettes_come_and_go_without_stopping_the_rsp() {
    let mut cards = Cards::open(2, Modes::Common, 1 << 20);
    cards.textured_triangle(10, 7, 0, 0);
    let starts = cards.model.starts();
    for _ in 0..300 {
        // More than the back end keeps, so that some come back and some are replaced.
        let mut palette = fastrand::Rng::with_seed(cards.rng.u64(..50));
        for index in 0..=255 {
            let (address, data) = reg::palette_write(index, palette.u32(..));
            cards.write(address, data);
        }
        cards.write(reg::NCC_TABLE0, palette.u32(..));
        let format = [5, 14, 1, 3][cards.rng.usize(..4)];
        cards.textured_triangle(format, 4, 0, 0);
    }
    assert_eq!(cards.model.starts(), starts);
    cards.assert_same("palettes");
}

#[test]
fn states_that_come_back_with_other_colours_match() {
    for seed in 0..12 {
        let mut cards = Cards::open(seed, Modes::Any, 1 << 20);
        for _ in 0..150 {
            let states = if seed % 2 == 0 { 6 } else { 40 };
            cards.random = Random::new(100 * seed + cards.rng.u64(..states), 64, 32, Modes::Any);
            cards.generate(Random::batch);
            for register in [reg::COLOR0, reg::COLOR1] {
                let color = cards.rng.u32(..);
                cards.write(register, color);
                cards.write(reg::TRIANGLE_CMD, 0);
            }
        }
        cards.assert_same(&format!("seed {seed}"));
    }
}

#[test]
fn values_that_never_come_back_match() {
    let registers = [
        reg::FOG_COLOR,
        reg::ALPHA_MODE,
        reg::ZA_COLOR,
        reg::CHROMA_KEY,
        reg::CLIP_LEFT_RIGHT,
    ];
    for seed in 0..40 {
        let modes = [Modes::Common, Modes::Scrambled][seed as usize % 2];
        let mut cards = Cards::open(seed, modes, 1 << 20);
        for round in 0..6 {
            cards.generate(Random::batch);
            cards.write(reg::FOG_MODE, 1);
            // Half of them have a depth bias.
            let fbz_mode = cards.expected.read(reg::FBZ_MODE);
            cards.write(reg::FBZ_MODE, fbz_mode | (round % 2) << 16);
            let test = cards.expected.read(reg::ALPHA_MODE) & 0xFF_FFF0 | cards.rng.u32(..16);
            for _ in 0..12 {
                let (register, any) = (registers[cards.rng.usize(..5)], cards.rng.u32(..));
                let data = match register {
                    // At either end the test may always pass, which takes another kernel.
                    reg::ALPHA_MODE => [0, 255, any >> 24][any as usize % 3] << 24 | test,
                    reg::CLIP_LEFT_RIGHT => any & 0xF_000F | 48,
                    reg::ZA_COLOR => (any as i16 >> (any >> 29)) as u32,
                    // The random textures have black texels.
                    reg::CHROMA_KEY if any % 2 == 0 => any << 24,
                    _ => any,
                };
                cards.write(register, data);
                cards.write(reg::TRIANGLE_CMD, 0);
            }
            cards.assert_same(&format!("seed {seed}"));
        }
    }
}

#[test]
fn lfb_writes_between_triangles_match() {
    for seed in 0..30 {
        let mut cards = Cards::open(seed, Modes::Any, 1 << 20);
        for _ in 0..12 {
            cards.generate(Random::batch);
            let mode = cards.rng.u32(..0x8000) & !0x20;
            cards.write(reg::LFB_MODE, mode);
            for _ in 0..cards.rng.usize(..50) {
                let (row, data) = (cards.rng.u32(..34), cards.rng.u32(..));
                let address = reg::LFB + 2048 * row + 4 * cards.rng.u32(..34);
                cards.write(address, data);
            }
            cards.write(reg::TRIANGLE_CMD, 0);
        }
        cards.assert_same(&format!("seed {seed}"));
    }
}

#[test]
fn direct_lfb_writes_and_a_few_others_do_not_stop_the_rsp() {
    let mut cards = Cards::open(3, Modes::Common, 1 << 20);
    cards.textured_triangle(10, 4, 0, 0);
    let starts = cards.model.starts();
    for round in 0..20 {
        // Directly, and through the pipeline.
        cards.write(reg::LFB_MODE, (round % 2) << 8);
        for word in 0..[50, 1][round as usize % 2] {
            cards.write(
                reg::LFB + 2048 * round + 4 * (word % 32),
                0x1234_ABCD + 77 * word,
            );
        }
        cards.textured_triangle(10, 4, 0, 0);
    }
    assert_eq!(cards.model.starts(), starts);
    cards.assert_same("a few pixels");
}
