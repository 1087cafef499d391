//! The buffers that sparks are written into, one at a time, on their way to the RSP.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::{Cell, OnceCell, UnsafeCell};

use rcp::cache::Line;
use rcp::{Buffer, Region};

/// As many as one command places. A job flushes the whole data cache for each buffer.
const CHUNK_SPARKS: usize = 1024;
/// A batch leaves the rest of its last buffer unused. So once this many batches are in flight, a new
/// buffer holds only as many sparks as its batch has drawn so far, and at least the smallest number.
const FEW_BATCHES: usize = 8;
const SMALLEST_CHUNK_SPARKS: usize = 32;

/// A list that only grows, so that its buffers never move while a job has borrowed them.
#[derive(Default)]
pub struct Pool(OnceCell<Box<Chunk>>);

struct Chunk {
    buffer: UnsafeCell<Buffer<Line>>,
    /// Shared with the batch that fills the buffer, and then with the job that it finishes into.
    token: Rc<()>,
    /// Whether it was the first buffer of the last batch that had it.
    began_batch: Cell<bool>,
    rest: Pool,
}

/// A buffer that is the holder's for as long as it keeps the token.
pub struct Lease<'a> {
    /// A spark fills a line of the cache.
    pub sparks: &'a mut [Line],
    pub region: Region<'a>,
    pub token: Rc<()>,
}

impl Pool {
    /// A buffer that no batch or job has, for a batch that has filled room for `drawn` sparks. It
    /// never waits: it would rather make another.
    ///
    /// # Safety
    /// The lease's sparks must not be touched once the token has been dropped or its job submitted,
    /// and its region may be lent only to a job that keeps the token.
    ///
    /// # Panics
    /// When the heap is full.
    pub unsafe fn lease(&self, drawn: usize) -> Lease<'_> {
        let (mut rest, mut batches) = (self, 0);
        loop {
            let chunk = rest.0.get_or_init(|| {
                let sparks = match batches {
                    ..FEW_BATCHES => CHUNK_SPARKS,
                    _ => drawn.clamp(SMALLEST_CHUNK_SPARKS, CHUNK_SPARKS),
                };
                Box::new(Chunk {
                    buffer: UnsafeCell::new(Buffer::new(sparks)),
                    token: Rc::new(()),
                    began_batch: Cell::new(false),
                    rest: Self::default(),
                })
            });
            let buffer = chunk.buffer.get();
            // SAFETY: with the token unique, nothing else refers to the buffer. Its elements lie
            // apart from the `Buffer` itself, so the region's borrow does not overlap theirs.
            unsafe {
                if Rc::strong_count(&chunk.token) == 1 && (*buffer).fence().is_done() {
                    chunk.began_batch.set(drawn == 0);
                    return Lease {
                        sparks: (*buffer).as_mut_slice(),
                        region: (*buffer).region(),
                        token: chunk.token.clone(),
                    };
                }
            }
            batches += usize::from(chunk.began_batch.get());
            rest = &chunk.rest;
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn memory_follows_the_sparks_however_many_batches_hold_them() {
        for (batches, each) in [(1, 40_000), (200, 1), (200, 33), (40, 700)] {
            let (pool, mut tokens, mut taken) = (Pool::default(), Vec::new(), 0);
            for _ in 0..batches {
                let mut room = 0;
                while room < each {
                    // SAFETY: the sparks are not touched, and the region is not lent.
                    let lease = unsafe { pool.lease(room) };
                    room += lease.sparks.len();
                    tokens.push(lease.token);
                }
                taken += room;
            }
            let most = 8 * 1024 + batches * (2 * each).max(32);
            assert!(taken <= most, "{batches} batches of {each} took {taken}");
        }
    }
}
