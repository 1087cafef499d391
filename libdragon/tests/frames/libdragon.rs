//! The frames on libdragon.

#![no_std]

mod common;

use core::ptr;

use libdragon_sys::*;
use rcp::{Backend, Job, Rgba16, Rgba32, Surface};

entry!(main);

fn main() -> ! {
    let mut rspq = Rspq::new();
    // SAFETY: these take nothing, and rdpq runs.
    unsafe {
        debug_init_isviewer();
        rdpq_debug_start();
        rdpq_outlives_a_job(&mut rspq);
        rdpq_debug_stop();
    }
    // SAFETY: it only reads a register.
    common::run(
        &mut rspq,
        |text| debugln!("{text}"),
        || unsafe { TICKS_READ() },
    );
    loop {
        core::hint::spin_loop();
    }
}

/// libdragon draws before and after a job that has another target and mode.
fn rdpq_outlives_a_job(rspq: &mut Rspq) {
    let mut other = Surface::<Rgba16>::new(16, 4);
    let mut job = Job::new();
    rdpq::Rdpq::attach(&mut job, &other).clear(Rgba32::WHITE);
    // SAFETY: the surface is freed only once rspq is idle.
    unsafe {
        let mut surface = surface_alloc(FMT_RGBA16, 32, 1);
        rdpq_attach_clear(&surface, ptr::null());
        rdpq_set_mode_standard();
        rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
        rspq.submit(job);
        rdpq_set_prim_color(RGBA32(255, 0, 0, 255));
        rdpq_fill_rectangle(30.0, 0.0, 32.0, 1.0);
        rdpq_detach_wait();
        let row = surface.buffer.cast::<[u16; 32]>().read_volatile();
        assert_eq!(row[28..], [1, 1, 0xF801, 0xF801]);
        surface_free(&mut surface);
    }
    assert!(other.pixels().iter().all(|&pixel| pixel == Rgba16::WHITE));
}
