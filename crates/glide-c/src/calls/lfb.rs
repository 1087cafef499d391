//! The linear frame buffer.

use alloc::string::ToString;
use core::ptr::NonNull;

use glide::{Buffer, Lfb, LfbFormat, LfbModes, Origin, Window};

use crate::card::{self, Card, call, set};
use crate::codes::{self, ColorFormat, pick};
use crate::error::{Error, Result, given};

const ANY_FORMAT: i32 = 255;
const NO_IDLE: i32 = 16;
const WRITE: usize = 1;

#[repr(C)]
struct LfbInfo {
    size: i32,
    pixels: *mut u16,
    stride: u32,
    format: i32,
    origin: i32,
}

/// Which of [`Card::locks`].
fn slot(kind: i32) -> Result<usize> {
    pick("kind of lock", kind & !NO_IDLE, &[0, WRITE])
}

/// The colour buffer, or `None` for the aux buffer by any of its names.
fn color_buffer(code: i32) -> Result<Option<Buffer>> {
    pick(
        "buffer",
        code,
        &[Some(Buffer::Front), Some(Buffer::Back), None, None, None],
    )
}

fn buffer_of(lfb: &Lfb) -> Option<Buffer> {
    (lfb.format != LfbFormat::Depths).then_some(lfb.buffer)
}

fn area(left: u32, top: u32, width: u32, height: u32) -> Window {
    let narrow = |at: u32| at.try_into().unwrap_or(u16::MAX);
    let range = |first: u32, count: u32| narrow(first)..narrow(first.saturating_add(count));
    Window::new(range(left, width), range(top, height))
}

impl Card {
    /// Changes what a lock's copy stands for. Some programs keep a lock from frame to frame.
    pub fn beneath_locks(&mut self, change: impl FnOnce(&mut Self)) {
        if let Some(lock) = &self.locks[WRITE] {
            self.glide.unlock(lock);
        }
        change(self);
        for lock in self.locks.iter_mut().flatten() {
            self.glide.renew(lock);
        }
    }

    fn change_lfb_modes(&mut self, change: impl FnOnce(&mut LfbModes)) {
        self.beneath_locks(|card| card.glide.change(|state| change(&mut state.lfb)));
    }

    fn lfb(&self, buffer: i32, format: i32) -> Result<Lfb> {
        let buffer = color_buffer(buffer)?;
        let format = match (format, buffer) {
            (ANY_FORMAT, Some(_)) => Some(LfbFormat::Rgb565),
            (ANY_FORMAT, None) => Some(LfbFormat::Depths),
            _ => codes::nibble(format, LfbFormat::new_with_raw_value),
        };
        // Programs try formats to see which the card has.
        let format = format.filter(|&format| (format == LfbFormat::Depths) == buffer.is_none());
        Ok(Lfb {
            buffer: buffer.unwrap_or(Buffer::Back),
            format: format.ok_or_else(|| {
                Error::Unavailable("this buffer does not take that format".into())
            })?,
            size: self.size,
            ..self.glide.lfb()
        })
    }
}

#[unsafe(no_mangle)]
extern "C" fn grLfbLock(
    kind: i32,
    buffer: i32,
    format: i32,
    origin: i32,
    through_pipeline: i32,
    info: Option<&mut LfbInfo>,
) -> i32 {
    call("grLfbLock", |card| {
        let (slot, info) = (slot(kind)?, given("result", info)?);
        let lfb = Lfb {
            origin: codes::origin(origin)?,
            through_pipeline: slot == WRITE && through_pipeline != 0,
            ..card.lfb(buffer, if slot == WRITE { format } else { ANY_FORMAT })?
        };
        if card.locks[slot].is_some() {
            return Err(Error::Unavailable(
                "there is a lock of this kind already: unlock it first".into(),
            ));
        }
        let lock = match slot {
            WRITE => card.glide.lock(lfb),
            _ => card.glide.lock_to_read(lfb),
        };
        let lock = lock.map_err(|error| Error::Unavailable(error.to_string()))?;
        *info = LfbInfo {
            size: info.size,
            pixels: card.locks[slot].insert(lock).pixels().as_mut_ptr(),
            stride: u32::from(lfb.size.0) * lfb.pixel_bytes() as u32,
            format: lfb.format as i32,
            origin: (lfb.origin == Origin::LowerLeft).into(),
        };
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grLfbUnlock(kind: i32, buffer: i32) -> i32 {
    const FRONT: i32 = 0;
    let unlocked = call("grLfbUnlock", |card| {
        let (slot, buffer) = (slot(kind)?, color_buffer(buffer)?);
        let lock = card.locks[slot].take_if(|lock| buffer_of(lock.lfb()) == buffer);
        let lock = lock.ok_or_else(|| Error::Unavailable("there is no such lock".into()))?;
        if slot == WRITE {
            card.glide.unlock(&lock);
            card.front_is_new |= buffer == Some(Buffer::Front);
        }
        Ok(1)
    });
    if buffer == FRONT {
        card::refresh();
    }
    unlocked
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grLfbReadRegion(
    buffer: i32,
    left: u32,
    top: u32,
    width: u32,
    height: u32,
    stride: u32,
    pixels: Option<NonNull<u8>>,
) -> i32 {
    call("grLfbReadRegion", |card| {
        let (lfb, pixels) = (card.lfb(buffer, ANY_FORMAT)?, given("picture", pixels)?);
        card.glide
            .read_region(&lfb, area(left, top, width, height), |y, row| {
                // SAFETY: the program has room for the rectangle that it describes.
                unsafe {
                    let copy = pixels.add(y * stride as usize).as_ptr();
                    copy.copy_from_nonoverlapping(row.as_ptr().cast(), size_of_val(row));
                }
            });
        Ok(1)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn grLfbWriteRegion(
    buffer: i32,
    left: u32,
    top: u32,
    format: i32,
    width: u32,
    height: u32,
    stride: i32,
    pixels: Option<NonNull<u8>>,
) -> i32 {
    call("grLfbWriteRegion", |card| {
        let (lfb, pixels) = (card.lfb(buffer, format)?, given("picture", pixels)?);
        let is_wide = lfb.pixel_bytes() == 4;
        // SAFETY: the program gives the rectangle that it describes.
        card.glide
            .write_region(&lfb, area(left, top, width, height), |x, y| unsafe {
                let row = pixels.offset(y as isize * stride as isize);
                match is_wide {
                    true => row.cast::<u32>().add(x).read_unaligned(),
                    false => row.cast::<u16>().add(x).read_unaligned().into(),
                }
            });
        card.front_is_new |= buffer_of(&lfb) == Some(Buffer::Front);
        Ok(1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn grLfbConstantAlpha(alpha: u8) {
    set("grLfbConstantAlpha", |state, _| state.lfb.alpha = alpha);
}

#[unsafe(no_mangle)]
extern "C" fn grLfbConstantDepth(depth: u16) {
    set("grLfbConstantDepth", |state, _| state.lfb.depth = depth);
}

#[unsafe(no_mangle)]
extern "C" fn grLfbWriteColorFormat(format: i32) {
    call("grLfbWriteColorFormat", |card| {
        let format = ColorFormat::new(format)?;
        card.change_lfb_modes(|modes| {
            (modes.blue_first, modes.alpha_last) = (format.blue_first, format.alpha_last);
        });
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grLfbWriteColorSwizzle(reverse_bytes: i32, swap_halves: i32) {
    call("grLfbWriteColorSwizzle", |card| {
        card.change_lfb_modes(|modes| {
            (modes.reverse_bytes, modes.swap_halves) = (reverse_bytes != 0, swap_halves != 0);
        });
        Ok(())
    });
}
