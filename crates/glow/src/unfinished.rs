//! Makes a forgotten `finish` loud. `#[must_use]` cannot, since drawing into a batch uses it.

/// Whether a batch holds something that would be lost. Dropping it then panics.
#[derive(Default)]
pub(crate) struct Unfinished(pub bool);

impl Drop for Unfinished {
    #[inline]
    fn drop(&mut self) {
        if self.0 {
            lost();
        }
    }
}

#[cold]
fn lost() -> ! {
    panic!(
        "a batch of sprites or sparks was dropped unfinished, so it drew nothing: end it with finish(&mut job), or with discard()"
    )
}
