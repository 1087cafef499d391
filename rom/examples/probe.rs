//! A ROM for the tests of `glow64 run`: it reports what it is given, or misbehaves on request.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec::Vec;

use n64::launch::Launch;
use n64::{Buttons, Console, Machine, cartridge, log, println};
use rcp::{Aligned, Rgba16};

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let launch = Launch::get();
    match launch.words().next() {
        Some("report") => report(&launch),
        Some("fail") => log::exit(7),
        Some("panic") => panic!("as requested"),
        Some("stale") => write_behind_the_cache(),
        Some("black") => loop {
            let mut frame = console.display.acquire();
            frame.pixels_mut().fill(Rgba16::default());
            frame.show();
        },
        Some("no-video") => stop_video(),
        _ => {}
    }
    let mut known = [(Buttons::empty(), 0, 0); 4];
    loop {
        let mut frame = console.display.acquire();
        frame.pixels_mut().fill(Rgba16::WHITE);
        frame.show();
        for (port, input) in console.pads.read_ports().into_iter().enumerate() {
            let state @ (held, x, y) = (input.held, input.stick.x.signum(), input.stick.y.signum());
            if core::mem::replace(&mut known[port], state) != state {
                println!("pad {} {:04x} {x} {y}", port + 1, held.bits());
            }
        }
    }
}

fn report(launch: &Launch) {
    let mut payload = alloc::vec![0; launch.payload().len()];
    cartridge::read(launch.payload().start, &mut payload);
    let machine = Machine::get();
    println!("words {:?}", launch.words().collect::<Vec<_>>());
    println!("payload {payload:?}");
    println!(
        "machine {} {} MiB",
        machine.tv.name(),
        machine.memory_bytes >> 20
    );
    log::exit(0);
}

fn stop_video() -> ! {
    const VI_CONTROL: *mut u32 = 0xA440_0000 as *mut u32;
    loop {
        // SAFETY: it is a register, and nothing here needs the picture.
        unsafe { VI_CONTROL.write_volatile(0) };
    }
}

/// Has the PI copy the start of the cartridge over memory that the cache holds.
fn write_behind_the_cache() {
    const PI_REGISTERS: *mut u32 = 0xA460_0000 as *mut u32;
    const CARTRIDGE: u32 = 0x1000_0000;
    let mut target = Aligned([0_u8; 16]);
    let address = core::hint::black_box(&raw mut target) as u32 & 0x00FF_FFFF;
    // SAFETY: the PI is idle, and the transfer stays inside `target` and ends before it is freed.
    unsafe {
        PI_REGISTERS.write_volatile(address);
        PI_REGISTERS.add(1).write_volatile(CARTRIDGE);
        PI_REGISTERS.add(3).write_volatile(15);
        while PI_REGISTERS.add(4).read_volatile() & 3 != 0 {}
    }
    log::exit(0);
}
