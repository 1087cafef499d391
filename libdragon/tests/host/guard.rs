//! The C guard plans exactly as the Rust one does.

use fastrand::Rng;
use glow::guard::{Guard, Level, TileSet, Tiles};

type Sprite = (Tiles, [u8; 3]);
type Rows = [u64; TileSet::SIDE];

#[derive(Debug, PartialEq)]
enum Event {
    Draw(u32),
    Clamp(Vec<Tiles>),
}

#[repr(C)]
struct Claim {
    id: u32,
    tiles: [u8; 4],
    peak: u32,
}

#[repr(C)]
struct CGuard<'a> {
    levels: *mut u32,
    columns: usize,
    ceiling: u32,
    draw: extern "C" fn(&mut Vec<Event>, u32),
    clamp: extern "C" fn(&mut Vec<Event>, &mut Rows),
    context: &'a mut Vec<Event>,
}

#[link(name = "guard", kind = "static")]
unsafe extern "C" {
    fn glow64_guard_plan(guard: *mut CGuard<'_>, claims: *mut Claim, count: usize);
    safe fn glow64_tile_set_take(set: &mut Rows, tiles: &mut [u8; 4]) -> bool;
}

extern "C" fn draw(events: &mut Vec<Event>, id: u32) {
    events.push(Event::Draw(id));
}

extern "C" fn clamp(events: &mut Vec<Event>, set: &mut Rows) {
    let rectangles = std::iter::from_fn(|| {
        let mut sides = [0; 4];
        let taken = glow64_tile_set_take(set, &mut sides);
        let [left, top, right, bottom] = sides;
        taken.then_some(Tiles {
            left,
            top,
            right,
            bottom,
        })
    });
    events.push(Event::Clamp(rectangles.collect()));
}

fn plan_in_c(columns: u8, rows: u8, ceiling: u8, sprites: &[Sprite]) -> Vec<Event> {
    let claims = (0..).zip(sprites).map(|(id, (tiles, peak))| Claim {
        id,
        tiles: [tiles.left, tiles.top, tiles.right, tiles.bottom],
        peak: peak
            .iter()
            .fold(0, |level, &channel| level << 10 | u32::from(channel)),
    });
    let mut claims: Vec<Claim> = claims.collect();
    let mut levels = vec![0; usize::from(columns) * usize::from(rows)];
    let mut events = Vec::new();
    let mut guard = CGuard {
        levels: levels.as_mut_ptr(),
        columns: columns.into(),
        ceiling: ceiling.into(),
        draw,
        clamp,
        context: &mut events,
    };
    // SAFETY: the types mirror guard.h, and every claim lies inside the grid.
    unsafe { glow64_guard_plan(&raw mut guard, claims.as_mut_ptr(), claims.len()) };
    events
}

fn plan_in_rust(columns: u8, rows: u8, ceiling: u8, sprites: &[Sprite]) -> Vec<Event> {
    let mut guard = Guard::new(columns, rows, Level::BLACK);
    guard.set_ceiling(ceiling);
    let mut events = Vec::new();
    for (id, &(tiles, peak)) in (0..).zip(sprites) {
        if guard.admit(id, tiles, Level::new(peak)) {
            events.push(Event::Draw(id.into()));
        }
    }
    let mut round = Vec::new();
    while let Some(clamp) = guard.next_round(|id| round.push(Event::Draw(id.into()))) {
        events.push(Event::Clamp(clamp.rectangles().collect()));
        events.append(&mut round);
    }
    events
}

#[test]
fn guards_agree_on_random_scenes() {
    assert_eq!(glow::guard::CEILING, rsp::CEILING);
    let mut clamps = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let [columns, rows] = [(); 2].map(|()| [1, 3, 15, 20, 63, 64][rng.usize(..6)]);
        // The drop-in counts a rotated white as 62.
        let (side, brightest) = (64 >> rng.u8(..6), rng.u8(1..=62));
        let ceiling = rng.u8(rsp::CEILING..=255 - brightest);
        let count = 1000 >> rng.u8(..6);
        let sprite = |_| {
            let (left, top) = (rng.u8(..columns), rng.u8(..rows));
            let right = (left + rng.u8(1..=side)).min(columns);
            let bottom = (top + rng.u8(1..=side)).min(rows);
            (
                Tiles {
                    left,
                    top,
                    right,
                    bottom,
                },
                [(); 3].map(|()| rng.u8(..=brightest)),
            )
        };
        let sprites: Vec<Sprite> = (0..count).map(sprite).collect();
        let plan = plan_in_c(columns, rows, ceiling, &sprites);
        assert_eq!(
            plan,
            plan_in_rust(columns, rows, ceiling, &sprites),
            "seed {seed}"
        );
        clamps += plan.len() - count;
    }
    assert!(clamps > 1000, "only {clamps} clamps were compared");
}

#[test]
fn guards_agree_on_a_thousand_whites_over_the_largest_grid() {
    let everywhere = Tiles {
        left: 0,
        top: 0,
        right: 64,
        bottom: 64,
    };
    let sprites = [(everywhere, [rsp::WHITE; 3]); 1000];
    let plan = plan_in_c(64, 64, rsp::CEILING, &sprites);
    assert_eq!(plan[8], Event::Clamp(vec![everywhere]));
    assert_eq!(plan, plan_in_rust(64, 64, rsp::CEILING, &sprites));
}
