//! Triple-buffered 16-bit video.

mod timing;
mod vi;

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use heapless::Deque;
use rcp::{Fence, Rgba16, Surface};

use crate::interrupt::Shared;
use crate::{Machine, heap, time};
use timing::{MAX_HEIGHT, Timing};
use vi::{Hardware, VerticalBlank};

const BUFFERS: usize = 3;

/// A buffer on its way to the screen.
#[derive(Clone, Copy)]
struct Flip {
    index: usize,
    origin: u32,
    drawn: Fence,
}

struct Scanout {
    timing: Option<Timing>,
    showing: Option<Flip>,
    waiting: Deque<Flip, BUFFERS>,
    blanked: bool,
    fields: u32,
}

static SCANOUT: Shared<Scanout> = Shared::new(Scanout {
    timing: None,
    showing: None,
    waiting: Deque::new(),
    blanked: false,
    fields: 0,
});

/// A picture size that cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "cannot show {width}x{height}: use a width of 16 to 640 that is a multiple of 4, and a height of 16 to 240"
)]
pub struct SizeError {
    /// The width asked for.
    pub width: u16,
    /// The height asked for.
    pub height: u16,
}

/// The screen: one buffer is shown, one may wait, and one is drawn.
pub struct Display {
    buffers: Vec<Surface<Rgba16>>,
}

impl Display {
    pub(crate) fn new() -> Self {
        let mut display = Self {
            buffers: Vec::with_capacity(BUFFERS),
        };
        display.allocate(320, 240);
        display
    }

    /// Changes the picture's size. The screen is black until the next frame is shown.
    pub fn set_size(&mut self, width: u16, height: u16) -> Result<(), SizeError> {
        let fits = (16..=640).contains(&width) && (16..=MAX_HEIGHT).contains(&height);
        if !fits || !width.is_multiple_of(4) {
            return Err(SizeError { width, height });
        }
        self.allocate(width, height);
        Ok(())
    }

    fn allocate(&mut self, width: u16, height: u16) {
        let timing = Timing::new(Machine::get(), width, height);
        let configure = |scanout: &mut Scanout| {
            scanout.waiting.clear();
            scanout.showing = None;
            scanout.timing = Some(timing);
            VerticalBlank::wait(Hardware).configure(&timing);
        };
        // Waiting with interrupts on first keeps the sound playing.
        VerticalBlank::wait(Hardware);
        SCANOUT.with(configure);
        self.buffers.clear();
        // The VI outranks the RDP, so it gets the top bank, away from what the program allocates.
        let bytes = BUFFERS * (2 * usize::from(width) * usize::from(height) + 64) + 8192;
        heap::above(heap::range().end - bytes, || {
            self.buffers
                .extend((0..BUFFERS).map_while(|_| Surface::try_new(width, height).ok()));
        });
        self.buffers
            .resize_with(BUFFERS, || Surface::new(width, height));
    }

    /// Waits for a buffer that is not on the screen or on its way there. It holds an old frame.
    pub fn acquire(&mut self) -> Frame<'_> {
        let index = wait_for(|scanout| {
            let taken = || scanout.showing.iter().chain(&scanout.waiting);
            (0..BUFFERS).find(|&index| taken().all(|flip| flip.index != index))
        });
        Frame {
            surface: &mut self.buffers[index],
            index,
        }
    }

    /// Waits until every shown frame has reached the screen, and lends the last one.
    pub fn front(&mut self) -> Option<&mut Surface<Rgba16>> {
        let showing = wait_for(|scanout| scanout.waiting.is_empty().then_some(scanout.showing));
        showing.map(|flip| &mut self.buffers[flip.index])
    }

    /// Makes the screen black, which also stops the VI's reads of memory, or undoes that.
    pub fn set_blanked(&mut self, blanked: bool) {
        SCANOUT.with(|scanout| scanout.blanked = blanked);
        self.wait_for_blank();
    }

    /// How far down the picture the TV's beam is, from 0 to 239. `None` in the vertical blank.
    pub fn beam_row(&self) -> Option<u16> {
        vi::beam_row(&SCANOUT.with(|scanout| scanout.timing)?)
    }

    /// Returns at the start of the next vertical blank.
    pub fn wait_for_blank(&self) {
        let start = SCANOUT.with(|scanout| scanout.fields);
        wait_for(|scanout| (scanout.fields != start).then_some(()));
    }
}

/// A stuck job cannot hang this: the queue's watchdog ends it.
fn wait_for<R>(mut condition: impl FnMut(&Scanout) -> Option<R>) -> R {
    time::idle(|| {
        loop {
            if let Some(result) = SCANOUT.with(|scanout| condition(scanout)) {
                return result;
            }
        }
    })
}

/// The buffer being drawn. It dereferences to its [`Surface`].
///
/// It cannot be shown while a job that draws into it is still unsubmitted:
///
/// ```compile_fail,E0505
/// use rcp::Backend;
///
/// fn draw(console: &mut n64::Console) {
///     let frame = console.display.acquire();
///     let mut job = rcp::Job::new();
///     job.lend(frame.target().region());
///     frame.show();
///     console.queue.submit(job);
/// }
/// ```
#[must_use = "a frame appears only after `show`"]
pub struct Frame<'a> {
    surface: &'a mut Surface<Rgba16>,
    index: usize,
}

impl Frame<'_> {
    /// Puts the frame on the screen in the first vertical blank after its jobs have finished.
    /// It does not wait.
    pub fn show(self) {
        // The VI borrows the surface as a job would, which writes back what the CPU drew.
        let drawn = self.surface.fence();
        let origin = self.surface.source().region().lend_until(drawn).bits();
        let flip = Flip {
            index: self.index,
            origin,
            drawn,
        };
        let queued = SCANOUT.with(|scanout| scanout.waiting.push_back(flip));
        assert!(queued.is_ok(), "there is a slot for every buffer");
    }
}

impl Deref for Frame<'_> {
    type Target = Surface<Rgba16>;

    fn deref(&self) -> &Self::Target {
        self.surface
    }
}

impl DerefMut for Frame<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.surface
    }
}

#[inline(never)]
pub(crate) fn on_blank() {
    vi::acknowledge();
    SCANOUT.with(|scanout| {
        scanout.fields = scanout.fields.wrapping_add(1);
        // A late interrupt would tear the picture.
        let Some(blank) = VerticalBlank::now(Hardware) else {
            return;
        };
        if scanout
            .waiting
            .front()
            .is_some_and(|flip| flip.drawn.is_done())
        {
            scanout.showing = scanout.waiting.pop_front();
        }
        match (scanout.timing, scanout.showing) {
            (Some(timing), Some(flip)) if !scanout.blanked => blank.show(&timing, flip.origin),
            _ => blank.show_black(),
        }
    });
}

/// Shows a 320x240 picture without the help of interrupts or shared state.
pub(crate) fn show_now(origin: u32) {
    let timing = Timing::new(Machine::get(), 320, 240);
    let blank = VerticalBlank::wait(Hardware);
    blank.configure(&timing);
    blank.show(&timing, origin);
}

/// The next program expects the VI as boot leaves it: dark and unscaled.
pub(crate) fn prepare_for_reset() {
    VerticalBlank::wait(Hardware).show_black();
}
