//! What sparks promise, drawn by their microcode on the model of the RSP.

use fastrand::Rng;
use glam::{Mat4, Vec3};
use glow::{Blend, Camera, DepthFormat, Rgba32, Spark, SparkBatch, SparkSheet, Sparks, Texture};
use rcp::{Aligned, Backend, Buffer, Depth16, Job, Rgba16, Surface};
use rdpq::Format;
use rspasm::model::Queue;

const ORANGE: Rgba32 = Rgba32::rgb(255, 120, 30);

struct Rig {
    queue: Queue,
    sparks: Sparks,
    screen: Surface<Rgba16>,
    depth: Surface<Depth16>,
    sheet: SparkSheet,
}

impl Rig {
    fn new(width: u16, height: u16) -> Self {
        let mut queue = Queue::new();
        Self {
            sparks: Sparks::new(&mut queue, width, height),
            queue,
            screen: Surface::new(width, height),
            depth: Surface::new(width, height),
            sheet: SparkSheet::from_fn(1, 1, 1, |_, _, _| Rgba32::WHITE).unwrap(),
        }
    }

    /// Draws over a screen of `scene`, and tells the RSP's cycles.
    fn run(
        &mut self,
        scene: Rgba16,
        blend: Blend,
        draw: impl for<'a> FnOnce(SparkBatch<'a>, &'a Surface<Depth16>) -> SparkBatch<'a>,
    ) -> u64 {
        self.screen.pixels_mut().fill(scene);
        let (mut job, mut batch) = (Job::new(), self.sparks.begin(&self.screen, blend));
        batch.set_sheet(&self.sheet);
        draw(batch, &self.depth).finish(&mut job);
        self.queue.submit(job);
        self.queue.rsp.take_report().cycles
    }

    fn draw(&mut self, sparks: impl IntoIterator<Item = Spark>) -> u64 {
        self.run(Rgba16::BLACK, Blend::Add, |mut batch, _| {
            batch.extend(sparks);
            batch
        })
    }

    fn at(&mut self, x: usize, y: usize) -> [u8; 3] {
        let stride = usize::from(self.screen.stride());
        self.screen.pixels()[y * stride + x].channels()
    }

    /// The sum of red, and its centre.
    fn light(&mut self) -> (f32, [f32; 2]) {
        let stride = usize::from(self.screen.stride());
        let (mut sum, mut centre) = (0.0, [0.0; 2]);
        for (at, pixel) in self.screen.pixels().iter().enumerate() {
            let red = f32::from(pixel.channels()[0]);
            sum += red;
            centre[0] += red * ((at % stride) as f32 + 0.5);
            centre[1] += red * ((at / stride) as f32 + 0.5);
        }
        (sum, centre.map(|moment| moment / sum))
    }
}

#[test]
fn a_flare_keeps_its_energy_as_it_moves_across_a_tiles_corner() {
    let mut rig = Rig::new(96, 96);
    let round = (4..28).map(|quarters| [quarters as f32 / 4.0; 2]);
    let others = [
        [8.0; 2],
        [15.3; 2],
        [64.0; 2],
        [1.0, 20.0],
        [40.0, 2.5],
        [30.0, 6.0],
    ];
    for ([width, height], is_hard) in round.chain(others).flat_map(|it| [(it, false), (it, true)]) {
        let (mut least, mut most) = (f32::MAX, 0f32);
        for step in 0..45 {
            let [x, y] = [step % 9, step / 9 * 2].map(|sixteenths| 48.0 + sixteenths as f32 / 16.0);
            let spark = Spark::new(x, y).size(width, height);
            rig.draw([if is_hard { spark.hard() } else { spark }]);
            let (energy, centre) = rig.light();
            (least, most) = (least.min(energy), most.max(energy));
            let error = (centre[0] - x).abs().max((centre[1] - y).abs());
            assert!(
                error < 0.15,
                "{width}x{height} at {x}, {y} is centred on {centre:?}"
            );
        }
        let case = format!("{width}x{height}, hard: {is_hard}");
        // Under four pixels, the screen's own five bits make most of the difference.
        let spread = if width < 4.0 && width.fract() != 0.0 {
            1.16
        } else {
            1.1
        };
        assert!(
            least > 25.0 && most < spread * least,
            "{case}: {least} to {most}"
        );
    }
}

#[test]
fn a_hard_spark_is_a_disc() {
    let mut rig = Rig::new(48, 48);
    rig.draw([Spark::new(24.0, 24.0).size(32.0, 32.0).hard()]);
    for (x, y) in (0..48 * 48).map(|at| (at % 48, at / 48)) {
        match (x as f32 - 23.5).hypot(y as f32 - 23.5) {
            ..14.5 => assert_eq!(rig.at(x, y), [31; 3]),
            16.0.. => assert_eq!(rig.at(x, y), [0; 3]),
            _ => {}
        }
    }
}

/// One in the world grows as it comes nearer, and must not flash on the way.
#[test]
fn a_hard_spark_has_a_discs_light_at_every_size() {
    let mut rig = Rig::new(32, 32);
    let mut last = None;
    for size in (16..160).map(|eighths| eighths as f32 / 8.0) {
        let at = |step: u8| 16.0 + f32::from(step) / 4.0;
        let light = |step: u8| {
            rig.draw([Spark::new(at(step % 4), at(step / 4))
                .size(size, size)
                .hard()]);
            rig.light().0
        };
        let disc = 31.0 * std::f32::consts::FRAC_PI_4 * size * size;
        let share = (0..16).map(light).sum::<f32>() / 16.0 / disc;
        let step = share / last.replace(share).unwrap_or(share);
        assert!(
            (0.67..1.1).contains(&share) && (0.87..1.13).contains(&step),
            "at {size} it has {share} of a disc's light, {step} times the share before"
        );
    }
}

#[test]
fn faint_sparks_add_up_and_keep_their_colour() {
    let mut rig = Rig::new(32, 32);
    let spark = Spark::new(16.0, 16.0).size(16.0, 16.0);
    rig.draw([spark.tint(Rgba32::rgb(4, 4, 4)); 64]);
    assert_eq!(rig.at(16, 16), [31; 3]);
    rig.draw([spark.tint(ORANGE).opacity(0.03); 30]);
    assert_eq!(rig.at(16, 16), [29, 15, 4]);
}

#[test]
fn blends_and_exposure_scale_the_sum_before_it_saturates() {
    let mut rig = Rig::new(16, 16);
    let mut level = |scene: u8, blend, exposure, whites: usize, opacity| {
        rig.run(Rgba16::rgb(scene, scene, scene), blend, |mut batch, _| {
            batch.extend(vec![Spark::new(8.0, 8.0).hard().opacity(opacity); whites]);
            batch.exposure(exposure)
        });
        rig.at(8, 8)[0]
    };
    assert_eq!(level(20, Blend::Subtract, 1.0, 1, 0.25), 12);
    assert_eq!(level(20, Blend::Subtract, 1.0, 500, 1.0), 0);
    assert_eq!(level(2, Blend::AddQuarter, 1.0, 1, 1.0), 10);
    assert_eq!(level(0, Blend::Add, 0.125, 6, 1.0), 23);
    assert_eq!(level(0, Blend::Add, 10.0, 1, 8.0 / 255.0), 10);
}

#[test]
fn time_grows_in_proportion_to_the_count_and_nothing_wraps() {
    let mut rig = Rig::new(320, 240);
    let mut random = Rng::with_seed(1);
    for spread in [0.0, 1.0] {
        let mut cycles = |count| {
            let mut place = |size: f32| size * (0.5 + spread * (random.f32() - 0.5));
            rig.draw((0..count).map(|_| Spark::new(place(320.0), place(240.0)).hard()))
        };
        let (few, many) = (cycles(4_000), cycles(40_000));
        assert!(many < few * 21 / 2, "{few} and {many} cycles");
        assert_eq!(rig.at(160, 120), [31; 3]);
    }
}

#[test]
fn untouched_tiles_are_neither_read_nor_written() {
    let mut rig = Rig::new(320, 240);
    let mut written = |sparks: &[Spark]| {
        let (mut job, mut batch) = (Job::new(), rig.sparks.begin(&rig.screen, Blend::Add));
        batch.extend(sparks.iter().copied());
        batch.finish(&mut job);
        rig.queue.submit(job);
        rig.queue.rsp.take_report().writes.bytes
    };
    assert_eq!(written(&[]), 0);
    let one_tile = 16 * 24 * 2;
    let unseen = written(&[Spark::new(-50.0, 0.0)]);
    assert_eq!(written(&[Spark::new(104.0, 110.0)]), unseen + one_tile);
}

#[test]
fn wild_numbers_draw_nothing_and_huge_sparks_stop_growing() {
    let mut rig = Rig::new(96, 96);
    let middle = Spark::new(48.0, 48.0);
    for wild in [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        1e30,
        -4096.0,
        4144.0,
    ] {
        let places = [[wild, 48.0, 0.0], [48.0, wild, 0.0], [48.0, 48.0, wild]];
        let sparks = places.map(|[x, y, z]| Spark::world(x, y, z));
        rig.draw(
            sparks
                .into_iter()
                .flat_map(|it| [it, it.hard(), it.frame(0)]),
        );
        assert_eq!(rig.light().0, 0.0, "at {wild}");
        rig.run(Rgba16::BLACK, Blend::Add, |mut batch, _| {
            batch.set_camera(Camera::new([[wild; 4]; 4]));
            batch.extend(sparks);
            batch
        });
        assert_eq!(rig.light().0, 0.0, "seen by {wild}");
    }
    let unseen = [
        middle.size(f32::NAN, 9.0),
        middle.size(0.0, 9.0),
        middle.frame(1),
    ];
    rig.draw(
        unseen
            .into_iter()
            .chain([middle.opacity(f32::NAN), Spark::default()]),
    );
    assert_eq!(rig.light().0, 0.0);
    rig.draw([middle.size(64.0, 64.0)]);
    let largest = rig.light();
    rig.draw([middle.size(1e30, -5000.0)]);
    assert_eq!(rig.light(), largest);
}

#[test]
fn two_batches_of_one_job_keep_their_own_sparks() {
    let mut rig = Rig::new(32, 16);
    let array = Buffer::from_slice(&[4.0, 20.0, 28.0].map(|x| Spark::new(x, 8.0).hard()));
    let mut job = Job::new();
    let mut batch = rig.sparks.begin(&rig.screen, Blend::Add);
    batch.draw(Spark::new(12.0, 8.0).hard());
    batch.draw_part(&array, 1..3);
    batch.finish(&mut job);
    let mut batch = rig.sparks.begin(&rig.screen, Blend::Subtract);
    batch.draw(Spark::new(28.0, 8.0).hard().opacity(0.5));
    batch.finish(&mut job);
    rig.queue.submit(job);
    assert_eq!([4, 12, 20, 28].map(|x| rig.at(x, 8)[0]), [0, 31, 31, 15]);
}

#[test]
fn a_texture_is_drawn_as_it_is() {
    let mut random = Rng::with_seed(2);
    let bytes = Box::leak(Box::new(Aligned(
        [(); 64 * 64 * 2].map(|()| random.u8(..) | 1),
    )));
    let texture = Texture::from_static(Format::Rgba16, 64, 64, bytes);
    let mut rig = Rig::new(48, 48);
    rig.sheet = SparkSheet::new(&texture, 32, 31);
    rig.draw([Spark::new(13.0, 30.5).frame(3)]);
    for (x, y) in (0..48 * 48).map(|at| (at % 48, at / 48)) {
        let is_inside = x < 29 && (15..46).contains(&y);
        let texel = texture.texel(x + 35, y + 16).filter(|_| is_inside);
        let expected = texel.map_or([0; 3], |texel| texel.to_rgba16().channels());
        assert_eq!(rig.at(x.into(), y.into()), expected, "at {x}, {y}");
    }
}

#[test]
fn a_turned_sheet_points_each_way() {
    // A bar whose right half is lit.
    static BAR: Aligned<[u8; 32]> = Aligned({
        let (mut texels, mut at) = ([0; 32], 0);
        while at < 32 {
            texels[at] = if at % 16 < 8 { 0 } else { 255 };
            at += 1;
        }
        texels
    });
    let mut rig = Rig::new(32, 32);
    rig.sheet = SparkSheet::turned(&Texture::from_static(Format::I8, 16, 2, &BAR), 32);
    for angle in (-40..40).map(|step| step as f32 * std::f32::consts::TAU / 32.0) {
        rig.draw([Spark::new(16.0, 16.0).frame(rig.sheet.frame_at(angle + 0.05))]);
        let (energy, [x, y]) = rig.light();
        assert!((energy / (16.0 * 31.0) - 1.0).abs() < 0.1);
        assert!((x - 16.0 - 4.0 * angle.cos()).hypot(y - 16.0 + 4.0 * angle.sin()) < 0.2);
    }
}

const NEAR: f32 = 10.0;
const FAR: f32 = 2000.0;
const EYE: [f32; 3] = [700.0, -300.0, 900.0];

/// From [`EYE`] down the z axis, with a focal length of 200 pixels.
fn camera(width: u16, height: u16) -> Camera {
    let (across, down) = (400.0 / f32::from(width), 400.0 / f32::from(height));
    let (a, b) = ((FAR + NEAR) / (FAR - NEAR), 2.0 * FAR * NEAR / (FAR - NEAR));
    Camera::new([
        [across, 0.0, 0.0, 0.0],
        [0.0, down, 0.0, 0.0],
        [0.0, 0.0, -a, -1.0],
        [-across * EYE[0], -down * EYE[1], a * EYE[2] - b, EYE[2]],
    ])
}

#[test]
fn a_camera_places_and_shrinks_sparks_on_a_screen_of_several_panels() {
    let (mut rig, mut random) = (Rig::new(400, 300), Rng::with_seed(3));
    for _ in 0..60 {
        let distance = random.i16(30..1450) as f32;
        let [x, y] =
            [0.9, 0.65].map(|reach| (distance * reach * (2.0 * random.f32() - 1.0)).round());
        let size = (distance / 10.0).round();
        rig.run(Rgba16::BLACK, Blend::Add, |mut batch, _| {
            batch.set_camera(camera(400, 300));
            batch.draw(Spark::world(EYE[0] + x, EYE[1] + y, EYE[2] - distance).size(size, size));
            batch
        });
        let (energy, centre) = rig.light();
        let scale = 200.0 / distance;
        rig.draw([
            Spark::new(200.0 + x * scale, 150.0 - y * scale).size(size * scale, size * scale)
        ]);
        let (expected_energy, expected) = rig.light();
        let error = (centre[0] - expected[0]).hypot(centre[1] - expected[1]);
        assert!(
            error < 0.3,
            "{error} pixels off at a distance of {distance}"
        );
        assert!((energy / expected_energy - 1.0).abs() < 0.04);
    }
}

/// The word that a wall at this distance leaves in a buffer.
fn word_of(format: DepthFormat, distance: f32) -> u16 {
    let depth = FAR / (FAR - NEAR) * (1.0 - NEAR / distance);
    match format {
        DepthFormat::Rdp => {
            let bits = (depth * 262_143.0) as u32;
            let exponent = (bits << 14).leading_ones().min(7);
            (exponent << 13 | (bits >> (6 - exponent.min(6)) & 0x7FF) << 2) as u16
        }
        DepthFormat::VoodooZ => (depth * 65_535.0) as u16,
        DepthFormat::VoodooW => {
            let inverse = (4_294_967_296.0 / distance) as u32;
            let exponent = inverse.leading_zeros();
            ((exponent << 12) + (!inverse >> (19 - exponent) & 0xFFF) + 1) as u16
        }
    }
}

#[test]
fn a_wall_hides_what_is_just_behind_it_in_each_depth_format() {
    let mut rig = Rig::new(32, 32);
    let formats = [DepthFormat::Rdp, DepthFormat::VoodooZ, DepthFormat::VoodooW];
    for (format, wall) in formats
        .into_iter()
        .flat_map(|it| [15.0, 90.0, 400.0, 1500.0].map(|wall| (it, wall)))
    {
        let word = word_of(format, wall);
        rig.depth.pixels_mut().fill(Depth16::from_bits(word));
        for (distance, shows) in [(0.97 * wall, true), (1.03 * wall, false), (5.0, false)] {
            rig.run(Rgba16::BLACK, Blend::Add, |mut batch, depth| {
                batch.set_camera(camera(32, 32).depth_format(format));
                batch.draw(Spark::world(EYE[0], EYE[1], EYE[2] - distance).size(50.0, 50.0));
                batch.depth_test(depth)
            });
            assert_eq!(
                rig.light().0 > 0.0,
                shows,
                "{format:?}: {distance} against {wall}"
            );
        }
        for (spark, shows) in [(word - 40, true), (word + 40, false)] {
            rig.run(Rgba16::BLACK, Blend::Add, |mut batch, depth| {
                batch.draw(Spark::new(16.0, 16.0).depth(glow::voodoo_depth(spark)));
                batch.depth_test(depth)
            });
            assert_eq!(rig.light().0 > 0.0, shows, "word {spark} against {word}");
        }
    }
}

/// A near plane of 1, with the eye 2,000 from the origin, leaves the camera's depth row few bits.
#[test]
fn a_camera_far_from_the_origin_is_exact_near_its_eye() {
    let (mut rig, mut random) = (Rig::new(320, 240), Rng::with_seed(4));
    let lens = Mat4::perspective_rh_gl(1.0, 4.0 / 3.0, 1.0, 4000.0);
    for _ in 0..40 {
        let mut point = |reach: i16| Vec3::from([(); 3].map(|()| random.i16(-reach..reach).into()));
        let eye = point(1900);
        let spark = eye + point(30) + Vec3::X * 35.0;
        let (matrix, distance) = (
            lens * Mat4::look_at_rh(eye, spark, Vec3::Y),
            eye.distance(spark),
        );
        for (wall, shows) in [(0.99 * distance, false), (1.01 * distance, true)] {
            let word = 65_535.0 * 4000.0 / 3999.0 * (1.0 - 1.0 / wall);
            rig.depth.pixels_mut().fill(Depth16::from_bits(word as u16));
            rig.run(Rgba16::BLACK, Blend::Add, |mut batch, depth| {
                let camera = Camera::new(matrix.to_cols_array_2d());
                batch.set_camera(camera.depth_format(DepthFormat::VoodooZ));
                batch.draw(Spark::world(spark.x, spark.y, spark.z).size(2.0, 2.0));
                batch.depth_test(depth)
            });
            let (energy, [x, y]) = rig.light();
            assert_eq!(energy > 0.0, shows, "from {eye}: {distance} against {wall}");
            assert!(!shows || (x - 160.0).hypot(y - 120.0) < 0.15, "at {x}, {y}");
        }
    }
}

/// The words are what tiny3d 7f5773f left in the Z buffer for walls at these distances, in ares.
#[test]
fn a_tiny3d_camera_has_its_narrowed_depths() {
    let (near, far) = (10.0, 100.0);
    let columns = [
        [1.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, 0.0, 0.0],
        [0.0, 0.0, far / (near - far), -1.0],
        [0.0, 0.0, 2.0 * far * near / (near - far), 0.0],
    ];
    let mut rig = Rig::new(32, 32);
    for (wall, word) in [(22.0, 0x2160), (42.0, 0x27FC), (85.0, 0x2BAC)] {
        rig.depth.pixels_mut().fill(Depth16::from_bits(word));
        for (distance, shows) in [(0.97 * wall, true), (1.03 * wall, false)] {
            rig.run(Rgba16::BLACK, Blend::Add, |mut batch, depth| {
                batch.set_camera(Camera::from_tiny3d(columns, near, far));
                batch.draw(Spark::world(0.0, 0.0, -distance).size(20.0, 20.0));
                batch.depth_test(depth)
            });
            assert_eq!(rig.light().0 > 0.0, shows, "{distance} against {wall}");
        }
    }
}
