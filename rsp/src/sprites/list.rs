//! The list that the engine draws. `libdragon/src/list.c` writes the same bytes.
//!
//! All numbers are big-endian, and all links are offsets in bytes from the list's start.
//!
//! | Part | Bytes | Holds |
//! |---|--:|---|
//! | Header | 32 | The first chunk, the layer's address, and 8 if a shape sets its tint or 16 if its depth too (32 bits each); from byte 16: width, height, log2 of a cell's side, columns of cells, base, ceiling, 65536 >> shift or 0 for no guard, stride (16 bits each) |
//! | Material | 128 | A [`Look`], and 14 RDP commands that set the mode and load the texture |
//! | Chunk | up to 512 | The next chunk or 0, a bit for each 16 bytes of shapes that wait, the material (32 bits each); from byte 16, shapes |
//!
//! A shape starts with a [`Corner`], whose last 16 bits are the shape's length in 16 bytes.

use alloc::vec::Vec;

use rcp::{Job, Rgba32, cache};

/// The RDP commands of a material. Fill those that it does not need with zeros.
pub const MATERIAL_WORDS: usize = 14;

const HEADER_WORDS: usize = 4;
/// A group's first chunk is small, as many groups have few shapes.
const FIRST_CHUNK_WORDS: usize = 16;
/// The engine always reads this much.
const CHUNK_WORDS: usize = 64;

/// As the level at a shape's rim, times 128, this has all of the shape count at its peak.
pub(super) const NO_RIM: i16 = 0x7F80;

/// A point of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner {
    /// The tint, or the shade.
    pub color: Rgba32,
    /// In sixteenths of a pixel.
    pub position: [i16; 2],
    /// In 32nds of a texel of TMEM, as the RDP takes them.
    pub texel: [i16; 2],
    /// From 0 to 32,767.
    pub depth: u16,
}

#[inline(always)]
fn pair([high, low]: [i16; 2]) -> u32 {
    u32::from(high as u16) << 16 | u32::from(low as u16)
}

/// A word as its high and low halves. Storing them apart takes fewer instructions than joining them.
type Halves = (u32, u32);

#[inline(always)]
fn store(word: &mut u64, (high, low): Halves) {
    let halves: &mut [u32; 2] = bytemuck::cast_mut(word);
    (halves[0], halves[1]) = (high.to_be(), low.to_be());
}

/// A word whose first half is the offset of the list's word `index`.
#[inline(always)]
fn link(index: usize) -> u64 {
    (u64::from(8 * index as u32) << 32).to_be()
}

/// Reading these words from memory, only to overwrite them, would cost a fifth of a sprite's time.
#[inline(always)]
fn claim(words: &mut [u64]) {
    cache::claim(bytemuck::pod_align_to_mut(words).1);
}

impl Corner {
    #[inline(always)]
    fn words(self, length: u32) -> [Halves; 2] {
        [
            (self.color.bits(), pair(self.position)),
            (pair(self.texel), u32::from(self.depth) << 16 | length),
        ]
    }
}

/// A shape of `N` words.
#[derive(Clone, Copy, Debug)]
pub struct Shape<const N: usize>([Halves; N]);

impl Shape<2> {
    /// A sprite that shows all of its [`Look`]'s texels, from `position` on, in sixteenths.
    /// A negative size mirrors. Each side is at most 64 pixels, and over a sixteenth of its texels.
    #[inline(always)]
    pub fn upright((color, depth): (Rgba32, u16), position: [i16; 2], size: [i16; 2]) -> Self {
        let corner = Corner {
            color,
            position,
            texel: size,
            depth,
        };
        Self(corner.words(1))
    }
}

impl Shape<4> {
    /// A parallelogram with these two sides from `corner`. S grows by `texels[0]` along the
    /// first, and T by `texels[1]` along the second.
    #[inline(always)]
    pub fn parallelogram(corner: Corner, [across, down]: [[i16; 2]; 2], texels: [i16; 2]) -> Self {
        let [a, b] = corner.words(2);
        Self([a, b, (pair(across), pair(down)), (pair(texels), 0)])
    }

    /// Says that it shows only a part of its [`Look`]'s texels, so that its edges are no rim.
    #[inline(always)]
    pub fn partial(mut self) -> Self {
        self.0[3].1 = pair([NO_RIM, 0]);
        self
    }
}

impl Shape<6> {
    /// A shaded triangle of either winding.
    #[inline(always)]
    pub fn triangle([a, b, c]: &[Corner; 3]) -> Self {
        let [[a, b], [c, d], [e, f]] = [a.words(3), b.words(3), c.words(3)];
        Self([a, b, c, d, e, f])
    }
}

/// The place in a list that was set aside for a shape.
#[derive(Clone, Copy, Debug)]
#[must_use = "the engine will draw what is there"]
pub struct Room(usize);

/// What the engine needs to know of a material's texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// The texels that an upright sprite spans.
    pub size: [u16; 2],
    /// The RDP's coordinates of its top left corner, in 32nds of a texel.
    pub offset: [i16; 2],
    /// No channel of a sample is above this.
    pub peak: u8,
    /// If a sample `x` texels from the nearest edge is at most `7 + peak * rise * (x - 1/8)`:
    /// that rise times 2^18, halved for each bit past three that the blender drops.
    ///
    /// The engine counts at most 16 texels to a pixel, so the rise must be a fifteenth or more.
    pub rim: Option<u16>,
    /// Whether its triangles have a texture. The combiner is then given the complement of their
    /// shade, as it is of every tint.
    pub is_textured: bool,
}

/// The shapes of one material, which the engine draws together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    // All four count words of the list, and are zero before the first shape.
    material: usize,
    chunk: usize,
    cursor: usize,
    end: usize,
}

impl Group {
    /// Whether it has no shape.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.material == 0
    }

    /// Room for a shape of this many words, if its chunk has that. [`List::make_room`] sees to it.
    #[inline(always)]
    pub fn take(&mut self, words: usize) -> Option<Room> {
        let room = self.cursor;
        if room + words > self.end {
            return None;
        }
        self.cursor += words;
        Some(Room(room))
    }

    /// A bit for each 16 bytes of its last chunk's shapes, as the chunk's first word has them.
    #[inline(always)]
    fn waiting(&self) -> u64 {
        u64::from((1u32 << ((self.cursor - self.chunk - 2) / 2)) - 1).to_be()
    }

    /// Whether it has more than a few shapes.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.end - self.chunk == CHUNK_WORDS
    }
}

/// Shapes for [`Engine::draw`](super::Engine::draw).
///
/// Each shape joins a [`Group`], and each group that has any must be [closed](Self::close) before
/// the list is drawn. Shapes may reach outside the layer, up to 2,047 pixels from its origin, but
/// none may be wider or higher than that.
pub struct List {
    /// Its length is what has ever been used, so that growing needs no zeroing in a steady frame.
    words: Vec<u64>,
    used: usize,
    /// The chunk that is drawn last. The header's first word links like a chunk's.
    tail: usize,
}

impl Default for List {
    fn default() -> Self {
        Self {
            words: Vec::new(),
            used: HEADER_WORDS,
            tail: 0,
        }
    }
}

impl List {
    /// Whether it has no shape.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.tail == 0
    }

    /// Forgets all shapes, and with them all groups.
    #[inline]
    pub fn clear(&mut self) {
        (self.used, self.tail) = (HEADER_WORDS, 0);
    }

    /// Adds `shape` to `group`.
    #[inline]
    pub fn push<const N: usize>(&mut self, group: &mut Group, shape: Shape<N>) {
        self.make_room(group, N);
        self.write(group.take(N).expect("a chunk holds any shape"), shape);
    }

    /// Gives the group a new chunk, unless a shape of this many words fits its last one.
    #[inline(always)]
    pub fn make_room(&mut self, group: &mut Group, words: usize) {
        if group.cursor + words > group.end {
            self.add_chunk(group);
        }
    }

    /// Fills the room that was taken for a shape of this size.
    #[inline(always)]
    pub fn write<const N: usize>(&mut self, Room(at): Room, Shape(words): Shape<N>) {
        for (word, value) in self.words[at..][..N].iter_mut().zip(words) {
            store(word, value);
        }
    }

    /// Has the group's next shape drawn after all that are in the list now.
    pub fn move_to_end(&mut self, group: &mut Group) {
        if group.chunk != 0 && group.chunk != self.tail {
            self.mark_waiting(group);
            *group = Group {
                material: group.material,
                ..Group::default()
            };
        }
    }

    /// Gives a group that has a chunk another, if the list need not grow for that. It calls
    /// nothing, and tells whether it could.
    #[inline(always)]
    pub fn try_add_chunk(&mut self, group: &mut Group) -> bool {
        let chunk = self.used;
        let Some((used, free)) = self.words.split_at_mut_checked(chunk) else {
            return false;
        };
        let (1.., Some(head), Some(words)) = (
            group.chunk,
            used.get_mut(group.chunk),
            free.first_chunk_mut::<CHUNK_WORDS>(),
        ) else {
            return false;
        };
        claim(words);
        words[0] = *head & (!0xFFFF_FFFFu64).to_be();
        words[1] = link(group.material);
        *head = link(chunk) | group.waiting();
        if group.chunk == self.tail {
            self.tail = chunk;
        }
        self.used += CHUNK_WORDS;
        (group.chunk, group.cursor, group.end) = (chunk, chunk + 2, self.used);
        true
    }

    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn add_chunk(&mut self, group: &mut Group) {
        if group.chunk != 0 {
            while !self.try_add_chunk(group) {
                assert!(group.chunk < self.used, "the group is of another list");
                self.grow(self.used + CHUNK_WORDS);
            }
            return;
        }
        if group.material == 0 {
            group.material = self.take(2 + MATERIAL_WORDS);
        }
        let chunk = self.take(FIRST_CHUNK_WORDS);
        let words = &mut self.words[chunk..][..FIRST_CHUNK_WORDS];
        claim(words);
        (words[0], words[1]) = (0, link(group.material));
        let last = &mut self.words[core::mem::replace(&mut self.tail, chunk)];
        *last = link(chunk) | *last & 0xFFFF_FFFFu64.to_be();
        (group.chunk, group.cursor, group.end) = (chunk, chunk + 2, self.used);
    }

    #[inline(always)]
    fn take(&mut self, words: usize) -> usize {
        let start = self.used;
        self.used += words;
        if start + CHUNK_WORDS > self.words.len() {
            self.grow(start + CHUNK_WORDS);
        }
        start
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        if words > self.words.capacity() {
            // Doubling would waste too much of a console's memory on the largest lists.
            (self.words).reserve_exact(words + words / 4 + 512 - self.words.len());
        }
        self.words.resize(words, 0);
    }

    #[inline(always)]
    fn mark_waiting(&mut self, group: &Group) {
        self.words[group.chunk] |= group.waiting();
    }

    /// Ends a group that has shapes, and gives it its material.
    #[inline]
    pub fn close(&mut self, group: &Group, look: Look, commands: &[u64; MATERIAL_WORDS]) {
        /// A level and a half: the 7 of the rim, and the roundings.
        const RIM_BIAS: i16 = 192;
        self.mark_waiting(group);
        let (rise, bias) = look.rim.map_or((0, NO_RIM), |rise| (rise, RIM_BIAS));
        let material = &mut self.words[group.material..][..2 + MATERIAL_WORDS];
        let size = pair(look.size.map(|size| size as i16));
        store(&mut material[0], (size, pair(look.offset)));
        let light = u32::from(look.peak) << 24 | u32::from(rise);
        store(
            &mut material[1],
            (light, pair([bias, -i16::from(look.is_textured)])),
        );
        for (word, command) in material[2..].iter_mut().zip(commands) {
            *word = command.to_be();
        }
    }

    /// Gives the words to `job`, and tells their address and their number among its tables.
    #[inline]
    pub(super) fn hand_over(
        &mut self,
        job: &mut Job,
        layer: u32,
        has_depth: bool,
        header: [u16; 8],
    ) -> (u32, u32) {
        if self.is_empty() {
            self.take(0);
            self.words[0] = 0;
        }
        let four =
            |lanes: &[u16]| (lanes.iter()).fold(0, |word, &lane| word << 16 | u64::from(lane));
        self.words[0] = (u64::from_be(self.words[0]) & !0xFFFF_FFFF | u64::from(layer)).to_be();
        self.words[1] = link(1 + usize::from(has_depth));
        self.words[2] = four(&header[..4]).to_be();
        self.words[3] = four(&header[4..]).to_be();
        // The engine reads past a small last chunk. It uses none of that, but ares would warn of it
        // if it were still in the cache.
        let read = (self.used + CHUNK_WORDS - FIRST_CHUNK_WORDS).min(self.words.len());
        let (address, table) = job.adopt(&mut self.words, read);
        self.clear();
        (address.bits(), table)
    }
}
