//! The scene's switches, and the text that shows them.

use alloc::boxed::Box;
use core::fmt;

use n64::time::Ticks;
use n64::{Buttons, Queue};
use rcp::{Backend as _, Job, Rgba16, Rgba32, Surface};
use sst1::Counters;

use crate::shell::Outcome;
use crate::shell::hud::{self, Anchor, Font, Hud};
use crate::world::{Camera, HEIGHT, Look, WIDTH, World};

/// The frame rate is counted over at least this long.
const RATE_WINDOW: Ticks = Ticks::from_millis(500);

/// The processor that draws the pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Cpu,
    Rsp,
}

impl Unit {
    pub fn backend(self) -> Box<dyn sst1::Backend> {
        match self {
            Self::Cpu => Box::new(sst1::Cpu::default()),
            Self::Rsp => Box::new(sst1_rsp::RspBackend::new()),
        }
    }
}

pub struct Scene {
    pub world: World,
    pub look: Look,
    unit: Unit,
    /// Tenths of a frame a second, and the frames and time counted towards the next figure.
    rate: u32,
    counted: (u32, Ticks),
}

impl Scene {
    pub fn new(unit: Unit, look: Look) -> Outcome<Self> {
        Ok(Self {
            world: World::new(unit.backend(), HEIGHT)?,
            look,
            unit,
            rate: 0,
            counted: (0, Ticks(0)),
        })
    }

    pub fn set_unit(&mut self, unit: Unit) {
        self.unit = unit;
        // The old back end gives its memory back first.
        self.world.set_backend(Box::new(sst1::Plain));
        self.world.set_backend(unit.backend());
    }

    /// Flips the switches on these buttons, and tells whether there were any.
    pub fn press(&mut self, pressed: Buttons) -> bool {
        let mut on_cpu = self.unit == Unit::Cpu;
        let Look {
            bilinear,
            mipmaps,
            fog,
            dither,
            reflection,
            ..
        } = &mut self.look;
        let switches = [
            (Buttons::A, bilinear),
            (Buttons::B, mipmaps),
            (Buttons::C_LEFT, fog),
            (Buttons::C_RIGHT, dither),
            (Buttons::Z, &mut on_cpu),
            (Buttons::L, reflection),
        ];
        let flipped = switches
            .into_iter()
            .filter(|(button, _)| pressed.contains(*button))
            .map(|(_, switch)| *switch ^= true)
            .count();
        if pressed.contains(Buttons::Z) {
            self.set_unit(if on_cpu { Unit::Cpu } else { Unit::Rsp });
        }
        flipped > 0
    }

    pub fn count_frame(&mut self, took: Ticks) {
        let (frames, time) = (self.counted.0 + 1, Ticks(self.counted.1.0 + took.0));
        self.counted = (frames, time);
        if time >= RATE_WINDOW {
            (self.rate, self.counted) = (frames * 10_000_000 / time.micros(), (0, Ticks(0)));
        }
    }

    /// Draws a frame and puts it on `screen`, with the text over it.
    pub fn draw(
        &mut self,
        queue: &mut Queue,
        screen: &Surface<Rgba16>,
        camera: &Camera,
        seconds: f32,
    ) -> Outcome {
        // The text is recorded before the frame is whole, so its counters are the last frame's.
        let (counters, settings, rate) = (self.world.counters(), self.settings(), self.rate);
        let mut overlay = Job::new();
        self.world.draw_while(camera, seconds, self.look, || {
            write_text(
                &mut Hud::attach(&mut overlay, screen),
                rate,
                counters,
                settings,
            );
        });
        self.world.present(queue, screen)?;
        queue.submit(overlay);
        Ok(())
    }

    fn settings(&self) -> [&'static str; 6] {
        [
            (self.look.bilinear, "bilinear", "point"),
            (self.look.mipmaps, "mips", "no mips"),
            (self.look.fog, "fog", "no fog"),
            (self.look.dither, "dither", "banded"),
            (self.unit == Unit::Rsp, "RSP", "CPU"),
            (self.look.reflection, "mirror", "no mirror"),
        ]
        .map(|(on, yes, no)| if on { yes } else { no })
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.settings().join(", "))
    }
}

fn write_text(hud: &mut Hud, rate: u32, counters: Counters, settings: [&str; 6]) {
    hud.panel([0, 196, WIDTH.into(), 223], Rgba32::new(0, 0, 0, 150));
    hud.title("Voodoo");
    let rate = format_args!("{}.{} fps", rate / 10, rate % 10);
    hud.write(
        Font::Bold,
        Anchor::Right(hud::RIGHT),
        hud::TOP,
        hud::WHITE,
        rate,
    );
    let pixels = format_args!(
        "in {}  z fail {}  out {}",
        counters.pixels_in, counters.depth_fail, counters.pixels_out
    );
    hud.text(hud::LEFT, hud::TOP + 14, hud::WHITE, pixels);
    let [filter, mipmaps, fog, dither, unit, mirror] = settings;
    hud.buttons(&[
        ("A", filter),
        ("B", mipmaps),
        ("C<", fog),
        ("C>", dither),
        ("Z", unit),
        ("L", mirror),
        ("Stick", "fly"),
        ("R", "tour"),
        ("Start", "menu"),
    ]);
}
