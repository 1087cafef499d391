//! One frame: which parts of the world show through which openings, and in what order.

use core::slice::from_ref;

use glam::{Vec2, Vec3, vec2, vec3};
use glide::{Blend, Depth, Fog};

use super::Look;
use super::art::Material;
use super::court::{CRYSTAL, WATER_LEVEL};
use super::light::Light;
use super::magic::{self, Crystal};
use super::painter::Painter;
use super::sky::{self, Sky};
use super::temple::{self, DOOR_Z, Room, Temple};
use super::view::{Sphere, View};

const REFLECTION_ALPHA: f32 = 140.0;
const GLASS_ALPHA: f32 = 150.0;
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

        self.set_state(None, Depth::W);
        if let Some(nave) = &nave {
            self.room(nave, &temple.nave);
        }
        if let Some(court) = &court {
            self.room(court, &temple.court);
            self.room(court, &temple.shrine);
            self.painter
                .meshes(court, from_ref(&self.sky.mesh), self.drift(0.008));
            let crystal = Crystal::at(self.seconds);
            if let Some(pool) = court.through(&temple.pool) {
                self.pool(&pool, &crystal);
            }
            self.set_state(Some(Blend::ALPHA), Depth::W.read_only());
            self.painter.alpha = GLASS_ALPHA;
            self.crystal(court, &crystal, false);
            self.set_state(Some(Blend::ADD), Depth::W.read_only());
            self.crystal(court, &crystal, true);
            let size = Vec2::splat(sky::PLANET_RADIUS);
            self.painter.sprite(
                court,
                Material::Planet,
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
        self.painter.flush();
    }

    /// The water stores no depth, so the reflection, which hangs under the floor, shows there alone.
    fn pool(&mut self, view: &View, crystal: &Crystal) {
        self.set_state(None, Depth::W.read_only());
        self.painter
            .meshes(view, from_ref(&self.temple.water), self.drift(0.05));
        // From inside the nave the pool is a sliver.
        if self.look.reflection && view.eye.z > DOOR_Z - 6.0 {
            let view = &view.reflected(WATER_LEVEL);
            self.set_state(Some(Blend::ALPHA), Depth::W);
            self.painter.alpha = REFLECTION_ALPHA;
            self.room(view, &self.temple.shrine);
            self.set_state(Some(Blend::ADD), Depth::W.read_only());
            self.crystal(view, crystal, true);
            self.lights(view, &self.temple.court);
        }
    }

    fn set_state(&mut self, blend: Option<Blend>, depth: Depth) {
        let card = self.painter.card();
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

    fn room(&mut self, view: &View, room: &Room) {
        self.painter.meshes(view, &room.meshes, Vec2::ZERO);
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
        let shows = |light: &&Light| {
            view.may_see(&Sphere {
                centre: light.position,
                radius: 1.2,
            })
        };
        for torch in room.torches.iter().filter(shows) {
            magic::draw_flame(&mut self.painter, view, torch, self.seconds);
        }
        let in_nave = |position: Vec3| position.z < DOOR_Z;
        let is_nave = core::ptr::eq(room, &self.temple.nave);
        for wisp in self
            .painter
            .lights
            .iter()
            .filter(|wisp| in_nave(wisp.position) == is_nave && shows(wisp))
        {
            magic::draw_wisp(&mut self.painter, view, wisp);
        }
    }
}
