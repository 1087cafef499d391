//! Clearing, swapping and masking the buffers.

use glide::{Buffer, Dither, Window};

use super::system::status;
use crate::card::{call, change, set};
use crate::codes::pick;
use crate::error::Error;
use crate::session;

#[unsafe(no_mangle)]
extern "C" fn grBufferClear(color: u32, alpha: u8, depth: u16) {
    call("grBufferClear", |card| {
        let color = card.settings.color_format.color(color);
        card.beneath_locks(|card| card.drawing().clear_writable(color.rgb, alpha, depth));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grBufferSwap(retraces: i32) {
    call("grBufferSwap", |card| {
        let retraces =
            u8::try_from(retraces).map_err(|_| Error::Code("swap interval", retraces))?;
        card.beneath_locks(|card| card.glide.swap());
        card.show(retraces);
        Ok(())
    });
    session::stop_if_done();
}

#[unsafe(no_mangle)]
extern "C" fn grBufferNumPending() -> i32 {
    status("grBufferNumPending").swaps_pending().value().into()
}

#[unsafe(no_mangle)]
extern "C" fn grRenderBuffer(buffer: i32) {
    change("grRenderBuffer", &|state, _| {
        state.modes.buffer = pick("render buffer", buffer, &[Buffer::Front, Buffer::Back])?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grClipWindow(left: u32, top: u32, right: u32, bottom: u32) {
    call("grClipWindow", |card| {
        let scaled = |at: u32, drawn: u16, seen: u16| {
            let (drawn, seen) = (u32::from(drawn), u32::from(seen));
            ((at.min(seen) * drawn + seen / 2) / seen) as u16
        };
        let (width, height) = card.glide.size();
        let [left, right] = [left, right].map(|x| scaled(x, width, card.size.0));
        let [top, bottom] = [top, bottom].map(|y| scaled(y, height, card.size.1));
        let window = Window::new(left.min(right)..right, top.min(bottom)..bottom);
        card.glide.change(|state| state.clip = window);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grColorMask(color: i32, alpha: i32) {
    set("grColorMask", |state, _| {
        state.modes.write_color = color != 0;
        // The aux buffer is the depth test's while that is on.
        if !state.modes.depth_test {
            state.modes.alpha_buffer = alpha != 0;
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn grDitherMode(mode: i32) {
    change("grDitherMode", &|state, _| {
        let modes = [Dither::Off, Dither::TwoByTwo, Dither::FourByFour];
        state.modes.dither = pick("dither mode", mode, &modes)?;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn grGammaCorrectionValue(gamma: f32) {
    call("grGammaCorrectionValue", |card| {
        if !(0.0..=20.0).contains(&gamma) {
            return Err(Error::Misuse("gamma must be from 0 to 20"));
        }
        card.glide.set_gamma(gamma);
        card.has_gamma = gamma != 1.0;
        Ok(())
    });
}
