//! Knowing when the RCP has finished with memory.

/// A back end's count of finished jobs.
pub trait Timeline: Sync {
    /// Whether job `id` and all before it are finished.
    fn is_done(&self, id: u32) -> bool;
    /// Returns once job `id` is finished.
    fn wait(&self, id: u32);
}

/// The end of one submitted job.
#[derive(Clone, Copy)]
pub struct Fence(Option<(&'static dyn Timeline, u32)>);

impl Fence {
    /// A fence that has passed already.
    pub const DONE: Self = Self(None);

    /// The end of job `id` on `timeline`.
    #[inline]
    pub fn new(timeline: &'static dyn Timeline, id: u32) -> Self {
        Self(Some((timeline, id)))
    }

    /// Whether the job is finished.
    #[inline]
    pub fn is_done(self) -> bool {
        self.0.is_none_or(|(timeline, id)| timeline.is_done(id))
    }

    /// Returns once the job is finished.
    #[inline]
    pub fn wait(self) {
        if let Some((timeline, id)) = self.0 {
            timeline.wait(id);
        }
    }

    /// A fence that passes only when both have. Fences of different timelines cannot be compared,
    /// so then this waits for `self`.
    #[inline]
    pub(crate) fn followed_by(self, next: Self) -> Self {
        match (self.0, next.0) {
            (None, _) => next,
            (_, None) => self,
            (Some((timeline, id)), Some((next_timeline, next_id))) => {
                if !core::ptr::eq(timeline, next_timeline) {
                    timeline.wait(id);
                } else if (next_id.wrapping_sub(id) as i32) < 0 {
                    return self;
                }
                next
            }
        }
    }
}

/// Who last had a buffer.
#[derive(Clone, Copy)]
pub(crate) enum Owner {
    /// Parts of the buffer may be in the data cache.
    Cpu,
    /// None of it is cached, and the RCP has it until the fence.
    Rcp(Fence),
}
