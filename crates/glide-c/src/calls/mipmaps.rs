//! Textures that the library places, each with its own way of being sampled.

use alloc::boxed::Box;
use alloc::string::ToString;
use core::ptr::{self, NonNull};

use glide::{NccSlot, Sampler, Texture, TextureFormat, TextureModes};

use super::textures::{GuNccTable, lod_bias};
use crate::card::{Card, NO_MIPMAP, Settings, call};
use crate::codes::{self, Shape};
use crate::error::{Error, Result, given};

const MAX_MIPMAPS: usize = 1024;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct MipMapInfo {
    card: i32,
    is_valid: i32,
    width: i32,
    height: i32,
    aspect: i32,
    data: *const u8,
    format: i32,
    mipmap_mode: i32,
    magnify: i32,
    minify: i32,
    clamp_s: i32,
    clamp_t: i32,
    registers: [u32; 2],
    /// Quarters of a level, in six bits.
    lod_bias: u32,
    smallest: i32,
    largest: i32,
    tmu: i32,
    level_mask: i32,
    address: u32,
    trilinear: i32,
    ncc_table: GuNccTable,
}

impl MipMapInfo {
    fn shape(&self) -> Shape {
        Shape {
            smallest: self.smallest,
            largest: self.largest,
            aspect: self.aspect,
            format: self.format,
        }
    }

    fn texture(&self, card: &Card) -> Result<Texture> {
        card.place(self.tmu, self.address, self.level_mask, self.shape())
    }

    fn sampler(&self, settings: &Settings) -> Result<Sampler> {
        Ok(Sampler {
            minify: codes::filter(self.minify)?,
            magnify: codes::filter(self.magnify)?,
            wrap_s: codes::wrap(self.clamp_s)?,
            wrap_t: codes::wrap(self.clamp_t)?,
            mipmap: settings.mipmap_mode(self.mipmap_mode)?,
            lod_bias: (self.lod_bias as i8) << 2 >> 2,
            affine: false,
        })
    }
}

impl Card {
    fn mipmap(&mut self, id: u32) -> Result<&mut MipMapInfo> {
        let info = self.mipmaps.get_mut(id as usize);
        Ok(info.ok_or(Error::Code("mipmap handle", id as i32))?)
    }

    /// The TMU's modes for drawing with a texture. Its NCC table, if it has one, is loaded into `slot`.
    pub fn source(&mut self, id: u32, slot: NccSlot) -> Result<TextureModes> {
        let info = *self.mipmap(id)?;
        let (texture, sampler) = (info.texture(self)?, info.sampler(&self.settings)?);
        if needs_ncc_table(texture) {
            self.glide.update_ncc_table(slot, 0, &info.ncc_table.words);
        }
        let mut modes = self.glide.state().texture;
        (modes.bound, modes.sampler, modes.ncc) = (Some(texture), sampler, slot);
        (modes.trilinear, modes.in_parts) = (info.trilinear != 0, false);
        Ok(modes)
    }
}

fn needs_ncc_table(texture: Texture) -> bool {
    matches!(
        texture.layout().format(),
        TextureFormat::Yiq422 | TextureFormat::Ayiq8422
    )
}

#[unsafe(no_mangle)]
extern "C" fn guTexAllocateMemory(
    tmu: i32,
    level_mask: u8,
    width: i32,
    height: i32,
    format: i32,
    mipmap_mode: i32,
    smallest: i32,
    largest: i32,
    aspect: i32,
    clamp_s: i32,
    clamp_t: i32,
    minify: i32,
    magnify: i32,
    bias: f32,
    trilinear: i32,
) -> u32 {
    let mut info = MipMapInfo {
        card: 0,
        is_valid: 1,
        width,
        height,
        aspect,
        data: ptr::null(),
        format,
        mipmap_mode,
        magnify,
        minify,
        clamp_s,
        clamp_t,
        registers: [0; 2],
        lod_bias: lod_bias(bias) as u32 & 63,
        smallest,
        largest,
        tmu,
        level_mask: level_mask.into(),
        address: 0,
        trilinear,
        ncc_table: GuNccTable::default(),
    };
    let id = call("guTexAllocateMemory", |card| {
        codes::tmu(tmu)?;
        info.sampler(&card.settings)?;
        let layout = info.shape().layout(info.level_mask)?;
        if card.mipmaps.len() == MAX_MIPMAPS {
            return Err(Error::Unavailable(
                "all 1024 handles are taken: call guTexMemReset".into(),
            ));
        }
        let texture = card.glide.reserve(layout);
        info.address = texture
            .map_err(|full| Error::Unavailable(full.to_string()))?
            .address() as u32;
        card.mipmaps.push(Box::new(info));
        Ok(Some(card.mipmaps.len() as u32 - 1))
    });
    id.unwrap_or(NO_MIPMAP)
}

#[unsafe(no_mangle)]
extern "C" fn guTexChangeAttributes(
    id: u32,
    width: i32,
    height: i32,
    format: i32,
    mipmap_mode: i32,
    smallest: i32,
    largest: i32,
    aspect: i32,
    clamp_s: i32,
    clamp_t: i32,
    minify: i32,
    magnify: i32,
) -> i32 {
    const KEEP: i32 = -1;
    call("guTexChangeAttributes", |card| {
        if id == NO_MIPMAP {
            return Ok(0);
        }
        let mut info = *card.mipmap(id)?;
        for (field, value) in [
            (&mut info.width, width),
            (&mut info.height, height),
            (&mut info.format, format),
            (&mut info.mipmap_mode, mipmap_mode),
            (&mut info.smallest, smallest),
            (&mut info.largest, largest),
            (&mut info.aspect, aspect),
            (&mut info.clamp_s, clamp_s),
            (&mut info.clamp_t, clamp_t),
            (&mut info.minify, minify),
            (&mut info.magnify, magnify),
        ] {
            if value != KEEP {
                *field = value;
            }
        }
        info.sampler(&card.settings)?;
        info.texture(card)?;
        *card.mipmap(id)? = info;
        Ok(1)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn guTexDownloadMipMap(
    id: u32,
    texels: *const u8,
    ncc_table: Option<&GuNccTable>,
) {
    call("guTexDownloadMipMap", |card| {
        let mut info = MipMapInfo {
            data: texels,
            ..*card.mipmap(id)?
        };
        let texture = info.texture(card)?;
        if needs_ncc_table(texture) {
            info.ncc_table = *given("NCC table", ncc_table)?;
        }
        // SAFETY: the program gives the levels that it described.
        unsafe { card.download(texture, 0..texture.layout().levels(), texels) }?;
        *card.mipmap(id)? = info;
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn guTexDownloadMipMapLevel(id: u32, lod: i32, texels: Option<&mut *const u8>) {
    call("guTexDownloadMipMapLevel", |card| {
        let (info, texels) = (*card.mipmap(id)?, given("texture data", texels)?);
        let texture = info.texture(card)?;
        if !(info.largest..=info.smallest).contains(&lod) {
            return Err(Error::Code("level of this texture", lod));
        }
        let level = (lod - info.largest) as u8;
        // SAFETY: the program gives the level that it names.
        *texels = unsafe { card.download(texture, level..level + 1, *texels) }?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn guTexSource(id: u32) {
    call("guTexSource", |card| {
        if id == NO_MIPMAP {
            return Ok(());
        }
        let modes = card.source(id, NccSlot::First)?;
        card.glide.change(|state| state.texture = modes);
        card.settings.mipmap = id;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn guTexGetCurrentMipMap(tmu: i32) -> u32 {
    let id = call("guTexGetCurrentMipMap", |card| {
        codes::tmu(tmu).map(|()| Some(card.settings.mipmap))
    });
    id.unwrap_or(NO_MIPMAP)
}

#[unsafe(no_mangle)]
extern "C" fn guTexGetMipMapInfo(id: u32) -> Option<NonNull<MipMapInfo>> {
    call("guTexGetMipMapInfo", |card| {
        Ok(Some(card.mipmap(id)?.into()))
    })
}

#[unsafe(no_mangle)]
extern "C" fn guTexMemQueryAvail(tmu: i32) -> u32 {
    call("guTexMemQueryAvail", |card| {
        codes::tmu(tmu).map(|()| card.glide.free_texture_bytes() as u32)
    })
}

#[unsafe(no_mangle)]
extern "C" fn guTexMemReset() {
    call("guTexMemReset", |card| {
        card.mipmaps.clear();
        card.glide.free_textures();
        card.settings.mipmap = NO_MIPMAP;
        Ok(())
    });
}
