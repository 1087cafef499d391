//! Texture memory: allocation, download and binding.

use sst1::Backend;
use sst1::reg::{
    self, CombineWord, Format, NccWord, TLod, TexBaseAddr, TexelAddress, TextureMode, i6, i9, u2,
    u4, u6,
};

use crate::state::argb;
use crate::texture::Shape;
use crate::{Glide, Mipmap, NccTable, Rgb, Sampler, Texels, Texture, TextureError};

pub(crate) struct TextureMemory {
    capacity: usize,
    used: usize,
    bound: Texture,
    sampler: Sampler,
}

impl TextureMemory {
    pub fn new(capacity: usize) -> Self {
        // Until a texture is bound the TMU is off, and every texel is zero.
        let shape = Shape {
            largest: Shape::LAST_LEVEL,
            smallest: Shape::LAST_LEVEL,
            aspect_log2: 0,
            wide: false,
        };
        Self {
            capacity,
            used: 0,
            bound: Texture {
                shape,
                format: Format::Rgb332,
                base: 0,
            },
            sampler: Sampler::default(),
        }
    }
}

impl<B: Backend> Glide<B> {
    /// Copies a texture, with as many mipmap levels as `texels` holds, into texture memory.
    pub fn download(
        &mut self,
        width: u16,
        height: u16,
        texels: Texels,
    ) -> Result<Texture, TextureError> {
        let shape = Shape::new(width, height, texels.count())?;
        let offset = |level| shape.offset(level) << texels.format().bytes_log2();
        // The base is where level 0 would be, often below zero, and counts in eights of bytes.
        let (absent, used) = (offset(shape.largest), self.textures.used);
        let start = used + absent.wrapping_sub(used) % 8;
        let end = start + offset(shape.smallest + 1) - absent;
        if end > self.textures.capacity {
            return Err(TextureError::OutOfMemory {
                needed: end - used,
                free: self.free_texture_bytes(),
            });
        }
        self.textures.used = end;
        let base = start.wrapping_sub(absent) as u32;
        let texture = Texture {
            shape,
            format: texels.format(),
            base,
        };
        self.write_texels(texture, shape, texels);
        Ok(texture)
    }

    /// Replaces whole levels of a texture, starting `first_level` halvings below its largest.
    pub fn update(
        &mut self,
        texture: Texture,
        first_level: u8,
        texels: Texels,
    ) -> Result<(), TextureError> {
        let levels = texture.shape.holding(
            texture.shape.largest + u32::from(first_level),
            texels.count(),
        )?;
        if texels.format() != texture.format || levels.smallest > texture.shape.smallest {
            return Err(TextureError::Mismatch);
        }
        self.write_texels(texture, levels, texels);
        Ok(())
    }

    /// The texture memory that is left.
    pub fn free_texture_bytes(&self) -> usize {
        self.textures.capacity - self.textures.used
    }

    /// Frees all texture memory. Earlier [`Texture`]s then show whatever is downloaded over them.
    pub fn free_textures(&mut self) {
        self.textures.used = 0;
    }

    /// Loads the palette from entry 0 on. Colours past the 256th are ignored.
    pub fn set_palette(&mut self, colors: &[Rgb]) {
        for (index, &color) in (0..=u8::MAX).zip(colors) {
            let (register, data) = reg::palette_write(index, argb(color, 0));
            self.queue.chip().write(register, data);
        }
    }

    /// Loads the table of the YIQ formats.
    pub fn set_ncc_table(&mut self, table: &NccTable) {
        let brightness = table
            .y
            .as_chunks()
            .0
            .iter()
            .map(|&four| u32::from_le_bytes(four));
        let hues = table.i.iter().chain(&table.q).map(|rgb| {
            let [red, green, blue] = rgb.map(|channel| i9::new(channel.clamp(-256, 255)));
            NccWord::ZERO
                .with_channel(2, red)
                .with_channel(1, green)
                .with_channel(0, blue)
                .raw_value()
        });
        for (register, word) in (reg::NCC_TABLE0..).step_by(4).zip(brightness.chain(hues)) {
            self.queue.chip().write(register, word);
        }
    }

    /// Binds the texture that a [`Combine`](crate::Combine) reads.
    pub fn set_texture(&mut self, texture: Texture) {
        self.textures.bound = texture;
        self.write_texture_modes();
    }

    /// Sets how textures are sampled, from now on.
    pub fn set_sampler(&mut self, sampler: Sampler) {
        self.textures.sampler = sampler;
        self.write_texture_modes();
    }

    pub(crate) fn write_texture_modes(&mut self) {
        self.select(self.textures.bound);
    }

    fn select(&mut self, texture: Texture) {
        let (sampler, shape, chip) = (self.textures.sampler, texture.shape, self.queue.chip());
        // With no TMU upstream, the TMU's own combine units just pass the texel on.
        chip.set(
            TextureMode::ZERO
                .with_perspective(!sampler.affine)
                .with_minify(sampler.minify)
                .with_magnify(sampler.magnify)
                .with_lod_dither(sampler.mipmap == Mipmap::Dithered)
                .with_wrap_s(sampler.wrap_s)
                .with_wrap_t(sampler.wrap_t)
                .with_format(texture.format)
                .with_rgb(CombineWord::LOCAL)
                .with_alpha(CombineWord::LOCAL)
                .with_sequential_download(true),
        );
        let smallest = match sampler.mipmap {
            Mipmap::Off => shape.largest,
            _ => shape.smallest,
        };
        chip.set(
            TLod::ZERO
                .with_min(u6::new(4 * shape.largest as u8))
                .with_max(u6::new(4 * smallest as u8))
                .with_bias(i6::new(sampler.lod_bias.clamp(-32, 31)))
                .with_wide(shape.wide)
                .with_aspect_log2(u2::new(shape.aspect_log2 as u8)),
        );
        chip.set(TexBaseAddr::new(texture.base));
    }

    fn write_texels(&mut self, texture: Texture, levels: Shape, texels: Texels) {
        self.select(texture);
        match texels {
            Texels::Eight(_, texels) => self.write_levels(levels, texels),
            Texels::Sixteen(_, texels) => self.write_levels(levels, texels),
        }
        self.write_texture_modes();
    }

    fn write_levels<T: Copy + Into<u32>>(&mut self, levels: Shape, mut texels: &[T]) {
        for level in levels.largest..=levels.smallest {
            let (width, height) = levels.size(level);
            let (image, smaller) = texels.split_at(width * height);
            texels = smaller;
            for (t, row) in (0..=u8::MAX).zip(image.chunks(width)) {
                let first = TexelAddress::ZERO
                    .with_level(u4::new(level as u8))
                    .with_row(t);
                let addresses = (reg::TEXTURE + first.raw_value()..).step_by(4);
                for (address, group) in addresses.zip(row.chunks(4 / size_of::<T>())) {
                    let word = group.iter().rfold(0, |word, &texel| {
                        word << (8 * size_of::<T>()) | texel.into()
                    });
                    self.queue.chip().write(address, word);
                }
            }
        }
    }
}
