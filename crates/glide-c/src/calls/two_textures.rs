//! Triangles with two of the textures that the library places.

use alloc::string::ToString;

use glide::{Factor, Function, Join, NccSlot, Primitive, TextureCombine};

use super::draw::Given;
use crate::card::{NO_MIPMAP, call};
use crate::codes::pick;
use crate::error::{Error, checked};
use crate::global::Global;

#[derive(Clone, Copy)]
struct Pair {
    mipmaps: [u32; 2],
    /// What becomes of each texel before the two are joined.
    functions: [Function; 2],
    join: Join,
}

const START: Pair = Pair {
    mipmaps: [NO_MIPMAP; 2],
    functions: [Function::Local; 2],
    join: Join::Add,
};

static PAIR: Global<Pair> = Global::new(START);

#[unsafe(no_mangle)]
extern "C" fn guMPInit() {
    PAIR.with(|pair| *pair = START);
}

#[unsafe(no_mangle)]
extern "C" fn guMPTexSource(which: i32, id: u32) {
    checked("guMPTexSource", || {
        let which = pick("virtual TMU", which, &[0, 1])?;
        PAIR.with(|pair| pair.mipmaps[which] = id);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn guMPTexCombineFunction(code: i32) {
    use Factor::{LodFraction, OneMinusLodFraction};
    const MULTIPLY: i32 = 1;
    const SUBTRACT: i32 = 6;
    checked("guMPTexCombineFunction", || {
        if code == SUBTRACT {
            return Err(Error::Unavailable(
                "one TMU cannot subtract textures".into(),
            ));
        }
        let presets = [
            START.functions,
            START.functions,
            [Factor::ONE_MINUS_DETAIL, Factor::DETAIL].map(Function::Fade),
            [Factor::DETAIL, Factor::ONE_MINUS_DETAIL].map(Function::Fade),
            [OneMinusLodFraction, LodFraction].map(Function::Fade),
            [LodFraction, OneMinusLodFraction].map(Function::Fade),
        ];
        let functions = pick("function of two textures", code, &presets)?;
        let join = if code == MULTIPLY {
            Join::Multiply
        } else {
            Join::Add
        };
        PAIR.with(|pair| (pair.functions, pair.join) = (functions, join));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn guMPDrawTriangle(a: Given, b: Given, c: Given) {
    call("guMPDrawTriangle", |card| {
        let (pair, corners) = (PAIR.with(|pair| *pair), card.vertices([a, b, c])?);
        if pair.mipmaps.contains(&NO_MIPMAP) {
            return Err(Error::Misuse(
                "a texture is missing: name both with guMPTexSource",
            ));
        }
        let mut textures = [
            card.source(pair.mipmaps[0], NccSlot::First)?,
            card.source(pair.mipmaps[1], NccSlot::Second)?,
        ];
        for (modes, function) in textures.iter_mut().zip(pair.functions) {
            [modes.color, modes.alpha] = [TextureCombine::new(function); 2];
        }
        card.drawing()
            .draw_with_two(Primitive::Polygon(&corners), textures, pair.join)
            .map_err(|error| Error::Unavailable(error.to_string()))
    });
}
