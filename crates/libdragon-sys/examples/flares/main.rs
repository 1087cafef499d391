//! `glow` on libdragon: its display, its rdpq and its rspq.

#![no_std]

mod scene;

use core::ptr;

use libdragon_sys::*;

entry!(main);

fn main() -> ! {
    // SAFETY: the display is started once.
    unsafe {
        display_init(
            *RESOLUTION_320x240,
            DEPTH_16_BPP,
            3,
            GAMMA_NONE,
            FILTERS_RESAMPLE,
        )
    };
    let mut rspq = Rspq::new();
    let flares = scene::Flares::new(&mut rspq);
    let mut frame = 0;
    loop {
        // SAFETY: the display keeps its surface, and only the RCP draws on it.
        unsafe {
            let screen = display_get();
            rdpq_attach(screen, ptr::null());
            flares.draw(&mut rspq, target(&*screen), frame);
            // libdragon's own drawing goes on over the glow.
            rdpq_set_mode_fill(RGBA32(255, 255, 255, 255));
            rdpq_fill_rectangle(32.0, 214.0, (33 + frame % 256) as f32, 216.0);
            rdpq_detach_show();
        }
        frame += 1;
    }
}
