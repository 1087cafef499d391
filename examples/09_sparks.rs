//! A galaxy of 5,000 sparks. The array is made once; each frame the RSP applies the camera and adds
//! them all, so the CPU spends nothing on them. A ring of bullets is drawn one by one.

#![no_std]
#![no_main]

use glam::{Mat4, Vec2, Vec3, vec3};
use glow::{Blend, Camera, Rgba32, Spark, Sparks};
use n64::{Console, time::Instant};
use rcp::{Backend, Buffer, Job};
use rdpq::Rdpq;

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let sparks = Sparks::new(&mut console.queue, 320, 240);
    let (mut stars, mut random) = (Buffer::new(5000), fastrand::Rng::with_seed(1));
    for (index, star) in stars.as_mut_slice().iter_mut().enumerate() {
        let out = random.f32();
        let arm = Vec2::from_angle((index % 3) as f32 * 2.094 + 4.5 * out) * 400.0 * out;
        let [x, y, z] = [(); 3].map(|()| 60.0 * (random.f32() - random.f32()) * random.f32());
        let size = 6.0 + 22.0 * random.f32() * random.f32();
        let tint = Rgba32::rgb((255.0 - 210.0 * out) as u8, 110, (50.0 + 205.0 * out) as u8);
        let spark = Spark::world(arm.x + x, 0.4 * y, arm.y + z);
        *star = spark.size(size, size).tint(tint).opacity(0.4);
    }

    let lens = Mat4::perspective_rh_gl(1.0, 4.0 / 3.0, 20.0, 2000.0);
    let view = Mat4::look_at_rh(vec3(0.0, 300.0, 560.0), Vec3::ZERO, Vec3::Y);
    let start = Instant::now();
    loop {
        let seconds = start.elapsed().as_millis() as f32 / 1000.0;
        let screen = console.display.acquire();
        let mut job = Job::new();
        Rdpq::attach(&mut job, screen.target()).clear(Rgba32::rgb(0, 0, 16));

        let mut batch = sparks.begin(screen.target(), Blend::Add);
        for bullet in 0..48 {
            let at = Vec2::from_angle(0.131 * bullet as f32) * 200.0 * (0.3 * seconds % 1.0);
            let spark = Spark::new(160.0 + at.x, 120.0 + at.y).hard();
            batch.draw(spark.tint(Rgba32::rgb(255, 60, 140)));
        }
        let matrix = lens * view * Mat4::from_rotation_y(0.3 * seconds);
        batch.set_camera(Camera::new(matrix.to_cols_array_2d()));
        batch.draw_array(&stars);
        batch.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}
