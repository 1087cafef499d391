//! Textures that the program places, and how the TMU samples them.

use core::ops::Range;

use glide::{Detail, Factor, Function, Mipmap, NccSlot, Texture, TextureCombine, TextureModes};

use crate::card::{Card, Settings, call, change};
use crate::codes::{self, ALL_LEVELS, Shape, pick};
use crate::error::{Error, Result, checked, given, items};
use crate::platform;

#[repr(C)]
struct TexInfo {
    shape: Shape,
    data: *const u8,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GuNccTable {
    pub y: [u8; 16],
    pub i: [[i16; 3]; 4],
    pub q: [[i16; 3]; 4],
    pub words: [u32; 12],
}

const NCC_SLOTS: [NccSlot; 2] = [NccSlot::First, NccSlot::Second];

impl Card {
    pub fn place(&self, tmu: i32, address: u32, level_mask: i32, shape: Shape) -> Result<Texture> {
        codes::tmu(tmu)?;
        Ok(self
            .glide
            .place(address as usize, shape.layout(level_mask)?)?)
    }

    /// Downloads whole levels, and gives the end of their texels.
    ///
    /// # Safety
    /// Unless it is null, `texels` has them all.
    pub unsafe fn download(
        &mut self,
        texture: Texture,
        levels: Range<u8>,
        mut texels: *const u8,
    ) -> Result<*const u8> {
        for level in levels {
            // SAFETY: as the caller promises.
            let image = unsafe {
                items(
                    "texture data",
                    texels,
                    texture.layout().data_bytes(level..level + 1),
                )
            }?;
            self.glide.update_rows(texture, level, 0, image)?;
            texels = image.as_ptr_range().end;
        }
        Ok(texels)
    }
}

impl Settings {
    pub fn mipmap_mode(&self, code: i32) -> Result<Mipmap> {
        let dithered = if self.allow_mipmap_dither {
            Mipmap::Dithered
        } else {
            Mipmap::Nearest
        };
        pick(
            "mipmap mode",
            code,
            &[Mipmap::Off, Mipmap::Nearest, dithered],
        )
    }
}

/// A bias in quarters of a level, rounded as Glide does.
pub fn lod_bias(levels: f32) -> i8 {
    ((levels * 4.0 + 0.5) as i8).clamp(-32, 31)
}

/// Runs the body of a call that changes the modes of a TMU.
fn change_tmu(name: &str, tmu: i32, body: impl Fn(&mut TextureModes, &Settings) -> Result) {
    change(name, &|state, settings| {
        codes::tmu(tmu)?;
        body(&mut state.texture, settings)
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexMinAddress(tmu: i32) -> u32 {
    checked("grTexMinAddress", || codes::tmu(tmu).map(|()| 0))
}

/// The last address at which the smallest texture can start.
#[unsafe(no_mangle)]
extern "C" fn grTexMaxAddress(tmu: i32) -> u32 {
    checked("grTexMaxAddress", || {
        codes::tmu(tmu).map(|()| platform::texture_bytes() as u32 - 8)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grTexCalcMemRequired(smallest: i32, largest: i32, aspect: i32, format: i32) -> u32 {
    checked("grTexCalcMemRequired", || {
        let shape = Shape {
            smallest,
            largest,
            aspect,
            format,
        };
        Ok(shape.layout(ALL_LEVELS)?.card_bytes() as u32)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grTexTextureMemRequired(level_mask: i32, info: Option<&TexInfo>) -> u32 {
    checked("grTexTextureMemRequired", || {
        Ok(given("texture", info)?
            .shape
            .layout(level_mask)?
            .card_bytes() as u32)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grTexDownloadMipMap(
    tmu: i32,
    address: u32,
    level_mask: i32,
    info: Option<&TexInfo>,
) {
    call("grTexDownloadMipMap", |card| {
        let info = given("texture", info)?;
        let texture = card.place(tmu, address, level_mask, info.shape)?;
        // SAFETY: the program gives the levels that it describes.
        unsafe { card.download(texture, 0..texture.layout().levels(), info.data) }.map(drop)
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grTexDownloadMipMapLevel(
    tmu: i32,
    address: u32,
    smallest: i32,
    largest: i32,
    aspect: i32,
    format: i32,
    level_mask: i32,
    texels: *const u8,
) {
    call("grTexDownloadMipMapLevel", |card| {
        let texture = card.place(
            tmu,
            address,
            level_mask,
            Shape {
                smallest,
                largest,
                aspect,
                format,
            },
        )?;
        let end = texture.layout().levels();
        // SAFETY: the program gives the level that it describes.
        unsafe { card.download(texture, end - 1..end, texels) }.map(drop)
    });
}

/// The indices from `first` to `last`, of `count`.
fn span(what: &'static str, first: i32, last: i32, count: usize) -> Result<Range<usize>> {
    match [first, last]
        .into_iter()
        .find(|&index| index as usize >= count)
    {
        Some(index) => Err(Error::Code(what, index)),
        None if first > last => Err(Error::Misuse(
            "the range ends before it starts: check its order",
        )),
        None => Ok(first as usize..last as usize + 1),
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grTexDownloadMipMapLevelPartial(
    tmu: i32,
    address: u32,
    smallest: i32,
    largest: i32,
    aspect: i32,
    format: i32,
    level_mask: i32,
    texels: *const u8,
    first_row: i32,
    last_row: i32,
) {
    call("grTexDownloadMipMapLevelPartial", |card| {
        let texture = card.place(
            tmu,
            address,
            level_mask,
            Shape {
                smallest,
                largest,
                aspect,
                format,
            },
        )?;
        let (layout, level) = (texture.layout(), texture.layout().levels() - 1);
        let (width, height) = layout.size(level);
        let rows = span("row of this level", first_row, last_row, height)?;
        let bytes = (rows.len() * width) << layout.format().bytes_log2();
        // SAFETY: the program gives the rows that it describes.
        let texels = unsafe { items("texture data", texels, bytes) }?;
        Ok(card.glide.update_rows(texture, level, rows.start, texels)?)
    });
}

/// # Safety
/// Unless it is null, `table` is one of this kind.
unsafe fn download_table(
    name: &str,
    tmu: i32,
    kind: i32,
    table: *const u32,
    part: Option<(i32, i32)>,
) {
    const PALETTE: i32 = 2;
    call(name, |card| {
        codes::tmu(tmu)?;
        let entries = |count| {
            part.map_or(Ok(0..count), |(first, last)| {
                span("entry of this table", first, last, count)
            })
        };
        if kind == PALETTE {
            let entries = entries(256)?;
            // SAFETY: as the caller promises.
            let colors = &unsafe { items("table", table, entries.end) }?[entries.start..];
            let colors = colors
                .iter()
                .map(|&color| sst1::Color::from_argb(color).rgb);
            card.glide.update_palette(entries.start as u8, colors);
        } else {
            let (slot, entries) = (pick("table", kind, &NCC_SLOTS)?, entries(12)?);
            // SAFETY: as the caller promises.
            let table = given("table", unsafe { table.cast::<GuNccTable>().as_ref() })?;
            card.glide
                .update_ncc_table(slot, entries.start as u8, &table.words[entries]);
        }
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grTexDownloadTable(tmu: i32, kind: i32, table: *const u32) {
    // SAFETY: the program gives the table that it describes.
    unsafe { download_table("grTexDownloadTable", tmu, kind, table, None) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grTexDownloadTablePartial(
    tmu: i32,
    kind: i32,
    table: *const u32,
    first: i32,
    last: i32,
) {
    // SAFETY: the program gives the table that it describes.
    unsafe {
        download_table(
            "grTexDownloadTablePartial",
            tmu,
            kind,
            table,
            Some((first, last)),
        )
    }
}

#[unsafe(no_mangle)]
extern "C" fn grTexSource(tmu: i32, address: u32, level_mask: i32, info: Option<&TexInfo>) {
    call("grTexSource", |card| {
        let texture = card.place(tmu, address, level_mask, given("texture", info)?.shape)?;
        // The first part and the whole share a register.
        card.glide
            .change(|state| (state.texture.bound, state.texture.parts[0]) = (Some(texture), None));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexMultibase(tmu: i32, on: i32) {
    change_tmu("grTexMultibase", tmu, |modes, _| {
        modes.in_parts = on != 0;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexMultibaseAddress(
    tmu: i32,
    range: i32,
    address: u32,
    level_mask: i32,
    info: Option<&TexInfo>,
) {
    call("grTexMultibaseAddress", |card| {
        let part = pick("base range", range, &[0, 1, 2, 3])?;
        // A range has the code of its first level.
        let shape = Shape {
            smallest: range,
            largest: range,
            ..given("texture", info)?.shape
        };
        let texture = card.place(tmu, address, level_mask, shape)?;
        card.glide
            .change(|state| state.texture.parts[part] = Some(texture));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexNCCTable(tmu: i32, table: i32) {
    change_tmu("grTexNCCTable", tmu, |modes, _| {
        modes.ncc = pick("NCC table", table, &NCC_SLOTS)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexClampMode(tmu: i32, s: i32, t: i32) {
    change_tmu("grTexClampMode", tmu, |modes, _| {
        (modes.sampler.wrap_s, modes.sampler.wrap_t) = (codes::wrap(s)?, codes::wrap(t)?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexFilterMode(tmu: i32, minify: i32, magnify: i32) {
    change_tmu("grTexFilterMode", tmu, |modes, _| {
        (modes.sampler.minify, modes.sampler.magnify) =
            (codes::filter(minify)?, codes::filter(magnify)?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexMipMapMode(tmu: i32, mode: i32, trilinear: i32) {
    change_tmu("grTexMipMapMode", tmu, |modes, settings| {
        (modes.sampler.mipmap, modes.trilinear) = (settings.mipmap_mode(mode)?, trilinear != 0);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexLodBiasValue(tmu: i32, levels: f32) {
    change_tmu("grTexLodBiasValue", tmu, |modes, _| {
        modes.sampler.lod_bias = lod_bias(levels);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexDetailControl(tmu: i32, bias: i32, scale: u8, most: f32) {
    change_tmu("grTexDetailControl", tmu, |modes, _| {
        if !(-32..=31).contains(&bias) || scale > 7 || !(0.0..=1.0).contains(&most) {
            return Err(Error::Misuse(
                "keep the bias within -32 to 31, the scale 0 to 7, and the limit 0 to 1",
            ));
        }
        modes.detail = Detail {
            bias: bias as i8,
            scale,
            max: (most * 255.0) as u8,
        };
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexCombine(
    tmu: i32,
    color: i32,
    color_factor: i32,
    alpha: i32,
    alpha_factor: i32,
    invert_color: i32,
    invert_alpha: i32,
) {
    change_tmu("grTexCombine", tmu, |modes, _| {
        modes.color = TextureCombine {
            function: codes::function(color, color_factor)?,
            invert: invert_color != 0,
        };
        modes.alpha = TextureCombine {
            function: codes::function(alpha, alpha_factor)?,
            invert: invert_alpha != 0,
        };
        Ok(())
    });
}

fn combine_preset(name: &str, tmu: i32, code: i32) {
    const ONE: i32 = 10;
    const PRESETS: [Function; 11] = [
        Function::Zero,
        Function::Local,
        Function::Scale(Factor::One),
        Function::ScaleAdd(Factor::One),
        Function::Scale(Factor::Local),
        Function::ScaleDifference(Factor::One),
        Function::Mix(Factor::ONE_MINUS_DETAIL),
        Function::Mix(Factor::DETAIL),
        Function::Mix(Factor::OneMinusLodFraction),
        Function::Mix(Factor::LodFraction),
        Function::Zero,
    ];
    change_tmu(name, tmu, |modes, _| {
        modes.color = TextureCombine {
            function: pick("texture function", code, &PRESETS)?,
            invert: code == ONE,
        };
        modes.alpha = modes.color;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTexCombineFunction(tmu: i32, code: i32) {
    combine_preset("grTexCombineFunction", tmu, code);
}

#[unsafe(no_mangle)]
extern "C" fn guTexCombineFunction(tmu: i32, code: i32) {
    combine_preset("guTexCombineFunction", tmu, code);
}
