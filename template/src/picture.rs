//! Drawing a frame: first the ships, then the light that is added to them, then the text.

use alloc::string::String;

use glam::Vec2;
use glow::{
    Batch, Blend, Bloom, Font, Layer, Painter, Rgba32, Spark, SparkBatch, Sparks, Sprite, Text,
    Texture,
};
use rcp::{Backend, Job, Rgba16, Target};

use crate::game::{Game, Phase, SHIP_COLOR};
use crate::particle::SCREEN;

const SHIP: &Texture = &rdpq::include_texture!("ship");
const ENEMY: &Texture = &rdpq::include_texture!("enemy");
const FLARE: &Texture = &rdpq::include_texture!("flare");

const NIGHT: Rgba32 = Rgba32::rgb(0, 8, 24);
const GOLD: Rgba32 = Rgba32::rgb(255, 200, 80);

pub struct Picture {
    /// For large lights, which are sprites.
    layer: Layer,
    /// For small ones, of which there can be thousands.
    sparks: Sparks,
    bloom: Bloom,
    /// A message for the player.
    pub notice: String,
}

impl Picture {
    pub fn new(queue: &mut impl Backend) -> Self {
        let layer = Layer::new(queue, 320, 240);
        let mut bloom = layer.new_bloom().expect("there is memory for bloom");
        (bloom.threshold, bloom.strength) = (0.05, 2.5);
        Self {
            layer,
            sparks: Sparks::new(queue, 320, 240),
            bloom,
            notice: String::new(),
        }
    }

    pub fn draw<'a>(
        &'a mut self,
        job: &mut Job<'a>,
        screen: Target<'a, Rgba16>,
        game: &Game,
        has_bloom: bool,
    ) {
        draw_ships(&mut Painter::new(job, screen), game);

        let mut lights = self.layer.begin(screen, Blend::Add);
        draw_lights(&mut lights, game);
        let mut sparks = self.sparks.begin(screen, Blend::Add);
        draw_sparks(&mut sparks, game);
        if has_bloom {
            sparks.finish_with(lights.bloom(&mut self.bloom), job);
        } else {
            lights.finish(job);
            sparks.finish(job);
        }

        draw_text(&mut Painter::new(job, screen), game, &self.notice);
    }
}

fn has_ship(game: &Game) -> bool {
    matches!(game.phase, Phase::Playing | Phase::Paused)
}

/// `value % limit`, which for floats would be a slow call here.
fn wrapped(value: f32, limit: f32) -> f32 {
    value - limit * ((value / limit) as i32 as f32)
}

fn draw_ships(painter: &mut Painter, game: &Game) {
    painter.clear(NIGHT);
    for enemy in &game.enemies {
        let Vec2 { x, y } = enemy.position;
        painter.draw(
            Sprite::new(ENEMY, x, y)
                .rotate(enemy.age)
                .tint(enemy.color()),
        );
    }
    if has_ship(game) {
        let opacity = if game.shield > 0.0 { 0.5 } else { 1.0 };
        painter.draw(Sprite::new(SHIP, game.ship.x, game.ship.y).opacity(opacity));
    }
}

fn draw_lights(lights: &mut Batch, game: &Game) {
    for flash in &game.flashes {
        let (Vec2 { x, y }, size) = (flash.position, 130.0 - 180.0 * flash.life);
        let flare = Sprite::new(FLARE, x, y).opacity(2.0 * flash.life);
        lights.draw(flare.size(size, size).tint(flash.color));
        lights.draw(flare.size(size / 2.0, size / 2.0));
    }
    let banner = match game.phase {
        Phase::Title => "Starglow",
        Phase::Playing => return,
        Phase::Paused => "Paused",
        Phase::Over => "Game over",
    };
    let text = Text::new(160, 92).centered().font(Font::Bold).scale(3);
    write!(lights.text(text.color(SHIP_COLOR)), "{banner}");
}

fn draw_sparks(sparks: &mut SparkBatch, game: &Game) {
    let at = |Vec2 { x, y }| Spark::new(x, y);
    // The same seed gives the same stars in every frame.
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let (start, nearness) = (SCREEN * Vec2::new(random.f32(), random.f32()), random.f32());
        let y = wrapped(start.y + game.time * (10.0 + 50.0 * nearness), SCREEN.y);
        sparks.draw(
            at(start.with_y(y))
                .size(3.0, 4.0)
                .opacity(0.2 + 0.3 * nearness),
        );
    }
    for bullet in &game.bullets {
        sparks.draw(at(bullet.position).tint(bullet.color));
    }
    for shot in &game.shots {
        sparks.draw(at(shot.position).size(5.0, 16.0).tint(shot.color));
    }
    for piece in &game.debris {
        let spark = at(piece.position).size(5.0, 5.0).tint(piece.color);
        sparks.draw(spark.opacity(2.0 * piece.life));
    }
    for enemy in &game.enemies {
        sparks.draw(at(enemy.position).size(16.0, 16.0).tint(enemy.color()));
    }
    if has_ship(game) {
        sparks.draw(at(game.ship).size(7.0, 7.0));
        let flame = at(game.ship + 12.0 * Vec2::Y).tint(GOLD);
        sparks.draw(flame.size(6.0, 10.0 + wrapped(game.time * 70.0, 6.0)));
    }
}

fn draw_text(painter: &mut Painter, game: &Game, notice: &str) {
    // A CRT may hide the outer 24 pixels.
    write!(
        painter.text(Text::new(24, 20).font(Font::Bold)),
        "{}",
        game.score
    );
    let corner = Text::new(296, 21).right_aligned().color(GOLD);
    write!(painter.text(corner), "Best {}", game.best);
    let help = match game.phase {
        Phase::Playing => {
            let Game {
                wave, lives, bombs, ..
            } = game;
            let text = Text::new(160, 21).centered().color(SHIP_COLOR);
            return write!(
                painter.text(text),
                "Wave {wave}\nShips {lives}  Bombs {bombs}"
            );
        }
        Phase::Paused => "Start: go on   B: give up",
        Phase::Title | Phase::Over => "Press Start\n\nA: fire   B: bomb\nL: bloom   R: meter",
    };
    painter.write(Text::new(160, 140).centered(), help);
    for (line, y) in n64::wrap(notice, 45).zip((196..).step_by(11)) {
        painter.write(Text::new(24, y).color(GOLD), line);
    }
}
