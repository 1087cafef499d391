//! What the recorded traces do not show.

use sst1::{Config, ConfigError, Cpu, Sst1, SwapTiming, reg};

const WRITE_COLOR: u32 = 1 << 9;
const WRITE_AUX: u32 = 1 << 10;
const WHITE: u16 = 0xFFFF;

/// A 64x32 screen, each buffer one page, set to draw white.
fn chip_with(config: Config) -> Sst1 {
    let mut chip = Sst1::new(config, Cpu::default()).unwrap();
    chip.set_screen(64, 32).unwrap();
    write(
        &mut chip,
        [
            (reg::FBZ_MODE, WRITE_COLOR),
            (reg::FBZ_COLOR_PATH, 2),
            (reg::COLOR1, 0xFF_FFFF),
        ],
    );
    chip
}

fn chip() -> Sst1 {
    chip_with(Config::for_screen(64, 32))
}

fn write<const N: usize>(chip: &mut Sst1, writes: [(u32, u32); N]) {
    writes
        .into_iter()
        .for_each(|(address, data)| chip.write(address, data));
}

fn rectangle(chip: &mut Sst1, [left, top, right, bottom]: [i32; 4]) {
    for corners in [
        [left, top, right, top, left, bottom],
        [right, top, left, bottom, right, bottom],
    ] {
        for (register, coordinate) in (reg::VERTEX_AX..).step_by(4).zip(corners) {
            chip.write(register, (16 * coordinate) as u32);
        }
        chip.write(reg::TRIANGLE_CMD, 0);
    }
}

fn count(pixels: &[u16], value: u16) -> usize {
    pixels.iter().filter(|&&pixel| pixel == value).count()
}

#[test]
fn pixels_outside_the_buffer_are_counted_and_dropped() {
    let mut chip = chip();
    rectangle(&mut chip, [-10, -10, 4, 2]);
    rectangle(&mut chip, [60, 30, 100, 50]);
    assert_eq!(count(chip.front().pixels, WHITE), 16);
    assert_eq!(
        count(chip.back().pixels, 0) + count(chip.aux().pixels, 0),
        2 * 64 * 32
    );
    assert_eq!(chip.read(reg::FBI_PIXELS_IN), 14 * 12 + 40 * 20);
    assert_eq!(chip.read(reg::FBI_PIXELS_OUT), 16);
}

#[test]
fn a_flipped_row_wraps_at_1024() {
    let mut chip = chip();
    chip.write(reg::FBZ_MODE, WRITE_COLOR | 1 << 17);
    rectangle(&mut chip, [0, 1024, 1, 1025]);
    assert_eq!(chip.front().row(31)[0], WHITE);
}

#[test]
fn a_swap_waits_for_its_retraces() {
    let mut chip = chip_with(Config {
        swap: SwapTiming::OnRetrace,
        ..Config::for_screen(64, 32)
    });
    rectangle(&mut chip, [0, 0, 1, 1]);
    chip.write(reg::SWAPBUFFER_CMD, 2 << 1 | 1);
    for (status, shown) in [(0x1FFF_F2FF, WHITE), (0x0FFF_F47F, 0)] {
        chip.set_retrace(true);
        assert_eq!(
            (chip.read(reg::STATUS), chip.front().row(0)[0]),
            (status, shown)
        );
        chip.set_retrace(false);
    }
    chip.write(reg::SWAPBUFFER_CMD, 0);
    assert_eq!(chip.read(reg::STATUS), 0x0FFF_F03F);
}

#[test]
fn triple_buffering_rotates_three_buffers() {
    let mut chip = chip_with(Config {
        frame_bytes: 4 << 12,
        ..Config::for_screen(64, 32)
    });
    chip.write(reg::FBI_INIT2, 1 << 11 | 1 << 4);
    rectangle(&mut chip, [0, 0, 1, 1]);
    let shown = [(); 3].map(|()| {
        chip.write(reg::SWAPBUFFER_CMD, 0);
        chip.front().row(0)[0]
    });
    assert_eq!(shown, [0, 0, WHITE]);
}

#[test]
fn pixels_keep_their_addresses_when_the_layout_changes() {
    let mut chip = chip_with(Config {
        frame_bytes: 6 << 12,
        ..Config::for_screen(64, 32)
    });
    write(&mut chip, [(reg::LFB_MODE, 15), (reg::LFB, 0x1234)]);
    // With buffers twice the size, the old aux buffer is the start of the second.
    chip.write(reg::FBI_INIT2, 2 << 11);
    assert_eq!(chip.back().row(0)[0], 0x1234);
    chip.write(reg::FBI_INIT2, 1 << 11);
    assert_eq!(chip.aux().row(0)[0], 0x1234);
}

#[test]
fn gamma_applies_only_at_scan_out() {
    let mut chip = chip();
    assert_eq!(chip.gamma().scan_out(0xF821), [255, 4, 8]);
    write(
        &mut chip,
        [
            (reg::CLUT_DATA, 1 << 24 | 0x00_4050),
            (reg::CLUT_DATA, 32 << 24 | 0xF8_0000),
        ],
    );
    assert_eq!(chip.gamma().scan_out(0xF821), [248, 32, 80]);
    rectangle(&mut chip, [0, 0, 1, 1]);
    assert_eq!(chip.front().row(0)[0], WHITE);
}

#[test]
fn the_rotating_stipple_carries_on_across_rows_and_triangles() {
    let mut chip = chip();
    write(
        &mut chip,
        [
            (reg::FBZ_MODE, WRITE_COLOR | 1 << 2),
            (reg::STIPPLE, 0x8000_0000),
        ],
    );
    rectangle(&mut chip, [0, 0, 13, 5]);
    assert_eq!(chip.front().row(0)[..2], [WHITE, 0]);
    assert_eq!(
        (count(chip.front().pixels, WHITE), chip.read(reg::STIPPLE)),
        (3, 1)
    );
}

#[test]
fn w_has_a_copy_in_each_chip() {
    let mut chip = chip();
    chip.write(reg::FBZ_MODE, WRITE_AUX | 1 << 3);
    chip.write_float(reg::FBI | reg::FLOAT | reg::START_W, 0.5);
    chip.write_float(reg::TMU0 | reg::FLOAT | reg::START_W, 0.25);
    chip.write_float(1 << 12 | reg::FLOAT | reg::START_W, 0.125);
    rectangle(&mut chip, [0, 0, 1, 1]);
    assert_eq!(chip.aux().row(0)[0], 0x1000);
}

#[test]
fn downloads_stop_at_a_level_s_width_and_skip_absent_tmus() {
    let mut chip = chip();
    let level = |index: u32| reg::TEXTURE | index << 17;
    // Level 7 of a square I8 texture is 2x2.
    write(
        &mut chip,
        [
            (reg::TEXTURE_MODE, 3 << 8 | 0x41 << 12),
            (reg::T_LOD, 28 << 6 | 28),
        ],
    );
    write(
        &mut chip,
        [(level(7), u32::MAX), (level(7) | 3 << 21, 0), (level(9), 0)],
    );
    write(
        &mut chip,
        [
            (reg::FBZ_COLOR_PATH, 1 << 27 | 1),
            (reg::START_T + reg::D_DY, 128 << 18),
        ],
    );
    rectangle(&mut chip, [0, 0, 4, 2]);
    assert_eq!([chip.front().row(0)[0], chip.front().row(1)[0]], [WHITE, 0]);
}

#[test]
fn fog_from_both_alpha_and_z_takes_z() {
    let mut chip = chip();
    write(
        &mut chip,
        [
            (reg::FOG_MODE, 0x19),
            (reg::START_Z, 0xFFFF << 12),
            (reg::FOG_COLOR, 0xFF),
        ],
    );
    rectangle(&mut chip, [0, 0, 1, 1]);
    assert_eq!(chip.front().row(0)[0], 0x001F);
}

#[test]
fn impossible_sizes_are_refused() {
    let config = Config::for_screen(64, 32);
    let refusal = |config| Sst1::new(config, Cpu::default()).err();
    assert_eq!(
        refusal(config.with_texture_bytes(3000)),
        Some(ConfigError::TextureBytes(3000))
    );
    assert_eq!(
        refusal(Config {
            frame_bytes: 5 << 20,
            ..config
        }),
        Some(ConfigError::FrameBytes(5 << 20))
    );
    assert_eq!(chip().set_screen(64, 33), Err(ConfigError::Screen(64, 33)));
    assert_eq!(chip().set_screen(0, 0), Err(ConfigError::Screen(0, 0)));
}
