//! The flare lab: one swarm of flares, added in each of the ways that the project knows.

pub mod flares;
pub mod mode;
mod options;
pub mod renderer;
mod scenery;
pub mod still;

use glow::Meter;
use n64::time::{self, Instant};
use n64::{Buttons, log, println};
use rcp::cost::{CPU_ALONE, Estimate};
use rcp::{Backend, Job, Rgba32, Ticks};

use crate::shell::hud::{self, Anchor, Font};
use crate::shell::{Hud, Outcome, Shell};
use mode::Mode;
use options::Options;
use renderer::{CONVERSION, Renderer};

/// What the buttons change.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    mode: Mode,
    count: u16,
}

/// What the screen shows of the meter's last reading.
#[derive(Clone, Copy)]
struct Timings {
    /// From the sums to the 16-bit picture.
    conversion: Ticks,
    /// From one frame to the next, waiting for the screen included.
    frame: Ticks,
    /// The estimate of the frame's drawing on a console, in milliseconds.
    on_console: f32,
}

/// The motion's time, which can be paused.
struct Clock {
    micros: u32,
    paused: bool,
    /// When to stop, if launch words said so.
    deadline: Option<(Instant, u32)>,
}

/// See [`Options`] for the words.
pub fn run(shell: &mut Shell, words: &[&str]) -> Outcome {
    let options = Options::parse(words)?;
    if options.still {
        return still::dump(shell, &options);
    }
    let mut clock = Clock {
        micros: options.millis * 1000,
        paused: false,
        deadline: options.seconds.map(|seconds| (Instant::now(), seconds)),
    };
    let mut next = Some(Setting {
        mode: options.modes[0],
        count: options.count,
    });
    while let Some(setting) = next {
        next = play(shell, setting, &mut clock)?;
    }
    if let (Some(_), Some(frame)) = (options.seconds, shell.display.front()) {
        log::frame("lab", frame);
    }
    Ok(())
}

/// Plays until a button asks for another setting, or it is time to leave.
fn play(shell: &mut Shell, setting: Setting, clock: &mut Clock) -> Outcome<Option<Setting>> {
    let (word, count) = (setting.mode.word(), setting.count);
    println!("lab {word}, {count} flares");
    let mut renderer = Renderer::new(&mut shell.queue, setting.mode)?;
    let (mut meter, mut timings, mut last) = (Meter::new(time::usage), None, Instant::now());
    loop {
        let mut screen = shell.display.acquire();
        let now = Instant::now();
        clock.advance(now.ticks_since(core::mem::replace(&mut last, now)));

        let (flares, mut fresh) = (flares::at(clock.micros / 1000, count), None);
        renderer.draw_inspecting(&mut shell.queue, &mut screen, &flares, &mut |job| {
            fresh = meter.count(job);
        })?;
        if let Some(reading) = fresh {
            let conversion = match setting.mode {
                Mode::Native => Ticks(0),
                _ => CONVERSION.last(),
            };
            let on_console = match setting.mode {
                Mode::Cpu => reading.job + Estimate::of_ares(conversion.millis(), CPU_ALONE),
                _ => reading.job,
            };
            let (frame, cpu, on_console) =
                (reading.period, reading.cpu, on_console.expected_millis);
            println!(
                "lab {word}, {count} flares: conversion {conversion} ms, frame {frame} ms, \
                 CPU {cpu} ms, console {on_console:.1} ms (estimate)"
            );
            timings = Some(Timings {
                conversion,
                frame,
                on_console,
            });
        }
        let mut job = Job::new();
        overlay(&mut Hud::attach(&mut job, &*screen), setting, timings);
        shell.queue.submit(job);
        screen.show();

        let pressed = shell.pads.read().pressed;
        if pressed.contains(Buttons::START) || clock.is_over() {
            return Ok(None);
        }
        clock.paused ^= pressed.contains(Buttons::Z);
        if setting.after(pressed) != setting {
            return Ok(Some(setting.after(pressed)));
        }
    }
}

impl Setting {
    fn after(self, pressed: Buttons) -> Self {
        let Self { mode, count } = self;
        let (mode, count) = match pressed {
            _ if pressed.contains(Buttons::A) => (mode.step(1), count),
            _ if pressed.contains(Buttons::B) => (mode.step(-1), count),
            _ if pressed.contains(Buttons::UP) => (mode, count * 2),
            _ if pressed.contains(Buttons::DOWN) => (mode, count / 2),
            _ if pressed.contains(Buttons::RIGHT) => (mode, count + 1),
            _ if pressed.contains(Buttons::LEFT) => (mode, count - 1),
            _ => (mode, count),
        };
        Self {
            mode,
            count: count.clamp(1, flares::MOST_FLARES),
        }
    }
}

impl Clock {
    fn advance(&mut self, frame: Ticks) {
        if !self.paused {
            self.micros = (self.micros + frame.micros()) % (flares::LOOP_MILLIS * 1000);
        }
    }

    fn is_over(&self) -> bool {
        self.deadline
            .is_some_and(|(start, seconds)| start.elapsed().as_secs() >= seconds.into())
    }
}

fn overlay(hud: &mut Hud, Setting { mode, count }: Setting, timings: Option<Timings>) {
    const SHADE: Rgba32 = Rgba32::new(0, 0, 8, 168);
    let [_, title, remark] = mode.names();
    let second_line = hud::TOP + 14;
    hud.panel([0, 0, 320, second_line + 2 * hud::LINE + 1], SHADE);
    hud.panel([0, hud::BOTTOM - 2 * hud::LINE - 2, 320, 240], SHADE);
    hud.title(title);
    let right = Anchor::Right(hud::RIGHT);
    hud.write(Font::Small, right, hud::TOP + 2, hud::GREY, remark);
    hud.text(hud::LEFT, second_line, hud::WHITE, format_args!("x{count}"));
    if let Some(Timings {
        conversion,
        frame,
        on_console,
    }) = timings
    {
        let work = match mode {
            Mode::Native => format_args!("no conversion"),
            Mode::Sparks => format_args!("RSP {conversion} ms"),
            _ => format_args!("conversion {conversion} ms"),
        };
        let times = format_args!("{work}  frame {frame} ms");
        hud.write(Font::Small, right, second_line, hud::WHITE, times);
        let estimate = format_args!("on a console {on_console:.1} ms (estimate)");
        hud.write(
            Font::Small,
            right,
            second_line + hud::LINE,
            hud::GOLD,
            estimate,
        );
    }
    hud.buttons(&[
        ("Up/Down", "double, halve"),
        ("Left/Right", "count"),
        ("A/B", "mode"),
        ("Z", "pause"),
        ("Start", "menu"),
    ]);
}
