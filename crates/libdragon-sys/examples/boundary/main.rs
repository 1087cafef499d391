//! A test ROM: everything that crosses between Rust and libdragon arrives whole.

#![no_std]

use core::ffi::{CStr, c_char, c_void};
use core::hint::black_box;
use core::ptr;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use libdragon_sys::*;

entry!(main);

/// Each is safe to call once libdragon's modules are started.
const CHECKS: &[(&str, unsafe fn())] = &[
    ("RI_CONFIG", rdram_current),
    ("structs by value", structs),
    ("64-bit values", wide_values),
    ("floats", floats),
    ("five and more arguments", many_arguments),
    ("saved registers", saved_registers),
    ("separate C and Rust built-ins", built_ins),
    ("calls from C", callbacks),
    ("calls from interrupts", interrupts),
    ("display, surface, sprite and rdpq", drawing),
    ("pads", pads),
];

fn main() -> ! {
    // SAFETY: each module is started once, before its use.
    unsafe {
        debug_init_isviewer();
        timer_init();
        rdpq_init();
        for (name, check) in CHECKS {
            check();
            debugln!("ok {name}");
        }
    }
    debugln!("@exit 0");
    loop {
        core::hint::spin_loop();
    }
}

/// Declares checks, whose bodies are calls of C functions with valid arguments.
macro_rules! checks {
    ($(fn $name:ident() $body:block)*) => {
        // SAFETY: see `CHECKS`.
        $(unsafe fn $name() { unsafe { $body } })*
    };
}

checks! {
    fn rdram_current() {
        assert_eq!((0xA470_0004_usize as *const u32).read_volatile(), 0x20);
    }

    fn structs() {
        let color = RGBA32(0x11, 0x22, 0x33, 0x44);
        assert_eq!(color_to_packed32(color), 0x1122_3344);
        let value = mixed_t { tag: 1, wide: 5 << 40, single: 1.5, twice: -2.5, last: -9 };
        let mixed_t { tag, wide, single, twice, last } = probe_struct(color, value, -100);
        assert_eq!(
            (tag, wide, single, twice, last),
            (0x45, 5 << 40 | 0x1122_3344, 3.0, -2.25, -109)
        );
        assert_eq!(probe_struct_size(), size_of::<mixed_t>());
    }

    fn wide_values() {
        let (a, b) = (0xFEDC_BA98_7654_3210_u64, -0x1234_5678_9ABC_i64);
        assert_eq!(probe_wide(0x8000_0001, a, b), (a ^ (b >> 4) as u64) + 0x8000_0001);
        let modes = 0x0008_0CF0_0050_4040;
        rdpq_set_other_modes_raw(modes);
        assert_eq!(rdpq_get_other_modes_raw() << 8, modes << 8);
    }

    fn floats() {
        assert_eq!(probe_floats(1.5, 2.0, 3.0, 4, 5.0, 6.0), 654_321.5);
    }

    fn many_arguments() {
        assert_eq!(probe_ten(9, 8, 7, 6, 5, 4, 3, 2, 1, 7), 9_876_543_217);
        let surface = surface_make(ptr::null_mut(), FMT_IA8, 30, 20, 40);
        assert_eq!((surface.width, surface.height, surface.stride), (30, 20, 40));
        assert_eq!(surface_get_format(&surface), FMT_IA8);
    }

    fn saved_registers() {
        assert_eq!(call_with_full_registers(Some(Callback::new(use_every_register))), 0);
    }

    fn built_ins() {
        let mut bytes = [0u8; 40];
        assert_eq!(probe_libc(7.5, 2.0, bytes.as_mut_ptr().cast(), 39), 1.5);
        assert_eq!((bytes[38], bytes[39]), (7, 0));
        assert_eq!(black_box(7.5f32) % black_box(2.0), 1.5);
        assert_eq!(black_box(1u64 << 50) / black_box(3), 375_299_968_947_541);
    }

    fn callbacks() {
        assert_eq!(call_floats(Some(Callback::new(digits))), 654_321.5);
        assert_eq!(call_integers(Some(Callback::new(integers)), c"text".as_ptr()), u64::MAX << 33 | 1);
        let int_first = |a: i32, b: f32, c: f64| a as f32 + b * c as f32;
        assert_eq!(call_int_first(Some(Callback::new(int_first))), -7.25);
        assert!(call_unsigned(Some(Callback::new(|| 0xF000_0000u32)), 0xF000_0000));
    }

    fn interrupts() {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        let context = ptr::from_ref(&CALLS).cast_mut().cast();
        let tick = Callback::new(|_overflow: i32, calls: *mut c_void| {
            use_every_register();
            count(calls);
        });
        let timer = new_timer_context(20_000, TF_CONTINUOUS as _, Some(tick), context);
        let started = timer_ticks();
        while CALLS.load(Relaxed) < 20 {
            saved_registers();
        }
        delete_timer(timer);
        assert!(timer_ticks() - started >= 19 * 20_000);

        CALLS.store(0, Relaxed);
        rdpq_sync_full(Some(Callback::new(count)), context);
        rspq_wait();
        assert_eq!(CALLS.load(Relaxed), 1);
    }

    fn drawing() {
        /// An 8x1 RGBA16 sprite file.
        #[repr(C, align(8))]
        struct File([u16; 12]);
        let mut file = File([8, 1, FMT_RGBA16 as u16, 0x0101, 1, 3, 5, 7, 9, 11, 13, 15]);
        let sprite = sprite_load_buf(ptr::from_mut(&mut file).cast(), size_of::<File>() as _);

        display_init(*RESOLUTION_320x240, DEPTH_16_BPP, 2, GAMMA_NONE, FILTERS_RESAMPLE);
        assert_eq!((display_get_width(), display_get_height()), (320, 240));
        let screen = display_get();
        rdpq_attach_clear(screen, ptr::null());
        rdpq_set_mode_fill(RGBA32(255, 0, 0, 255));
        rdpq_fill_rectangle(8.0, 0.0, 10.0, 1.0);
        rdpq_set_mode_copy(false);
        rdpq_sprite_blit(sprite, 0.0, 0.0, ptr::null());
        rdpq_detach_wait();
        let row = (*screen).buffer.cast::<[u16; 11]>().read_volatile();
        assert_eq!(row, [1, 3, 5, 7, 9, 11, 13, 15, 0xF801, 0xF801, 1]);
        display_show(screen);
    }

    fn pads() {
        #[cfg(has_joypad)]
        {
            joypad_init();
            joypad_poll();
            assert!(joypad_is_connected(JOYPAD_PORT_1));
            assert_eq!(joypad_get_style(JOYPAD_PORT_1), JOYPAD_STYLE_N64);
            let inputs = joypad_get_inputs(JOYPAD_PORT_1);
            assert_eq!((inputs.btn.raw, inputs.stick_x, inputs.stick_y), (0, 0, 0));
        }
        #[cfg(not(has_joypad))]
        {
            controller_init();
            assert_ne!(get_controllers_present() as u32 & CONTROLLER_1_INSERTED, 0);
            controller_scan();
            assert_eq!(get_keys_held().c[0].err(), ERROR_NONE);
        }
    }
}

fn digits(a: f32, b: f32, c: f64, d: f32, e: f32, f: f64) -> f64 {
    // SAFETY: it only computes. This call goes back into C from inside a callback.
    unsafe { probe_floats(a, b, c, d as i32, e, f) }
}

#[expect(clippy::too_many_arguments, reason = "that is what it tests")]
fn integers(a: u8, b: i16, c: u64, d: u32, e: i64, f: bool, g: *const c_char, h: i8) -> u64 {
    // SAFETY: `callbacks` passes a C string.
    let g = unsafe { CStr::from_ptr(g) };
    assert_eq!(
        (a, b, c, d),
        (200, -300, 0x0123_4567_89AB_CDEF, 0xF000_0001)
    );
    assert_eq!((e, f, g, h), (-1 << 40, true, c"text", -5));
    u64::MAX << 33
}

fn count(calls: *mut c_void) {
    // SAFETY: `interrupts` passes a static counter.
    unsafe { &*calls.cast::<AtomicU32>() }.fetch_add(1, Relaxed);
}

/// Keeps more values alive across a call into C than there are saved registers.
fn use_every_register() {
    macro_rules! across_a_call {
        ($($word:ident $float:ident $value:literal)*) => {
            $(let ($word, $float) = (black_box($value), black_box(f64::from($value)));)*
            // SAFETY: it writes only what the o64 ABI gives it.
            unsafe { probe_argument_area() };
            $(assert!($word == $value && $float == f64::from($value));)*
        };
    }
    across_a_call!(a m 1 b n 2 c o 3 d p 4 e q 5 f r 6 g s 7 h t 8 i u 9 j v 10 k w 11 l x 12);
}
