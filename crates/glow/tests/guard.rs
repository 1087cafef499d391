//! The guard's plans, played on a grid of plain numbers.

use fastrand::Rng;
use glow::guard::{CEILING, Guard, Level, TileSet, Tiles};

const COLUMNS: u8 = 20;
const ROWS: u8 = 15;

type Sprite = (Tiles, [u8; 3]);

struct Round {
    clamp: TileSet,
    sprites: Vec<u16>,
}

fn plan(sprites: &[Sprite], base: u8) -> Vec<Round> {
    let mut guard = Guard::new(COLUMNS, ROWS, Level::new([base; 3]));
    let first = (0..)
        .zip(sprites)
        .filter(|&(id, &(tiles, peak))| guard.admit(id, tiles, Level::new(peak)));
    let mut rounds = vec![Round {
        clamp: TileSet::EMPTY,
        sprites: first.map(|(id, _)| id).collect(),
    }];
    loop {
        let mut sprites = Vec::new();
        match guard.next_round(|id| sprites.push(id)) {
            Some(clamp) => rounds.push(Round { clamp, sprites }),
            None => return rounds,
        }
    }
}

fn each_tile(tiles: Tiles) -> impl Iterator<Item = usize> {
    (tiles.top..tiles.bottom).flat_map(move |row| {
        (tiles.left..tiles.right).map(move |column| usize::from(row) * 64 + usize::from(column))
    })
}

fn add(grid: &mut [[u32; 3]], (tiles, peak): Sprite) {
    for tile in each_tile(tiles) {
        grid[tile] = [0, 1, 2].map(|channel| grid[tile][channel] + u32::from(peak[channel]));
    }
}

fn totals(sprites: &[Sprite], base: u8) -> Vec<[u32; 3]> {
    let mut grid = vec![[base.into(); 3]; 64 * 64];
    sprites.iter().for_each(|&sprite| add(&mut grid, sprite));
    grid
}

fn deepest(sprites: &[Sprite], base: u8) -> u32 {
    let totals = totals(sprites, base);
    totals.into_iter().flatten().max().unwrap()
}

fn under_ceiling(channels: [u32; 3]) -> [u32; 3] {
    channels.map(|channel| channel.min(CEILING.into()))
}

fn random_tiles(rng: &mut Rng, columns: u8, rows: u8, side: u8) -> Tiles {
    let (left, top) = (rng.u8(..columns), rng.u8(..rows));
    Tiles {
        left,
        top,
        right: (left + rng.u8(1..=side)).min(columns),
        bottom: (top + rng.u8(1..=side)).min(rows),
    }
}

fn random_scene(rng: &mut Rng) -> Vec<Sprite> {
    let (columns, rows) = (rng.u8(1..=COLUMNS), rng.u8(1..=ROWS));
    let (side, brightest) = (rng.u8(1..8), rng.u8(1..=31));
    let count = 1000 >> rng.u8(..6);
    let sprite = |_| {
        let tiles = random_tiles(rng, columns, rows, side);
        (tiles, [0; 3].map(|_| rng.u8(..=brightest)))
    };
    (0..count).map(sprite).collect()
}

#[test]
fn nothing_wraps_and_no_clamp_shows() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (sprites, base) = (random_scene(&mut rng), rng.u8(..=CEILING));
        let mut grid = totals(&[], base);
        let mut drawn = Vec::new();
        for round in plan(&sprites, base) {
            for tile in round.clamp.rectangles().flat_map(each_tile) {
                grid[tile] = under_ceiling(grid[tile]);
            }
            for &id in &round.sprites {
                add(&mut grid, sprites[usize::from(id)]);
            }
            assert!(grid.iter().flatten().all(|&channel| channel <= 255));
            drawn.extend(round.sprites);
        }
        drawn.sort_unstable();
        assert!(drawn.into_iter().eq(0..sprites.len() as u16));
        let expected = totals(&sprites, base).into_iter().map(under_ceiling);
        assert!(grid.into_iter().map(under_ceiling).eq(expected));
    }
}

#[test]
fn only_a_scene_that_can_overflow_has_a_second_round() {
    let mut rng = Rng::with_seed(2);
    let mut seen = [0; 2];
    for _ in 0..200 {
        let sprites = random_scene(&mut rng);
        let overflows = deepest(&sprites, 0) > 255;
        assert_eq!(plan(&sprites, 0).len() > 1, overflows);
        seen[usize::from(overflows)] += 1;
    }
    assert!(seen.iter().all(|&scenes| scenes > 20), "{seen:?}");
}

#[test]
fn rounds_stay_near_the_fewest_possible() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let sprites = random_scene(&mut rng);
        let fewest = 1 + deepest(&sprites, 0).saturating_sub(255).div_ceil(192) as usize;
        let rounds = plan(&sprites, 0).len();
        assert!(rounds <= fewest + fewest / 4 + 1, "{rounds} for {fewest}");
    }
}

#[test]
fn clamps_keep_to_the_crowded_spot() {
    let at = |left, top| Tiles {
        left,
        top,
        right: left + 2,
        bottom: top + 2,
    };
    let mut sprites = vec![(at(0, 0), [31; 3]); 8];
    sprites.extend([(at(9, 9), [31; 3]); 1000]);
    let rounds = plan(&sprites, 0);
    assert_eq!(rounds.len(), 1 + (1000usize - 8).div_ceil(6));
    for round in &rounds[1..] {
        assert!(round.clamp.rectangles().eq([at(9, 9)]));
    }
}

#[test]
fn rectangles_cover_a_set_exactly_once() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let mut set = TileSet::EMPTY;
        let mut expected = vec![0; 64 * 64];
        for _ in 0..rng.u8(..30) {
            let side = rng.u8(1..=100);
            let tiles = random_tiles(&mut rng, 64, 64, side);
            set.insert(tiles);
            each_tile(tiles).for_each(|tile| expected[tile] = 1);
        }
        let mut covered = vec![0; 64 * 64];
        for tile in set.rectangles().flat_map(each_tile) {
            covered[tile] += 1;
        }
        assert_eq!(covered, expected);
        for tile in set.cover(rng.u32(..20)).into_iter().flat_map(each_tile) {
            covered[tile] = 0;
        }
        assert!(covered.iter().all(|&count| count == 0));
    }
}
