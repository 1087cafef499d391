//! Accesses that no driver would make. Overflow checks are on, and both back ends must agree.

use sst1::random::{Modes, Random};
use sst1::{Config, Cpu, Plain, Sst1, SwapTiming, reg};

use crate::results;

const EXTREMES: [u32; 12] = [
    0,
    1,
    u32::MAX,
    0x8000_0000,
    0x7FFF_FFFF,
    0x7FFF,
    0x8000,
    0x80_0000,
    0x7F80_0000,
    0xFF7F_FFFF,
    0x4EFF_FFFF,
    0xCF00_0000,
];

fn data(rng: &mut fastrand::Rng) -> u32 {
    match rng.u8(..5) {
        0 => EXTREMES[rng.usize(..EXTREMES.len())],
        1 => rng.u32(..) >> rng.u32(..32),
        2 => ((rng.i32(..) >> rng.u32(..32)) as f32 * 2f32.powi(rng.i32(-40..10))).to_bits(),
        _ => rng.u32(..),
    }
}

fn address(rng: &mut fastrand::Rng, wreck_layout: bool) -> u32 {
    match rng.u8(..16) {
        0 => rng.u32(..),
        1 => reg::LFB + (rng.u32(..32) << 11) + rng.u32(..300),
        2 => reg::TEXTURE + rng.u32(..1 << 21),
        3 | 4 => reg::TRIANGLE_CMD,
        5 => rng.u32(reg::FBZ_COLOR_PATH..reg::FOG_TABLE),
        6 => rng.u32(reg::TEXTURE_MODE..0x400),
        7 if wreck_layout => rng.u32(reg::FBI_INIT4..=reg::CLUT_DATA),
        8 => rng.u32(..reg::FTRIANGLE_CMD) | rng.u32(..) & 0x3F_FC00,
        _ => rng.u32(reg::START_R..reg::TRIANGLE_CMD) | rng.u32(..) & reg::FLOAT,
    }
}

#[test]
fn any_accesses_are_safe_and_drawn_alike() {
    for seed in 0..160 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut legal = Random::new(seed, 64, 24, Modes::Common);
        let config = Config {
            frame_bytes: [12 << 10, 12 << 10, 9 << 10, 64, 0][seed as usize % 5],
            texture_bytes: [16 << 10, 16 << 10, 64][seed as usize % 3],
            swap: SwapTiming::OnRetrace,
        };
        let (mut plain, mut fast) = (
            Sst1::new(config, Plain).unwrap(),
            Sst1::new(config, Cpu::default()).unwrap(),
        );
        let mut writes = Vec::new();
        legal.opening(&mut |address, data| writes.push((address, data)));
        for round in 0..30 {
            // Legal states between the wild writes keep the fast paths in play.
            legal.batch(&mut |address, data| writes.push((address, data)));
            writes.extend((0..24).map(|_| (address(&mut rng, seed % 4 == 0), data(&mut rng))));
            for (address, data) in writes.drain(..) {
                plain.write(address, data);
                fast.write(address, data);
            }
            let (half_at, half) = (address(&mut rng, false), rng.u16(..));
            plain.write16(half_at, half);
            fast.write16(half_at, half);
            plain.set_retrace(round % 2 == 0);
            fast.set_retrace(round % 2 == 0);
            let read_at = address(&mut rng, true);
            assert_eq!(
                fast.read(read_at),
                plain.read(read_at),
                "seed {seed}, round {round}"
            );
            assert!(
                round % 3 != 2 || results(&mut fast) == results(&mut plain),
                "seed {seed}, round {round}"
            );
        }
    }
}
