//! The library and the card.

use alloc::format;

use glide::State;
use sst1::reg::{self, Status};

use crate::card::{self, CARD, Card, Settings, call, change, set};
use crate::codes::{self, ColorFormat, pick};
use crate::error::{Error, Result, checked, given};
use crate::global::Global;
use crate::{platform, session};

const RESOLUTIONS: [(u16, u16); 16] = [
    (320, 200),
    (320, 240),
    (400, 256),
    (512, 384),
    (640, 200),
    (640, 350),
    (640, 400),
    (640, 480),
    (800, 600),
    (960, 720),
    (856, 480),
    (512, 256),
    (1024, 768),
    (1280, 1024),
    (1600, 1200),
    (400, 300),
];

/// What `GR_HINT_DRAWN_SIZE` asked for.
static DRAWN_SIZE: Global<Option<(u16, u16)>> = Global::new(None);

#[unsafe(no_mangle)]
extern "C" fn grGlideInit() {
    session::start();
}

#[unsafe(no_mangle)]
extern "C" fn grGlideShutdown() {
    card::close();
}

#[unsafe(no_mangle)]
extern "C" fn grGlideGetVersion(text: Option<&mut [u8; 80]>) {
    const VERSION: &str = concat!(
        "Glide Version 2.43 (glow64 ",
        env!("CARGO_PKG_VERSION"),
        ")\0"
    );
    checked("grGlideGetVersion", || {
        given("text", text)?[..VERSION.len()].copy_from_slice(VERSION.as_bytes());
        Ok(())
    });
}

type GrState = [u8; 312];

/// What a `GrState` holds.
#[repr(C)]
struct Saved {
    /// Tells it from a `GrState` that was never filled.
    tag: [u8; 8],
    state: State,
    settings: Settings,
}

const TAG: [u8; 8] = *b"GrState1";
const _: () = assert!(size_of::<Saved>() <= size_of::<GrState>());

#[unsafe(no_mangle)]
unsafe extern "C" fn grGlideGetState(saved: *mut Saved) {
    call("grGlideGetState", |card| {
        let saved = given("state", core::ptr::NonNull::new(saved))?;
        let (state, settings) = (*card.glide.state(), card.settings);
        // SAFETY: a `GrState` is large enough, but has no alignment.
        unsafe {
            saved.write_unaligned(Saved {
                tag: TAG,
                state,
                settings,
            })
        };
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grGlideSetState(saved: *const Saved) {
    change("grGlideSetState", &|state, settings| {
        // SAFETY: a `GrState` is longer than the tag.
        if *given("state", unsafe { saved.cast::<[u8; 8]>().as_ref() })? != TAG {
            return Err(Error::Misuse(
                "this state was never saved: fill it with grGlideGetState",
            ));
        }
        // SAFETY: the tag shows that `grGlideGetState` wrote it.
        Saved {
            state: *state,
            settings: *settings,
            ..
        } = unsafe { saved.read_unaligned() };
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grHints(kind: i32, value: u32) {
    const W_DIFF_TMU0: u32 = 2;
    match kind {
        0 => set("grHints", |_, settings| {
            settings.split_w = value & W_DIFF_TMU0 != 0
        }),
        // These tune a PC: there is no FIFO to check, and no x87 whose precision could change.
        1 | 2 => {}
        3 => set("grHints", |_, settings| {
            settings.allow_mipmap_dither = value != 0
        }),
        0x64 => DRAWN_SIZE.with(|size| *size = Some(((value >> 16) as u16, value as u16))),
        _ => checked("grHints", || Err(Error::Code("hint", kind))),
    }
}

fn no_logo() -> Result {
    Err(Error::Unavailable(
        "this library has no 3dfx logo to show".into(),
    ))
}

#[unsafe(no_mangle)]
extern "C" fn grGlideShamelessPlug(show: i32) {
    if show != 0 {
        checked("grGlideShamelessPlug", no_logo);
    }
}

#[unsafe(no_mangle)]
extern "C" fn grSplash(_left: f32, _top: f32, _width: f32, _height: f32, _frame: u32) {
    checked("grSplash", no_logo);
}

#[derive(Default)]
#[repr(C)]
struct Board {
    kind: i32,
    frame_mib: i32,
    fbi_revision: i32,
    tmu_count: i32,
    is_interleaved: i32,
    /// Each one's revision and MiB.
    tmus: [[i32; 2]; 2],
}

#[derive(Default)]
#[repr(C)]
struct Hardware {
    count: i32,
    boards: [Board; 4],
}

#[unsafe(no_mangle)]
extern "C" fn grSstQueryBoards(found: Option<&mut Hardware>) -> i32 {
    checked("grSstQueryBoards", || {
        given("configuration", found)?.count = 1;
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grSstQueryHardware(found: Option<&mut Hardware>) -> i32 {
    checked("grSstQueryHardware", || {
        let found = given("configuration", found)?;
        *found = Hardware {
            count: 1,
            ..Hardware::default()
        };
        found.boards[0] = Board {
            frame_mib: 4,
            fbi_revision: 2,
            tmu_count: 1,
            tmus: [
                [1, platform::texture_bytes().div_ceil(1 << 20) as i32],
                [0; 2],
            ],
            ..Board::default()
        };
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grSstSelect(card: i32) {
    checked("grSstSelect", || match card {
        0 => Ok(()),
        _ => Err(Error::Misuse("there is only one card: select 0")),
    });
}

#[unsafe(no_mangle)]
extern "C" fn grSstWinOpen(
    _window: u32,
    resolution: i32,
    refresh: i32,
    color_format: i32,
    origin: i32,
    color_buffers: i32,
    aux_buffers: i32,
) -> i32 {
    const NONE: i32 = 255;
    let asked = session::start().or(DRAWN_SIZE.with(|size| *size));
    checked("grSstWinOpen", || {
        let (color_format, origin) = (ColorFormat::new(color_format)?, codes::origin(origin)?);
        if !matches!(refresh, 0..=8 | NONE) {
            return Err(Error::Code("refresh rate", refresh));
        }
        if !matches!((color_buffers, aux_buffers), (2 | 3, 0 | 1)) {
            return Err(Error::Misuse(
                "ask for 2 or 3 colour buffers, and 0 or 1 aux buffer",
            ));
        }
        if CARD.with(|card| card.is_some()) {
            return Err(Error::Misuse(
                "a screen is open already: call grSstWinClose first",
            ));
        }
        if resolution == NONE {
            return Err(Error::Unavailable(
                "there are no windows: choose a resolution".into(),
            ));
        }
        let (width, height) = pick("resolution", resolution, &RESOLUTIONS)?;
        if width > 960 {
            let message = format!("a Voodoo Graphics has no {width}x{height}: the most is 960x720");
            return Err(Error::Unavailable(message));
        }
        let most = asked.unwrap_or_else(platform::default_size);
        let drawn = (width.min(most.0), height.min(most.1));
        let opened = Card::open((width, height), drawn, color_format, origin)?;
        CARD.with(|card| *card = Some(opened));
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grSstWinClose() {
    card::close();
}

#[unsafe(no_mangle)]
extern "C" fn grSstControl(code: i32) -> i32 {
    checked("grSstControl", || {
        match code {
            1 | 2 => platform::set_visible(code == 1),
            // A full screen has no window to follow.
            3 | 4 => {}
            _ => return Err(Error::Code("control code", code)),
        }
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grSstOrigin(origin: i32) {
    change("grSstOrigin", &|state, _| {
        state.modes.origin = codes::origin(origin)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grSstScreenWidth() -> u32 {
    call("grSstScreenWidth", |card| Ok(card.size.0.into()))
}

#[unsafe(no_mangle)]
extern "C" fn grSstScreenHeight() -> u32 {
    call("grSstScreenHeight", |card| Ok(card.size.1.into()))
}

#[unsafe(no_mangle)]
extern "C" fn grSstIdle() {
    CARD.with(|card| card.as_mut().map(|card| card.glide.chip().finish()));
    card::refresh();
}

/// Reading the status waits for the pixels, so the card is never found busy.
pub fn status(name: &str) -> Status {
    Status::new_with_raw_value(call(name, |card| Ok(card.glide.chip().read(reg::STATUS))))
}

#[unsafe(no_mangle)]
extern "C" fn grSstIsBusy() -> i32 {
    status("grSstIsBusy").busy().into()
}

#[unsafe(no_mangle)]
extern "C" fn grSstStatus() -> u32 {
    // On the card, this bit is clear during the retrace.
    status("grSstStatus")
        .with_in_retrace(platform::beam().is_some())
        .raw_value()
}

#[unsafe(no_mangle)]
extern "C" fn grSstVideoLine() -> u32 {
    call("grSstVideoLine", |card| {
        Ok(platform::beam().map_or(0, |row| u32::from(row) * u32::from(card.size.1) / 240))
    })
}

#[unsafe(no_mangle)]
extern "C" fn grSstVRetraceOn() -> i32 {
    platform::beam().is_none().into()
}

/// The chip takes each write as it comes, so there is always room.
#[unsafe(no_mangle)]
extern "C" fn grCheckForRoom(_bytes: i32) {}

#[unsafe(no_mangle)]
extern "C" fn grSstPerfStats(counts: Option<&mut [u32; 5]>) {
    call("grSstPerfStats", |card| {
        let registers = (reg::FBI_PIXELS_IN..).step_by(4);
        for (count, register) in given("result", counts)?.iter_mut().zip(registers) {
            *count = card.glide.chip().read(register);
        }
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grSstResetPerfStats() {
    call("grSstResetPerfStats", |card| {
        card.glide.reset_counters();
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grTriStats(processed: Option<&mut u32>, drawn: Option<&mut u32>) {
    let counts = CARD.with(|card| card.as_ref().map(|card| card.triangles));
    checked("grTriStats", || {
        [*given("result", processed)?, *given("result", drawn)?] = counts.unwrap_or_default();
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grResetTriStats() {
    CARD.with(|card| card.as_mut().map(|card| card.triangles = [0; 2]));
}
