//! Sparks and cameras to draw.

use fastrand::Rng;
use rsp::sparks::{Camera, Packed};

pub fn spark(position: [i16; 3], size: [u16; 2], tint: [u8; 4], shape: u16) -> Packed {
    Packed {
        position: position.map(i16::to_be),
        size: size.map(u16::to_be),
        tint,
        shape: shape.to_be(),
    }
}

/// Mostly one that shows, of any shape and size, and now and then any bits at all.
pub fn any_spark(random: &mut Rng, (width, height): (u16, u16), is_in_world: bool) -> Packed {
    if random.u8(..8) == 0 {
        let mut any = bytemuck::cast::<u128, Packed>(random.u128(..));
        any.shape &= [0, 3, u16::MAX][random.usize(..3)].to_be();
        return any;
    }
    let position = match is_in_world {
        true => [(); 3].map(|()| random.i16(-3000..3000)),
        false => [
            random.i16(-400..16 * width as i16 + 400),
            random.i16(-400..16 * height as i16 + 400),
            random.i16(..),
        ],
    };
    let largest = [40, 130, 300, 1100][random.usize(..4)];
    let size = [(); 2].map(|()| random.u16(..largest));
    let shape = [0, 0, 0, 1, 1, 2, 4, 5][random.usize(..8)];
    spark(position, size, random.u32(..).to_be_bytes(), shape)
}

/// Looks at the origin from `distance` away, turned about the y axis.
pub fn looking(angle: f32, distance: f32, zoom: f32) -> Camera {
    let (near, far) = (20.0, 600.0);
    let (a, b) = ((far + near) / (far - near), 2.0 * far * near / (far - near));
    let (sin, cos) = angle.sin_cos();
    Camera::new([
        [zoom * cos, 0.0, a * sin, sin],
        [0.0, zoom * 4.0 / 3.0, 0.0, 0.0],
        [zoom * sin, 0.0, -a * cos, -cos],
        [0.0, 0.0, a * distance - b, distance],
    ])
}

pub fn camera(random: &mut Rng) -> Camera {
    looking(7.0 * random.f32(), 500.0 * random.f32(), 0.3 + random.f32())
}
