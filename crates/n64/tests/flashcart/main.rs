//! The USB drivers against mocks of the three flashcarts, written from their register documentation.

mod everdrive;
mod sixty_four_drive;
mod summercart;

use std::collections::HashMap;

use n64::flashcart::{Bus, Flashcart, UsbError};
use rcp::Ticks;

/// A cartridge's registers, and the PC at the other end of its cable.
trait Cart: Default {
    const KIND: Flashcart;
    fn read(&mut self, address: u32) -> Option<u32>;
    fn write(&mut self, address: u32, value: u32, pc: &mut Pc);
}

/// Keeps the text of each message, or with `listening` off never takes one.
struct Pc {
    listening: bool,
    text: Vec<u8>,
}

impl Pc {
    fn receive(&mut self, type_and_length: u32, data: &[u8]) {
        assert_eq!(
            type_and_length,
            1 << 24 | data.len() as u32,
            "a text message"
        );
        self.text.extend(data.iter().take_while(|&&byte| byte != 0));
    }
}

#[derive(Default)]
struct Memory(HashMap<u32, u8>);

impl Memory {
    fn store(&mut self, address: u32, word: u32) {
        self.0.extend((address..).zip(word.to_be_bytes()));
    }

    fn load(&self, address: u32, len: u32) -> Vec<u8> {
        (address..address + len).map(|at| self.0[&at]).collect()
    }
}

/// A status bit that stays up for some reads, so that a driver that does not poll is caught.
#[derive(Default)]
struct Busy(u32);

impl Busy {
    fn begin(&mut self, ever_ends: bool) {
        assert_eq!(self.0, 0, "a command was given while the last was running");
        self.0 = if ever_ends { 3 } else { u32::MAX };
    }

    fn poll(&mut self) -> u32 {
        self.0 = self.0.saturating_sub(1);
        u32::from(self.0 > 0)
    }
}

struct Slot<C> {
    cart: C,
    pc: Pc,
    elapsed: Ticks,
}

impl<C: Cart> Slot<C> {
    fn new(listening: bool) -> Self {
        Self {
            cart: C::default(),
            pc: Pc {
                listening,
                text: Vec::new(),
            },
            elapsed: Ticks(0),
        }
    }
}

impl<C: Cart> Bus for Slot<C> {
    fn read(&mut self, address: u32) -> u32 {
        self.elapsed += Ticks(500);
        // An open bus repeats the low half of the address.
        self.cart
            .read(address)
            .unwrap_or((address & 0xFFFF) * 0x1_0001)
    }

    fn write(&mut self, address: u32, value: u32) {
        assert_eq!(address % 4, 0);
        self.cart.write(address, value, &mut self.pc);
    }

    fn counter(&mut self) -> u32 {
        // The counter wraps early in each test.
        self.elapsed.0.wrapping_sub(10_000)
    }
}

fn delivers_text_of_any_length<C: Cart>() {
    for len in (1..40).chain([499, 500, 501, 1700]) {
        let text: Vec<u8> = (0..len).map(|at| b' ' + (at % 90) as u8).collect();
        let mut slot = Slot::<C>::new(true);
        assert_eq!(Flashcart::probe(&mut slot), Some(C::KIND));
        assert_eq!(C::KIND.send_text(&mut slot, &text), Ok(()));
        assert_eq!(slot.pc.text, text);
    }
}

fn times_out_with_nobody_listening<C: Cart>() {
    let mut slot = Slot::<C>::new(false);
    Flashcart::probe(&mut slot);
    for _ in 0..2 {
        assert_eq!(
            C::KIND.send_text(&mut slot, &[b'x'; 2000]),
            Err(UsbError::TimedOut)
        );
    }
    assert!(slot.elapsed < Ticks::from_millis(250));
}

#[derive(Default)]
struct PlainCartridge;

impl Cart for PlainCartridge {
    const KIND: Flashcart = Flashcart::SummerCart;

    fn read(&mut self, _: u32) -> Option<u32> {
        None
    }

    fn write(&mut self, _: u32, _: u32, _: &mut Pc) {}
}

#[test]
fn each_cart_is_found_and_delivers_text() {
    delivers_text_of_any_length::<sixty_four_drive::Mock>();
    delivers_text_of_any_length::<everdrive::Mock>();
    delivers_text_of_any_length::<summercart::Mock>();
}

#[test]
fn each_cart_times_out() {
    times_out_with_nobody_listening::<sixty_four_drive::Mock>();
    times_out_with_nobody_listening::<everdrive::Mock>();
    times_out_with_nobody_listening::<summercart::Mock>();
}

#[test]
fn a_plain_cartridge_is_no_flashcart() {
    assert_eq!(
        Flashcart::probe(&mut Slot::<PlainCartridge>::new(true)),
        None
    );
}

#[test]
fn an_everdrive_x5_is_no_usb_cart() {
    let mut slot = Slot::<everdrive::Mock>::new(true);
    slot.cart.is_x5 = true;
    assert_eq!(Flashcart::probe(&mut slot), None);
}
