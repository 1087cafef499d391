//! State that C's calls share.

use core::cell::RefCell;

/// A static that one call at a time may change.
pub struct Global<T>(RefCell<T>);

// SAFETY: Glide is for one thread, and no interrupt handler comes here.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    /// `work` must not call back into C, which could come here again.
    #[inline]
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.borrow_mut())
    }
}
