//! One frame: which parts of the world show through which openings, and in what order.

use core::slice::from_ref;

use glam::{Vec2, vec2, vec3};
use glide::{Blend, Depth, Fog};

use super::Look;
use super::art;
use super::court::{CRYSTAL, GLIMPSE, WATER_LEVEL};
use super::light::Light;
use super::magic::{self, Crystal};
use super::painter::Painter;
use super::sky::{self, Sky};
use super::temple::{self, DOOR_Z, Room, Temple};
use super::view::{Sphere, View};

const REFLECTION_ALPHA: f32 = 140.0;
const GLASS_ALPHA: f32 = 150.0;
/// From this far off, a flame is a pixel or two, and is left out.
const LIGHT_SIGHT: f32 = 26.0;
/// This close to the door, its opening could fall in front of the near plane.
const THRESHOLD: f32 = 0.6;

pub struct Frame<'a> {
    pub painter: Painter<'a>,
    pub temple: &'a Temple,
    pub sky: &'a Sky,
    pub look: Look,
    pub seconds: f32,
}

impl Frame<'_> {
    pub fn draw(&mut self, view: View) {
        let temple = self.temple;
        let through_door = || view.through(&temple::door());
        let court = if view.eye.z > DOOR_Z - THRESHOLD {
            Some(view)
        } else {
            through_door()
        };
        let nave = if view.eye.z < DOOR_Z + THRESHOLD {
            Some(view)
        } else {
            through_door()
        };

        // The RSP draws while the CPU sets up, so the large faces go first to give it a head start.
        let pool = court.and_then(|court| court.through(&temple.pool));
        if let Some(pool) = &pool {
            // The water stores no depth, so the reflection, which hangs under the floor, shows
            // there alone.
            self.set_state(None, Depth::W.read_only());
            self.painter.meshes(pool, &temple.water, self.drift(0.05));
        }
        self.set_state(None, Depth::W);
        if let Some(court) = &court {
            // No wisp reaches the clouds, but their bounds cannot tell.
            let wisps = core::mem::take(&mut self.painter.lights);
            self.painter
                .meshes(court, from_ref(&self.sky.mesh), self.drift(0.008));
            self.painter.lights = wisps;
        }
        let mut rooms = [
            (&court, &temple.court),
            (&court, &temple.shrine),
            (&nave, &temple.nave),
        ];
        if view.eye.z < DOOR_Z {
            rooms.rotate_right(1);
        }
        let rooms = || {
            rooms
                .iter()
                .filter_map(|(view, room)| Some((view.as_ref()?, room)))
        };
        rooms().for_each(|(view, room)| self.painter.meshes(view, &room.meshes, Vec2::ZERO));
        rooms().for_each(|(view, room)| self.painter.columns(view, &room.columns));
        if let Some(court) = &court {
            let crystal = Crystal::at(self.seconds);
            let is_near = view.eye.z > -GLIMPSE;
            if let Some(pool) = pool.filter(|_| self.look.reflection && is_near) {
                self.reflection(&pool.reflected(WATER_LEVEL), &crystal);
            }
            if is_near {
                self.set_state(Some(Blend::ALPHA), Depth::W.read_only());
                self.painter.alpha = GLASS_ALPHA;
                self.crystal(court, &crystal, false);
            }
            self.set_state(Some(Blend::ADD), Depth::W.read_only());
            self.crystal(court, &crystal, true);
            let size = Vec2::splat(sky::PLANET_RADIUS);
            self.painter.sprite(
                court,
                &art::PLANET,
                view.eye + sky::PLANET,
                size,
                vec3(95.0, 130.0, 130.0),
            );
            self.lights(court, &temple.court);
        }
        if let Some(nave) = &nave {
            self.set_state(Some(Blend::ADD), Depth::W.read_only());
            self.lights(nave, &temple.nave);
        }
    }

    fn reflection(&mut self, view: &View, crystal: &Crystal) {
        self.set_state(Some(Blend::ALPHA), Depth::W);
        self.painter.alpha = REFLECTION_ALPHA;
        self.painter
            .meshes(view, &self.temple.shrine.meshes, Vec2::ZERO);
        self.painter.columns(view, &self.temple.shrine.columns);
        self.set_state(Some(Blend::ADD), Depth::W.read_only());
        self.crystal(view, crystal, true);
        self.lights(view, &self.temple.court);
    }

    fn set_state(&mut self, blend: Option<Blend>, depth: Depth) {
        let card = &mut *self.painter.card;
        card.set_blend(blend);
        card.set_depth(Some(depth));
        // Fog would add its colour to the black around a sprite.
        card.set_fog(if self.look.fog && blend != Some(Blend::ADD) {
            Fog::Table
        } else {
            Fog::Off
        });
    }

    /// How far a texture has scrolled, less whole tiles.
    fn drift(&self, tiles_per_second: f32) -> Vec2 {
        let tiles = vec2(1.0, 0.6) * self.seconds * tiles_per_second;
        tiles - tiles.as_ivec2().as_vec2()
    }

    fn crystal(&mut self, view: &View, crystal: &Crystal, front: bool) {
        if view.may_see(&Sphere {
            centre: CRYSTAL,
            radius: 2.0,
        }) {
            crystal.draw(&mut self.painter, view, front);
        }
    }

    /// The room's flames, and the wisps that are in it.
    fn lights(&mut self, view: &View, room: &Room) {
        if !self.look.sprites {
            return;
        }
        let shows = |light: &&Light| {
            light.position.distance_squared(view.eye) < LIGHT_SIGHT * LIGHT_SIGHT
                && view.may_see(&Sphere {
                    centre: light.position,
                    radius: 1.2,
                })
        };
        for torch in room.torches.iter().filter(shows) {
            magic::draw_flame(&mut self.painter, view, torch, self.seconds);
        }
        let wisps = self.painter.lights.iter().filter(shows);
        for wisp in wisps.filter(|wisp| room.along_z.contains(&wisp.position.z)) {
            magic::draw_wisp(&mut self.painter, view, wisp);
        }
    }
}
