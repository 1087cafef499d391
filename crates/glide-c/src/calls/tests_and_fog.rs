//! The depth and alpha tests, the chroma key, and fog.

use glide::{Compare, DepthBuffer, Fog, FogTable};

use crate::card::{call, change, set};
use crate::codes::{self, pick};
use crate::error::{Error, checked, given};

#[unsafe(no_mangle)]
extern "C" fn grDepthBufferMode(mode: i32) {
    use DepthBuffer::{W, Z};
    change("grDepthBufferMode", &|state, _| {
        let (modes, kinds) = (
            &mut state.modes,
            [(Z, false), (Z, false), (W, false), (Z, true), (W, true)],
        );
        (modes.depth.buffer, modes.compare_bias) = pick("depth mode", mode, &kinds)?;
        modes.depth_test = mode != 0;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grDepthBufferFunction(function: i32) {
    change("grDepthBufferFunction", &|state, _| {
        state.modes.depth.compare = codes::compare(function)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grDepthBiasLevel(bias: i16) {
    set("grDepthBiasLevel", |state, _| state.modes.depth.bias = bias);
}

#[unsafe(no_mangle)]
extern "C" fn grDepthMask(write: i32) {
    set("grDepthMask", |state, _| {
        state.modes.depth.write = write != 0
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAlphaTestFunction(function: i32) {
    change("grAlphaTestFunction", &|state, _| {
        state.modes.alpha_compare = codes::compare(function)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAlphaTestReferenceValue(alpha: u8) {
    set("grAlphaTestReferenceValue", |state, _| {
        state.modes.alpha_reference = alpha
    });
}

#[unsafe(no_mangle)]
extern "C" fn grChromakeyMode(mode: i32) {
    change("grChromakeyMode", &|state, _| {
        state.modes.chroma_key = pick("chroma key mode", mode, &[false, true])?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grChromakeyValue(color: u32) {
    set("grChromakeyValue", |state, settings| {
        state.chroma_key = settings.color_format.color(color).rgb
    });
}

#[unsafe(no_mangle)]
extern "C" fn grFogMode(mode: i32) {
    const MULT2: i32 = 256;
    const ADD2: i32 = 512;
    change("grFogMode", &|state, _| {
        let sources = [Fog::Off, Fog::Alpha, Fog::Table, Fog::Z];
        state.modes.fog = pick("fog mode", mode & !(MULT2 | ADD2), &sources)?;
        state.modes.fog_drops_pixel = mode & MULT2 != 0;
        state.modes.fog_drops_color = mode & ADD2 != 0;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grFogColorValue(color: u32) {
    set("grFogColorValue", |state, settings| {
        state.fog_color = settings.color_format.color(color).rgb
    });
}

#[unsafe(no_mangle)]
extern "C" fn grFogTable(table: Option<&[u8; 64]>) {
    call("grFogTable", |card| {
        card.glide.set_fog_table(&FogTable(*given("table", table)?));
        Ok(())
    });
}

fn give_table(name: &str, table: Option<&mut [u8; 64]>, made: FogTable) {
    checked(name, || given("table", table).map(|table| *table = made.0));
}

#[unsafe(no_mangle)]
extern "C" fn guFogGenerateLinear(table: Option<&mut [u8; 64]>, near: f32, far: f32) {
    give_table("guFogGenerateLinear", table, FogTable::linear(near, far));
}

#[unsafe(no_mangle)]
extern "C" fn guFogGenerateExp(table: Option<&mut [u8; 64]>, density: f32) {
    give_table("guFogGenerateExp", table, FogTable::exponential(density));
}

#[unsafe(no_mangle)]
extern "C" fn guFogGenerateExp2(table: Option<&mut [u8; 64]>, density: f32) {
    give_table(
        "guFogGenerateExp2",
        table,
        FogTable::exponential_squared(density),
    );
}

#[unsafe(no_mangle)]
extern "C" fn guFogTableIndexToW(index: i32) -> f32 {
    checked("guFogTableIndexToW", || match index {
        0..64 => Ok(FogTable::distance(index as usize)),
        _ => Err(Error::Code("index of the fog table", index)),
    })
}

#[unsafe(no_mangle)]
extern "C" fn grDisableAllEffects() {
    set("grDisableAllEffects", |state, _| {
        let modes = &mut state.modes;
        (modes.blend, modes.blend_alphas) = (None, [true, false]);
        (modes.alpha_compare, modes.chroma_key) = (Compare::Always, false);
        (modes.depth_test, modes.depth.bias) = (false, 0);
        modes.fog = Fog::Off;
    });
}
