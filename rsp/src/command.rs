//! The overlays' commands, and the checks that make it safe to record one.

use rcp::{Job, Overlay, Pixel, Source, Target};

use crate::{Error, Kernels, MAX_STRIDE, cost};

macro_rules! overlay {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

static CONVERT: Overlay = overlay!("convert");
static MERGE: Overlay = overlay!("merge");
static MERGE_PORTABLE: Overlay = overlay!("merge_portable");
static BLOOM: Overlay = overlay!("bloom");
static BLOOM_PORTABLE: Overlay = overlay!("bloom_portable");

/// Flags for the top byte of a command's target word.
pub(crate) const SUBTRACT: u32 = 1 << 24;
pub(crate) const QUARTER: u32 = 2 << 24;
pub(crate) const OVER_SCENE: u32 = 1 << 24;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Probe,
    Stream,
    MoveOnly,
    Convert,
    Clamp,
    Merge,
    Upsample,
    Convert565,
    ReduceDepth,
    Halo,
    Compose,
}

impl Kernels {
    /// # Safety
    /// As for [`Job::push_rsp`].
    #[inline]
    pub(crate) unsafe fn push(self, job: &mut Job<'_>, command: Command, words: &[u32]) {
        let (merge, bloom) = match self.has_lfv {
            true => (&MERGE, &BLOOM),
            false => (&MERGE_PORTABLE, &BLOOM_PORTABLE),
        };
        let (overlay, index) = match command {
            Command::Probe => (&CONVERT, 0),
            Command::Stream => (&CONVERT, 1),
            Command::MoveOnly => (&CONVERT, 2),
            Command::Convert => (merge, 0),
            Command::Clamp => (merge, 1),
            Command::Merge => (merge, 2),
            Command::Upsample => (merge, 3),
            Command::Convert565 => (merge, 4),
            Command::ReduceDepth => (merge, 5),
            Command::Halo => (bloom, 0),
            Command::Compose => (bloom, 1),
        };
        // SAFETY: the caller's promise.
        unsafe { job.push_rsp(overlay, index, words) };
        job.describe_rsp(cost::describer(command), [0; 2]);
    }

    /// Records a command that takes a [`Pass`] and nothing else.
    ///
    /// # Safety
    /// `command` must be one for these pixel types.
    #[inline]
    pub(crate) unsafe fn push_pass<'a, S: Pixel, T: Pixel>(
        self,
        job: &mut Job<'a>,
        command: Command,
        pass: Pass<'a, S, T>,
        flags: u32,
    ) {
        if !pass.is_empty() {
            let words = pass.words(job, flags);
            // SAFETY: the command writes the target, which was checked and lent.
            unsafe { self.push(job, command, &words) }
        }
    }
}

/// A source and a target that DMA can reach.
#[derive(Clone, Copy)]
pub(crate) struct Pass<'a, S, T> {
    pub source: Source<'a, S>,
    pub target: Target<'a, T>,
}

impl<'a, S: Pixel, T: Pixel> Pass<'a, S, T> {
    /// For images of the same size.
    #[inline]
    pub fn new(source: Source<'a, S>, target: Target<'a, T>) -> Result<Self, Error> {
        check_size("target", *target, size(source))?;
        Self::scaling(source, target)
    }

    /// For images whose sizes the caller has compared.
    #[inline]
    pub fn scaling(source: Source<'a, S>, target: Target<'a, T>) -> Result<Self, Error> {
        let pass = Self { source, target };
        if !pass.is_empty() {
            check_reach("target", *target)?;
            check_reach("source", source)?;
        }
        Ok(pass)
    }

    /// Refuses images whose bytes interleave.
    pub fn apart(self) -> Result<Self, Error> {
        let (source, target) = (self.source.region(), self.target.region());
        let (from, to) = (source.as_ptr().addr(), target.as_ptr().addr());
        match from < to + target.len() && to < from + source.len() {
            true => Err(Error::Overlap),
            false => Ok(self),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.target.bounds().is_empty()
    }

    /// Lends both images, and gives the four words that most commands start with.
    #[inline]
    pub fn words(self, job: &mut Job<'a>, flags: u32) -> [u32; 4] {
        let Self { source, target } = self;
        [
            job.lend(source.region()).bits(),
            job.lend(target.region()).bits() | flags,
            pair(source.stride_bytes() as u16, target.stride_bytes() as u16),
            pair(target.width(), target.height()),
        ]
    }
}

#[inline]
pub(crate) fn pair(high: u16, low: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

#[inline]
pub(crate) fn size<P: Pixel>(image: Source<'_, P>) -> (u16, u16) {
    (image.width(), image.height())
}

#[inline]
pub(crate) fn check_size<P: Pixel>(
    image: &'static str,
    view: Source<'_, P>,
    needed: (u16, u16),
) -> Result<(), Error> {
    match size(view) {
        given if given == needed => Ok(()),
        given => Err(Error::Size {
            image,
            given,
            needed,
        }),
    }
}

/// SP DMA silently drops the low three bits of addresses and lengths.
#[inline]
fn check_reach<P: Pixel>(image: &'static str, view: Source<'_, P>) -> Result<(), Error> {
    let pixels = (8 / size_of::<P>()) as u16;
    let stride = view.stride();
    let what = if !stride.is_multiple_of(pixels) {
        "stride"
    } else if !view.region().as_ptr().addr().is_multiple_of(8) {
        "left edge"
    } else if !view.width().is_multiple_of(pixels) {
        "width"
    } else if stride > MAX_STRIDE {
        return Err(Error::Stride { image, stride });
    } else {
        return Ok(());
    };
    Err(Error::Misaligned {
        image,
        what,
        pixels,
    })
}
