//! Making and blending each pixel's colour and alpha.

use glide::{Blend, BlendFactor, Combine, Factor, Function, Local, Other};

use crate::card::{change, set};
use crate::codes::{self, pick};
use crate::error::Result;

const LOCALS: [Local; 3] = [Local::Iterated, Local::Constant, Local::Depth];

fn unit(function: Function, local: Local, other: i32, invert: i32) -> Result<Combine> {
    let others = [Other::Iterated, Other::Texture, Other::Constant];
    Ok(Combine {
        function,
        local,
        other: pick("other input", other, &others)?,
        invert: invert != 0,
    })
}

#[unsafe(no_mangle)]
extern "C" fn grColorCombine(function: i32, factor: i32, local: i32, other: i32, invert: i32) {
    change("grColorCombine", &|state, _| {
        let local = pick("local colour", local, &LOCALS[..2])?;
        state.modes.color = unit(codes::function(function, factor)?, local, other, invert)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAlphaCombine(function: i32, factor: i32, local: i32, other: i32, invert: i32) {
    change("grAlphaCombine", &|state, _| {
        let local = pick("local alpha", local, &LOCALS)?;
        state.modes.alpha = unit(codes::function(function, factor)?, local, other, invert)?;
        Ok(())
    });
}

// These leave the other input constant, which matters because the chroma key looks at it.
const ZERO: Combine = Combine::new(Function::Zero, Local::Constant, Other::Constant);
const CONSTANT: Combine = Combine::new(Function::Local, Local::Constant, Other::Constant);
const ITERATED: Combine = Combine::new(Function::Local, Local::Iterated, Other::Constant);

#[unsafe(no_mangle)]
extern "C" fn guColorCombineFunction(code: i32) {
    use Function::{Mix, Scale, ScaleAdd, ScaleAddAlpha, ScaleDifference};
    const fn lit(function: Function) -> Combine {
        Combine::new(function, Local::Iterated, Other::Texture)
    }
    const PRESETS: [Combine; 17] = [
        ZERO,
        CONSTANT,
        ITERATED,
        ITERATED,
        Combine::DECAL,
        Combine::TINT,
        Combine::MODULATE,
        Combine::MODULATE,
        lit(ScaleAddAlpha(Factor::Local)),
        Combine::new(Scale(Factor::LocalAlpha), Local::Constant, Other::Texture),
        lit(ScaleAdd(Factor::LocalAlpha)),
        Combine::ADD,
        lit(ScaleDifference(Factor::One)),
        Combine::new(Mix(Factor::TextureAlpha), Local::Constant, Other::Iterated),
        lit(ScaleAdd(Factor::LocalAlpha)),
        lit(ScaleAddAlpha(Factor::Local)),
        Combine {
            invert: true,
            ..ZERO
        },
    ];
    const DELTA0: [i32; 2] = [3, 7];
    change("guColorCombineFunction", &|state, settings| {
        state.modes.color = pick("colour function", code, &PRESETS)?;
        settings.is_flat = DELTA0.contains(&code);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn guAlphaSource(code: i32) {
    change("guAlphaSource", &|state, _| {
        let presets = [CONSTANT, ITERATED, Combine::DECAL, Combine::MODULATE];
        state.modes.alpha = pick("alpha source", code, &presets)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAlphaControlsITRGBLighting(on: i32) {
    set("grAlphaControlsITRGBLighting", |state, _| {
        state.modes.local_by_texel = on != 0
    });
}

#[unsafe(no_mangle)]
extern "C" fn grConstantColorValue(color: u32) {
    set("grConstantColorValue", |state, settings| {
        state.constant = settings.color_format.color(color)
    });
}

/// As in Glide, the alpha has no effect.
#[unsafe(no_mangle)]
extern "C" fn grConstantColorValue4(_alpha: f32, red: f32, green: f32, blue: f32) {
    set("grConstantColorValue4", |_, settings| {
        settings.flat_color = [red, green, blue]
    });
}

#[unsafe(no_mangle)]
extern "C" fn grAlphaBlendFunction(
    source: i32,
    destination: i32,
    source_alpha: i32,
    destination_alpha: i32,
) {
    use BlendFactor::{One, Zero};
    change("grAlphaBlendFunction", &|state, _| {
        let (source, destination) = (
            codes::blend_factor(source)?,
            codes::blend_factor(destination)?,
        );
        // The chip weighs alpha by 0 or 1. Glide takes any other factor for the default.
        let alphas = [
            codes::blend_factor(source_alpha)? != Zero,
            codes::blend_factor(destination_alpha)? == One,
        ];
        let replaces = (source, destination, alphas) == (One, Zero, [true, false]);
        state.modes.blend = (!replaces).then_some(Blend {
            source,
            destination,
        });
        state.modes.blend_alphas = alphas;
        Ok(())
    });
}
