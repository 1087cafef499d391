//! Panics and CPU exceptions: stop the machine, log the cause and show it.

mod screen;
mod symbols;

use core::fmt::{self, Write};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rcp::{Rgba16, Ticks, cache};

use crate::cpu::{self, cop0};
use crate::mmio::physical;
use crate::{audio, heap, interrupt, println, rdp, reset, rsp, stack, time, video};
use symbols::Function;

#[cfg(target_arch = "mips64")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    match info.location() {
        Some(place) => stop(format_args!("{}\n\nat {place}", info.message())),
        None => stop(format_args!("{}", info.message())),
    }
}

/// Called by `entry.s` on a stack of its own, for an exception that the program cannot go on from.
#[unsafe(no_mangle)]
pub(crate) extern "C" fn __n64_fault(return_address: u32, stack: u32) -> ! {
    let cause = cpu::read::<{ cop0::CAUSE }>();
    let what = match cause >> 2 & 31 {
        1..=3 => "access to an unmapped address",
        4 | 5 => "misaligned or invalid address",
        6 | 7 => "bus error",
        9 | 13 => "trap, such as a division by zero",
        10 | 11 => "an instruction that the VR4300 lacks",
        _ => "unexpected exception",
    };
    let pc = cpu::read::<{ cop0::EPC }>();
    // A call that ends a function returns to the first address behind it.
    let call = return_address.wrapping_sub(8);
    stop(format_args!(
        "CPU exception: {what}\n\npc {pc:08x} in {}\nra {return_address:08x} in {}\n\
         sp {stack:08x}  address {:08x}\ncause {cause:08x}",
        Function(pc),
        Function(call),
        cpu::read::<{ cop0::BAD_ADDRESS }>(),
    ))
}

fn stop(cause: fmt::Arguments<'_>) -> ! {
    static STOPPING: AtomicBool = AtomicBool::new(false);
    interrupt::disable();
    let mut text = screen::Text::default();
    // Neither fails: a text that is too long is cut. The first cause may be what panicked again.
    let again = STOPPING.load(Relaxed);
    STOPPING.store(true, Relaxed);
    let _ = if again {
        text.write_str("a second error struck while the first was being reported")
    } else if stack::has_overflowed() {
        // Whatever went wrong after that is only a consequence.
        write!(text, "{}", stack::Overflow)
    } else {
        text.write_fmt(cause)
    };

    audio::silence();
    // Neither processor may draw over the message, and an idle RDP survives a reset.
    if !time::wait_until(Ticks::from_millis(200), rdp::is_idle) {
        rdp::freeze();
    }
    rsp::halt();
    show(text.as_str());
    println!("@panic {}", OneLine(text.as_str()));

    while cpu::read::<{ cop0::CAUSE }>() & cpu::LINE_RESET == 0 {}
    reset::quiesce()
}

fn show(text: &str) {
    // Clear of the stack even if that has overflowed by as much again.
    let start = heap::range().end - heap::STACK_BYTES - screen::PIXELS * size_of::<Rgba16>();
    // SAFETY: the program is over, so the heap is free to take.
    let pixels = unsafe { core::slice::from_raw_parts_mut(start as *mut Rgba16, screen::PIXELS) };
    screen::draw(pixels, text);
    cache::write_back(pixels);
    video::show_now(physical(pixels));
}

struct OneLine<'a>(&'a str);

impl fmt::Display for OneLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.lines().filter(|line| !line.is_empty());
        f.write_str(lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| write!(f, "; {line}"))
    }
}
