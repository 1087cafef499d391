//! The memory in which the microcode keeps its lists.

use alloc::boxed::Box;
use core::cell::OnceCell;
use core::iter;

use rcp::{Buffer, OutOfMemory, Region};

pub(super) const RECORD_BYTES: usize = 32;
pub(super) const BLOCK_RECORDS: usize = 1024;
/// A word for each of a band's 20 tiles, after two for the tiles to their left.
pub(super) const HEAD_ROW_BYTES: usize = 88;
pub(super) const HEAD_TABLE_BYTES: usize = 24 * HEAD_ROW_BYTES;

/// Working memory for [`draw`](super::draw): 2 KiB, and 32 bytes for each spark of the largest call
/// so far. Only the RSP touches it, so any number of calls and jobs may share one.
pub struct Workspace {
    heads: Buffer<u8>,
    first: OnceCell<Box<Block>>,
}

/// Blocks never move, so more can be added while a job has borrowed the earlier ones.
struct Block {
    records: Buffer<u8>,
    next: OnceCell<Box<Block>>,
}

impl Workspace {
    /// One with no room for records yet.
    pub fn new() -> Result<Self, OutOfMemory> {
        Ok(Self {
            // The last band reads and writes the row after its own.
            heads: Buffer::try_new(HEAD_TABLE_BYTES + HEAD_ROW_BYTES)?,
            first: OnceCell::new(),
        })
    }

    /// Makes room for the records of this many sparks.
    pub fn reserve(&self, sparks: usize) -> Result<(), OutOfMemory> {
        let mut place = &self.first;
        for _ in 0..sparks.div_ceil(BLOCK_RECORDS) {
            let block = match place.get() {
                Some(block) => block,
                None => {
                    let records = Buffer::try_new(BLOCK_RECORDS * RECORD_BYTES)?;
                    let next = OnceCell::new();
                    place.get_or_init(|| Box::new(Block { records, next }))
                }
            };
            place = &block.next;
        }
        Ok(())
    }

    pub(super) fn heads(&self) -> Region<'_> {
        self.heads.region()
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Region<'_>> {
        iter::successors(self.first.get(), |block| block.next.get())
            .map(|block| block.records.region())
    }
}
