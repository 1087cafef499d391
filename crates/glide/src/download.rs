//! Texture memory: allocation, download and binding.

use core::ops::Range;

use sst1::Backend;
use sst1::reg::{self, TLod, TexBaseAddr, TexelAddress, u4, u6};

use crate::layout::LAST_LEVEL;
use crate::state::argb;
use crate::{
    Glide, Layout, NccSlot, NccTable, Rgb, Sampler, Table, Texels, Texture, TextureError,
    TextureFile,
};

pub(crate) struct TextureMemory {
    pub capacity: usize,
    pub used: usize,
}

impl<B: Backend> Glide<B> {
    /// Copies a texture, with as many mipmap levels as `texels` holds, into texture memory.
    pub fn download(
        &mut self,
        width: u16,
        height: u16,
        texels: Texels,
    ) -> Result<Texture, TextureError> {
        let format = texels.format();
        let levels = Layout::new(format, width, height, 1)?.end_of(0, texels.count())?;
        let texture = self.reserve(Layout::new(format, width, height, levels)?)?;
        self.write_levels(texture, 0..levels, texels.bytes(), u16::from_ne_bytes);
        Ok(texture)
    }

    /// Copies a `.3df` file's texture into texture memory, and loads its table if it has one. The
    /// chip has one palette, so [`set_table`](Self::set_table) must follow a change between two.
    pub fn download_file(&mut self, file: &TextureFile) -> Result<Texture, TextureError> {
        let texture = self.reserve(file.layout())?;
        let levels = 0..file.layout().levels();
        self.write_levels(texture, levels, file.texels(), u16::from_be_bytes);
        if let Some(table) = file.table() {
            self.set_table(&table);
        }
        Ok(texture)
    }

    /// Takes the next free texture memory for a texture, and leaves what is there.
    pub fn reserve(&mut self, layout: Layout) -> Result<Texture, TextureError> {
        let (needed, free) = (layout.card_bytes(), self.free_texture_bytes());
        if needed > free {
            return Err(TextureError::OutOfMemory { needed, free });
        }
        let texture = self.place(self.textures.used, layout)?;
        self.textures.used += needed;
        Ok(texture)
    }

    /// The texture at `address`, for a caller that manages texture memory itself. It takes
    /// [`Layout::card_bytes`] from there on.
    pub fn place(&self, address: usize, layout: Layout) -> Result<Texture, TextureError> {
        let (bytes, capacity) = (layout.card_bytes(), self.textures.capacity);
        if !address.is_multiple_of(8) || address.saturating_add(bytes) > capacity {
            return Err(TextureError::Address {
                address,
                bytes,
                capacity,
            });
        }
        let base = (address as u32).wrapping_sub(layout.absent_bytes());
        Ok(Texture { layout, base })
    }

    /// Replaces whole levels of a texture, starting `first_level` halvings below its largest.
    pub fn update(
        &mut self,
        texture: Texture,
        first_level: u8,
        texels: Texels,
    ) -> Result<(), TextureError> {
        let layout = Layout {
            format: texels.format(),
            ..texture.layout
        };
        let end = layout.end_of(first_level, texels.count())?;
        if layout != texture.layout || end > layout.levels() {
            return Err(TextureError::Mismatch);
        }
        self.write_levels(
            texture,
            first_level..end,
            texels.bytes(),
            u16::from_ne_bytes,
        );
        Ok(())
    }

    /// Replaces some rows of one level. `bytes` are texels of the texture's format, in the
    /// machine's byte order.
    pub fn update_rows(
        &mut self,
        texture: Texture,
        level: u8,
        first_row: usize,
        bytes: &[u8],
    ) -> Result<(), TextureError> {
        let (width, height) = texture.layout.size(level);
        let row_bytes = width << texture.layout.format.bytes_log2();
        if level >= texture.layout.levels()
            || !bytes.len().is_multiple_of(row_bytes)
            || first_row.saturating_add(bytes.len() / row_bytes) > height
        {
            return Err(TextureError::Rows);
        }
        self.write_rows(texture, level, first_row, bytes, u16::from_ne_bytes);
        self.write_texture_modes();
        Ok(())
    }

    /// The size of texture memory.
    pub fn texture_bytes(&self) -> usize {
        self.textures.capacity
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
        self.update_palette(0, colors.iter().copied());
    }

    /// Loads the palette from entry `first` on.
    pub fn update_palette(&mut self, first: u8, colors: impl IntoIterator<Item = Rgb>) {
        for (index, color) in (first..=u8::MAX).zip(colors) {
            let (register, data) = reg::palette_write(index, argb(color, 0));
            self.queue.chip().write(register, data);
        }
    }

    /// Loads the table of the YIQ formats.
    pub fn set_ncc_table(&mut self, table: &NccTable) {
        self.update_ncc_table(NccSlot::First, 0, &table.words());
    }

    /// Loads some of the [words](NccTable::words) of either table, from the `first` on.
    pub fn update_ncc_table(&mut self, slot: NccSlot, first: u8, words: &[u32]) {
        let table = match slot {
            NccSlot::First => reg::NCC_TABLE0,
            NccSlot::Second => reg::NCC_TABLE1,
        };
        for (index, &word) in (u32::from(first)..12).zip(words) {
            self.queue.chip().write(table + 4 * index, word);
        }
    }

    /// Loads a [file's table](TextureFile::table).
    pub fn set_table(&mut self, table: &Table) {
        match table {
            Table::Palette(entries) => {
                self.update_palette(0, entries.iter().map(|&[_, rgb @ ..]| rgb))
            }
            Table::Ncc(table) => self.set_ncc_table(table),
        }
    }

    /// Binds the texture that a [`Combine`](crate::Combine) reads.
    pub fn set_texture(&mut self, texture: Texture) {
        self.state.texture.bound = Some(texture);
        self.write_texture_modes();
    }

    /// Sets how textures are sampled, from now on.
    pub fn set_sampler(&mut self, sampler: Sampler) {
        self.state.texture.sampler = sampler;
        self.write_texture_modes();
    }

    pub(crate) fn write_texture_modes(&mut self) {
        let (modes, chip) = (&self.state.texture, self.queue.chip());
        let Some(texture) = modes.bound else {
            // Starting at the last level switches the TMU off.
            return chip.set(TLod::ZERO.with_min(u6::new(4 * LAST_LEVEL)));
        };
        chip.set(modes.mode(texture.layout.format));
        chip.set(modes.lod(texture.layout).with_several_bases(modes.in_parts));
        chip.set(modes.detail.register());
        if !modes.in_parts {
            return chip.set(TexBaseAddr::new(texture.base));
        }
        for (register, part) in (reg::TEX_BASE_ADDR..).step_by(4).zip(modes.parts) {
            chip.write(
                register,
                TexBaseAddr::new(part.unwrap_or(texture).base).raw_value(),
            );
        }
    }

    fn write_levels(
        &mut self,
        texture: Texture,
        levels: Range<u8>,
        mut bytes: &[u8],
        read: impl Fn([u8; 2]) -> u16 + Copy,
    ) {
        for level in levels {
            let image;
            (image, bytes) = bytes.split_at(texture.layout.data_bytes(level..level + 1));
            self.write_rows(texture, level, 0, image, read);
        }
        self.write_texture_modes();
    }

    /// `read` makes a 16-bit texel of its bytes. The TMU's registers are left set for `texture`.
    fn write_rows(
        &mut self,
        texture: Texture,
        level: u8,
        first_row: usize,
        bytes: &[u8],
        read: impl Fn([u8; 2]) -> u16,
    ) {
        let (layout, stored) = (texture.layout, texture.layout.as_stored());
        let number = stored.largest + level;
        if !stored.holds(number) {
            return;
        }
        let (modes, chip) = (&self.state.texture, self.queue.chip());
        chip.set(modes.mode(layout.format));
        chip.set(modes.lod(layout));
        chip.set(TexBaseAddr::new(texture.base));

        let bytes_log2 = layout.format.bytes_log2();
        // A single texel fills both rows of the 2x2 level that stands for it.
        let copies = if stored == layout { 1 } else { 2 };
        let rows = bytes.chunks(layout.size(level).0 << bytes_log2);
        let rows = rows.flat_map(|row| core::iter::repeat_n(row, copies));
        for (t, row) in (first_row..).zip(rows) {
            let first = TexelAddress::ZERO
                .with_level(u4::new(number))
                .with_row(t as u8);
            let addresses = (reg::TEXTURE + first.raw_value()..).step_by(4);
            for (address, group) in addresses.zip(row.chunks(4)) {
                // A row shorter than a word is repeated. The chip drops what is past the level.
                let [a, b, c, d] = [0, 1, 2, 3].map(|at| group[at & (group.len() - 1)]);
                let word = match bytes_log2 {
                    0 => u32::from_le_bytes([a, b, c, d]),
                    _ => u32::from(read([c, d])) << 16 | u32::from(read([a, b])),
                };
                chip.write(address, word);
            }
        }
    }
}
