//! A small shooter. This file has the frame loop, which joins the console to the rest.

#![no_std]
#![cfg_attr(not(test), no_main)]

extern crate alloc;

mod enemy;
mod game;
mod particle;
mod picture;
mod sounds;

use glam::{Vec2, vec2};
use glow::Meter;
use n64::launch::Launch;
use n64::time::{self, Instant};
use n64::{Buttons, Console, Input, Save, println};
use rcp::{Backend, Job};

use game::{Controls, Event, Game};
use picture::Picture;
use sounds::Sounds;

/// The name tells this game's save from others. If it changes, players lose theirs.
const BEST: Save<u32> = n64::save!(u32, env!("CARGO_PKG_NAME"));

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let mut game = Game::new(BEST.load().unwrap_or(0));
    println!("best score: {}", game.best);
    let mut picture = Picture::new(&mut console.queue);
    let mut sounds = Sounds::new(&mut console.audio);
    let mut meter = Meter::new(time::usage);

    // `glow64 run build/game.z64 -- 1500` keeps that many bullets flying, to measure.
    let storm: Option<usize> = Launch::get().words().find_map(|word| word.parse().ok());
    let (mut has_bloom, mut has_meter) = (storm.is_none(), storm.is_some());
    let mut last_frame = Instant::now();
    loop {
        // This waits for the TV, which makes 60 frames a second, or 50 on a PAL console.
        let screen = console.display.acquire();
        let seconds = last_frame.elapsed().as_secs_f32().min(0.05);
        last_frame = Instant::now();

        let input = console.pads.read();
        has_bloom ^= input.pressed.contains(Buttons::L);
        has_meter ^= input.pressed.contains(Buttons::R);
        if let Some(bullets) = storm {
            game.storm(bullets);
        }
        for event in game.update(controls(input), seconds) {
            sounds.play(event);
            if event == Event::NewBest {
                match BEST.store(&game.best) {
                    Ok(()) => println!("saved {}", game.best),
                    Err(error) => picture.notice = alloc::format!("{error}"),
                }
            }
        }

        // The job is a list of drawing. The console works through it while the next frame is made.
        let mut job = Job::new();
        picture.draw(&mut job, screen.target(), &game, has_bloom);
        if has_meter && let Some(reading) = meter.draw(&mut job, screen.target()) {
            println!("{} bullets: {reading}", game.bullets.len());
        }
        console.queue.submit(job);
        screen.show();
    }
}

fn controls(input: Input) -> Controls {
    let held = |button| f32::from(input.held.contains(button));
    let pad = vec2(
        held(Buttons::RIGHT) - held(Buttons::LEFT),
        held(Buttons::UP) - held(Buttons::DOWN),
    );
    Controls {
        // On the screen, y grows downwards.
        steer: (Vec2::from(input.stick.axes()) + pad).clamp_length_max(1.0) * vec2(1.0, -1.0),
        fire: input.held.intersects(Buttons::A | Buttons::Z),
        bomb: input.pressed.contains(Buttons::B),
        start: input.pressed.contains(Buttons::START),
    }
}
