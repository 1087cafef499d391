//! Point lights.

use glam::Vec3;

use super::view::Sphere;

/// The most light that a surface can show.
pub const WHITE: Vec3 = Vec3::splat(255.0);

#[derive(Clone, Copy)]
pub struct Light {
    pub position: Vec3,
    /// Red, green and blue, where 255 shows a texture at full brightness.
    pub color: Vec3,
    /// The distance at which it has faded to nothing.
    pub reach: f32,
}

impl Light {
    pub fn touches(&self, sphere: &Sphere) -> bool {
        let reach = self.reach + sphere.radius;
        self.position.distance_squared(sphere.centre) < reach * reach
    }

    /// What it adds to a surface.
    #[inline]
    pub fn on(&self, position: Vec3, normal: Vec3) -> Vec3 {
        let toward = self.position - position;
        let (distance_squared, reach_squared) = (toward.length_squared(), self.reach * self.reach);
        if distance_squared >= reach_squared {
            return Vec3::ZERO;
        }
        // One step of Heron's method from a third of the reach: near enough, and no square root.
        let fraction_squared = distance_squared / reach_squared;
        let distance = self.reach * (1.0 / 6.0 + 1.5 * fraction_squared);
        // Some light wraps round, as if bounced, which hides how coarse the meshes are.
        let facing = (0.35 + normal.dot(toward) / distance).clamp(0.0, 1.0);
        let fade = 1.0 - fraction_squared;
        self.color * (facing * fade * fade)
    }
}
