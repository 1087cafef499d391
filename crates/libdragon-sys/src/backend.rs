//! Plays jobs through libdragon's rdpq and rspq.

use alloc::collections::VecDeque;
use core::ffi::c_void;
use core::marker::PhantomData;
use core::ptr::{self, NonNull};
use core::sync::atomic::{AtomicPtr, AtomicU32, Ordering::Relaxed};

use rcp::{
    Backend, Commands, Fence, Job, Overlay, Pixel, Region, RspCommand, Source, Step, Stopwatch,
    Target, Ticks, Timeline,
};

use crate as dragon;
use crate::{Callback, surface_t};

/// The [`Backend`] for libdragon. Jobs run in order with the rdpq and rspq calls around them.
///
/// A job leaves rdpq's render mode and attached surfaces as they were. It resets the scissor, and
/// overwrites TMEM, the tiles and the colour registers.
pub struct Rspq {
    /// The RDP reads a job's words in place, so they are kept until its fence.
    running: VecDeque<(Fence, Commands)>,
    /// rspq must not be written from an interrupt handler.
    not_send: PhantomData<*const ()>,
}

impl Rspq {
    /// Starts rdpq and rspq, unless they run already.
    #[expect(clippy::new_without_default, reason = "it starts the RSP")]
    pub fn new() -> Self {
        // SAFETY: it may be called any number of times.
        unsafe { dragon::rdpq_init() };
        Self {
            running: VecDeque::new(),
            not_send: PhantomData,
        }
    }
}

impl Backend for Rspq {
    fn submit(&mut self, job: Job<'_>) -> Fence {
        job.launch(|commands| {
            // SAFETY: rdpq runs, the job vouches for its commands, and `running` keeps them.
            let fence = unsafe { play(&commands) };
            while let Some((_, done)) = self.running.pop_front_if(|(fence, _)| fence.is_done()) {
                done.recycle();
            }
            self.running.push_back((fence, commands));
            fence
        })
    }
}

impl Drop for Rspq {
    fn drop(&mut self) {
        self.running.iter().for_each(|(fence, _)| fence.wait());
    }
}

/// # Safety
/// rdpq must be running, and `commands` be kept until the fence.
unsafe fn play(commands: &Commands) -> Fence {
    let draws = !commands.rdp.is_empty();
    // SAFETY: the caller's promise.
    unsafe {
        if draws {
            dragon::rdpq_mode_push();
        }
        // A job starts from an idle RDP, and sees all that was drawn before it.
        dragon::rdpq_fence();
        dragon::rspq_flush();
        for step in &commands.steps {
            match step {
                Step::Rdp(range) => {
                    // libdragon asserts on a SYNC_FULL that is not its own; the fence has one.
                    let words = &commands.rdp[range.start..range.end - 1];
                    dragon::rdpq_exec(words.as_ptr().cast_mut().cast(), size_of_val(words) as _);
                    dragon::rdpq_fence();
                }
                Step::Rsp(range) => {
                    commands.rsp[range.clone()].iter().for_each(|c| call(c));
                    // The RSP can begin while the rest is written.
                    dragon::rspq_flush();
                }
                Step::Start(stopwatch) => when_reached(stopwatch, Callback::new(start)),
                Step::Stop(stopwatch) => when_reached(stopwatch, Callback::new(stop)),
            }
        }
        if draws {
            restore_rdpq();
        }
        let id = dragon::rspq_syncpoint_new();
        dragon::rspq_flush();
        Fence::new(&Syncpoints, id as u32)
    }
}

/// The job's own copy of an overlay is laid out for our dispatcher, so this calls the one of the
/// same name that libdragon assembled.
unsafe fn call(command: &RspCommand) {
    // Commands come in runs from one overlay, and comparing names would hold up the first.
    static LAST_OVERLAY: AtomicPtr<Overlay> = AtomicPtr::new(ptr::null_mut());
    static LAST_ID: AtomicU32 = AtomicU32::new(0);

    if !ptr::eq(LAST_OVERLAY.load(Relaxed), command.overlay) {
        LAST_ID.store(overlay_id(command.overlay.name), Relaxed);
        LAST_OVERLAY.store(ptr::from_ref(command.overlay).cast_mut(), Relaxed);
    }
    let (id, words) = (LAST_ID.load(Relaxed), command.words());
    // SAFETY: it reads only the length given, and the job vouches for the words.
    unsafe { dragon::rspq_write_words(id, command.index.into(), words.as_ptr(), words.len()) }
}

#[cold]
fn overlay_id(name: &str) -> u32 {
    // SAFETY: it reads only the length given.
    let id = unsafe { dragon::rspq_overlay_named(name.as_ptr().cast(), name.len()) };
    assert!(id != 0, "{name}.S is not linked: add it to RUST_OVERLAYS");
    id
}

/// Has rdpq send its own state to the RDP again.
unsafe fn restore_rdpq() {
    #[repr(C, align(64))]
    struct ColorImage([u16; 8]);
    static STAND_IN: ColorImage = ColorImage([0; 8]);

    // SAFETY: nothing is drawn while the stand-in is attached, and it outlives the attachment.
    unsafe {
        // Detaching is the one way, on every branch, to have the attached surfaces set again.
        if dragon::rdpq_is_attached() {
            let pixels = ptr::from_ref(&STAND_IN).cast_mut().cast();
            let stand_in = dragon::surface_make_linear(pixels, dragon::FMT_RGBA16, 8, 1);
            dragon::rdpq_attach(&stand_in, ptr::null());
            dragon::rdpq_detach();
        } else {
            dragon::rdpq_set_color_image(ptr::null());
        }
        dragon::rdpq_mode_pop();
        // Popping leaves libdragon's note of the cycle type stale, and rectangles in copy or fill
        // mode would come out wrong. An empty batch of mode changes makes it forget that note.
        dragon::rdpq_mode_begin();
        dragon::rdpq_mode_end();
    }
}

unsafe fn when_reached(stopwatch: &'static Stopwatch, action: Callback<fn(*mut c_void)>) {
    // SAFETY: `start` and `stop` take a stopwatch.
    unsafe { dragon::rdpq_sync_full(Some(action), ptr::from_ref(stopwatch).cast_mut().cast()) }
}

fn start(stopwatch: *mut c_void) {
    // SAFETY: it comes from `when_reached`.
    unsafe { (*stopwatch.cast::<Stopwatch>()).start(dragon::TICKS_READ()) }
}

fn stop(stopwatch: *mut c_void) {
    // SAFETY: it comes from `when_reached`.
    unsafe { (*stopwatch.cast::<Stopwatch>()).stop(dragon::TICKS_READ()) }
}

struct Syncpoints;

impl Timeline for Syncpoints {
    fn is_done(&self, id: u32) -> bool {
        // SAFETY: it only compares two counters.
        unsafe { dragon::rspq_syncpoint_check(id as _) }
    }

    fn wait(&self, id: u32) {
        // SAFETY: the id came from rspq.
        unsafe {
            // rspq's own wait flushes once, and in ares a flush is lost if the RSP is just falling
            // asleep. After a second, that wait shows what has hung.
            let (start, mut next_flush) = (dragon::TICKS_READ(), 0);
            while !self.is_done(id) {
                let waited = dragon::TICKS_READ().wrapping_sub(start);
                if waited >= Ticks::PER_SECOND {
                    return dragon::rspq_syncpoint_wait(id as _);
                }
                if waited >= next_flush {
                    dragon::rspq_flush();
                    next_flush += Ticks::from_millis(2).0;
                }
            }
        }
    }
}

/// One of libdragon's surfaces, such as `display_get` returns, for jobs to draw on.
///
/// # Safety
/// Its pixels must stay allocated, and untouched by the CPU, until those jobs have finished. They
/// must share no cache line with anything else; those of the display and `surface_alloc` do not.
///
/// # Panics
/// If it has no pixels, or they are not the size of `P`.
#[track_caller]
pub unsafe fn target<P: Pixel>(surface: &surface_t) -> Target<'_, P> {
    let bits = 4 << (surface.flags & 3);
    let wanted = 8 * size_of::<P>();
    assert!(
        bits == wanted,
        "the surface has {bits}-bit pixels: make it with a {wanted}-bit format"
    );
    let start = NonNull::new(surface.buffer.cast())
        .expect("the surface has no pixels: check that surface_alloc found memory");
    let bytes = usize::from(surface.stride) * usize::from(surface.height);
    let stride = surface.stride / size_of::<P>() as u16;
    // SAFETY: the caller's promise.
    unsafe {
        let region = Region::from_raw(start, bytes);
        match Source::new(region, surface.width, surface.height, stride) {
            Ok(source) => Target::from_source(source),
            Err(error) => panic!("{error}"),
        }
    }
}
