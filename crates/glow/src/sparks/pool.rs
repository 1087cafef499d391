//! The buffers that sparks are written into, one at a time, on their way to the RSP.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::{OnceCell, UnsafeCell};

use rcp::cache::Line;
use rcp::{Buffer, Region};

/// As many as one command places. A job flushes the whole data cache for each buffer.
const CHUNK_SPARKS: usize = 1024;

/// A list that only grows, so that its buffers never move while a job has borrowed them.
#[derive(Default)]
pub struct Pool(OnceCell<Box<Chunk>>);

struct Chunk {
    buffer: UnsafeCell<Buffer<Line>>,
    /// Shared with the batch that fills the buffer, and then with the job that it finishes into.
    token: Rc<()>,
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
    /// A buffer that no batch or job has. It never waits: it would rather make another.
    ///
    /// # Safety
    /// The lease's sparks must not be touched once the token has been dropped or its job submitted,
    /// and its region may be lent only to a job that keeps the token.
    ///
    /// # Panics
    /// When the heap is full.
    pub unsafe fn lease(&self) -> Lease<'_> {
        let mut rest = self;
        loop {
            let chunk = rest.0.get_or_init(|| {
                Box::new(Chunk {
                    buffer: UnsafeCell::new(Buffer::new(CHUNK_SPARKS)),
                    token: Rc::new(()),
                    rest: Self::default(),
                })
            });
            let buffer = chunk.buffer.get();
            // SAFETY: with the token unique, nothing else refers to the buffer. Its elements lie
            // apart from the `Buffer` itself, so the region's borrow does not overlap theirs.
            unsafe {
                if Rc::strong_count(&chunk.token) == 1 && (*buffer).fence().is_done() {
                    return Lease {
                        sparks: (*buffer).as_mut_slice(),
                        region: (*buffer).region(),
                        token: chunk.token.clone(),
                    };
                }
            }
            rest = &chunk.rest;
        }
    }
}
