//! The sprite engine on the model of the RSP, against its twin.

use fastrand::Rng;
use rcp::{Backend, Job, Rect, Rgba32, Surface};
use rsp::sprites::twin::{self, Observer, SYNC_FULL};
use rsp::sprites::{Corner, Engine, Group, Guarding, List, Look, MATERIAL_WORDS, Report, Shape};
use rspasm::model::Queue;

const GUARDING: Guarding = Guarding {
    base: 0,
    ceiling: 63,
    shift: 3,
};
const WHITE: Look = Look {
    size: [16; 2],
    offset: [-16; 2],
    peak: 255,
    rim: None,
    is_textured: true,
};

#[derive(Default)]
struct Expected {
    words: Vec<u64>,
    clamps: Vec<Rect>,
}

impl Observer for Expected {
    fn commands(&mut self, words: &[u64]) {
        self.words.extend(words);
    }

    fn drained(&mut self) {
        self.words.push(SYNC_FULL);
    }

    fn clamp(&mut self, pixels: Rect) {
        self.clamps.push(pixels);
    }
}

/// Draws `list` on the model, checks all that it does, and tells its report and its cycles.
fn draw(list: &mut List, [width, height]: [u16; 2], guarding: Option<Guarding>) -> (Report, u64) {
    const BRIGHT: Rgba32 = Rgba32::new(250, 240, 230, 225);
    let mut surface = Surface::with_stride(width + 4, height + 2, width + 4);
    surface.pixels_mut().fill(BRIGHT);
    let layer = surface
        .target()
        .sub(Rect::new(0, 1, width, height))
        .unwrap();
    let mut engine = Engine::new(width, height).unwrap();
    let mut job = Job::new();
    // SAFETY: the model draws nothing.
    unsafe {
        engine.draw(
            &mut job,
            &[0],
            list,
            [width, height],
            // Both ways get their share of the random lists.
            height % 4 != 1,
            guarding.map(|guarding| (layer, guarding)),
        )
    };
    let mut expected = Expected::default();
    let report = twin::draw(job.commands().table(0), &mut expected);

    let mut queue = Queue::new().with_labels("rsp_glow_sprites.S");
    queue.submit(job);
    let words = &queue.rsp.rdp[2..];
    if let Some(at) = words.iter().zip(&expected.words).position(|(a, b)| a != b) {
        let around = at.saturating_sub(12)..at + 1;
        let (got, wanted) = (&words[around.clone()], &expected.words[around]);
        panic!("word {at} differs:\n{got:016x?}\n{wanted:016x?}");
    }
    assert_eq!(words.len(), expected.words.len());
    assert_eq!(engine.report(), report);

    let stride = usize::from(surface.stride());
    let mut pixels = vec![BRIGHT; surface.pixels().len()];
    for rect in expected.clamps {
        let ceiling = guarding.unwrap().ceiling;
        for y in rect.y..rect.y + rect.height {
            let start = usize::from(y + 1) * stride + usize::from(rect.x);
            pixels[start..][..rect.width.into()]
                .fill(Rgba32::from_bits(u32::from(ceiling) * 0x0101_0101));
        }
    }
    assert!(surface.pixels() == pixels, "the clamps differ");
    let profile = queue.rsp.take_report();
    println!("{report:?}\n{profile}");
    (report, profile.cycles)
}

fn random_shape(rng: &mut Rng, list: &mut List, group: &mut Group, centre: [i16; 2], spread: i16) {
    let reach = 1 << rng.u8(2..14);
    let centre = centre.map(|at| 16 * at + rng.i16(-spread..=spread));
    let mut corner = |reach: i16| Corner {
        color: Rgba32::from_bits(rng.u32(..)),
        position: centre.map(|at| at + rng.i16(-reach..=reach)),
        texel: [0; 2].map(|_| rng.i16(-100..4000)),
        depth: rng.u16(..0x8000),
    };
    let corners = [corner(0), corner(reach), corner(reach)];
    let [first, ..] = corners;
    match rng.u8(..3) {
        0 => {
            let size = [0; 2].map(|_| rng.i16(65..=1024) * [1, -1][rng.usize(..2)]);
            list.push(
                group,
                Shape::upright((first.color, first.depth), first.position, size),
            );
        }
        1 => {
            let sides =
                [0; 2].map(|_| [0; 2].map(|_| rng.i16(-reach..reach) / 2 * rng.i16(0..8).min(1)));
            let shape = Shape::parallelogram(first, sides, corners[1].texel);
            list.push(group, if rng.bool() { shape } else { shape.partial() });
        }
        _ => list.push(group, Shape::triangle(&corners)),
    }
}

#[test]
fn random_lists_match_the_twin() {
    let rng = &mut Rng::with_seed(1);
    let mut most_rounds = 0;
    for size in [
        [4, 1],
        [64, 48],
        [160, 120],
        [320, 240],
        [316, 237],
        [640, 480],
        [1020, 1021],
        [1020, 3],
        [8, 700],
    ]
    .repeat(3)
    {
        let (mut list, mut groups) = (List::default(), [Group::default(); 5]);
        let (centre, spread) = (
            size.map(|side| rng.i16(0..=side as i16)),
            1 << rng.u8(3..13),
        );
        for _ in 0..rng.u16(..600) {
            let group = &mut groups[rng.usize(..5)];
            if rng.u8(..20) == 0 {
                list.move_to_end(group);
            }
            random_shape(rng, &mut list, group, centre, spread);
        }
        for group in groups.iter().filter(|group| !group.is_empty()) {
            let look = Look {
                size: [0; 2].map(|_| rng.u16(1..=64)),
                offset: [0; 2].map(|_| rng.i16(-16..=32)),
                peak: rng.u8(..) | 0x80,
                rim: rng.bool().then(|| rng.u16(..)),
                is_textured: rng.bool(),
            };
            list.close(
                group,
                look,
                &[0; MATERIAL_WORDS].map(|_| rng.u64(..1 << 56)),
            );
        }
        let guarding = (rng.u8(..8) != 0).then(|| Guarding {
            base: [0, 31, 255][rng.usize(..3)],
            ceiling: [63, 100, 224][rng.usize(..3)],
            shift: [3, 3, 5][rng.usize(..3)],
        });
        most_rounds = most_rounds.max(draw(&mut list, size, guarding).0.rounds);
    }
    assert!(most_rounds > 20, "{most_rounds}");
}

/// White sprites of 16x16 at these places, in sixteenths of a pixel.
fn whites(places: impl Iterator<Item = [i16; 2]>) -> (Report, u64) {
    let (mut list, mut group) = (List::default(), Group::default());
    for place in places {
        list.push(
            &mut group,
            Shape::upright((Rgba32::WHITE, 0), place, [256; 2]),
        );
    }
    list.close(&group, WHITE, &[0; MATERIAL_WORDS]);
    draw(&mut list, [320, 240], Some(GUARDING))
}

#[test]
fn ten_times_the_sprites_on_one_spot_take_at_most_twelve_times_the_cycles() {
    let [few, many] = [800, 8000].map(|count| whites((0..count).map(|_| [1600; 2])));
    assert!(many.1 <= 12 * few.1, "{few:?} and {many:?}");
    // Eight in the first round, and six in nearly every other.
    assert!((1333..1400).contains(&many.0.rounds), "{many:?}");
}

#[test]
fn clamps_keep_to_the_crowded_spot() {
    let full = (0..8).map(|_| [0; 2]);
    let (report, _) = whites(full.chain((0..9).map(|_| [2560; 2])));
    assert_eq!((report.rounds, report.clamped_cells), (2, 4));
}
