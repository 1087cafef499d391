//! The frames on our own runtime.

#![no_std]
#![no_main]

mod common;

n64::entry!(main);

fn main(mut console: n64::Console) -> ! {
    common::run(&mut console.queue, n64::log::line, n64::time::counter);
    loop {
        core::hint::spin_loop();
    }
}
