//! The state that the chip remembers and patches, against the state decoded afresh.

use sst1::random::{Modes, Random};
use sst1::state::Stipple;
use sst1::{Backend, Changes, Config, Memory, Sst1, State, Triangle, reg};

/// Keeps each triangle's state, and checks that it was told of it.
#[derive(Default)]
struct Witness {
    told: Option<State>,
    states: Vec<State>,
    /// Each id's state, without its colours and stipple.
    named: std::collections::HashMap<u32, State>,
}

impl Backend for Witness {
    fn changed(&mut self, _: &mut Memory, state: &State, changes: &Changes) {
        let told = self.told.get_or_insert_with(|| state.clone());
        if changes.fbi {
            (told.fbi, told.target) = (state.fbi, state.target.clone());
        }
        if changes.tmu {
            told.tmu = state.tmu;
        }
        let mut bare = State {
            tmu: None,
            ..state.clone()
        };
        (bare.fbi.path.color0, bare.fbi.path.color1, bare.fbi.stipple) = Default::default();
        let id = changes.fbi_id.unwrap().get();
        assert_eq!(*self.named.entry(id).or_insert(bare.clone()), bare);
    }

    fn triangle(&mut self, _: &mut Memory, state: &State, _: &Triangle) {
        assert_eq!(self.told.as_ref(), Some(state));
        self.states.push(state.clone());
    }
}

#[test]
fn a_state_that_comes_back_is_as_if_decoded_afresh() {
    let (mut rng, mut writes) = (fastrand::Rng::with_seed(4), Vec::new());
    let mut random = Random::new(0, 64, 32, Modes::Any);
    random.opening(&mut |address, data| writes.push((address, data)));
    for _ in 0..600 {
        let mut again = Random::new(rng.u64(..20), 64, 32, Modes::Any);
        again.batch(&mut |address, data| writes.push((address, data)));
        let register = [
            reg::COLOR0,
            reg::TEX_BASE_ADDR,
            reg::SWAPBUFFER_CMD,
            reg::ZA_COLOR,
            reg::STIPPLE,
        ];
        writes.extend([
            (register[rng.usize(..5)], rng.u32(..3) << 9),
            (reg::TRIANGLE_CMD, 0),
        ]);
    }

    let [mut found, mut expected] =
        [(); 2].map(|()| Sst1::new(random.config(), Witness::default()).unwrap());
    for (address, data) in writes {
        if matches!(address, reg::TRIANGLE_CMD | reg::FTRIANGLE_CMD) {
            // A change to an init register makes the chip forget its states. This bit has no effect.
            let init = expected.read(reg::FBI_INIT3);
            expected.write(reg::FBI_INIT3, init ^ 2);
            expected.backend_mut();
        }
        found.write(address, data);
        expected.write(address, data);
    }
    let (found, expected) = (found.backend(), expected.backend());
    assert!(found.states.len() > 1000 && found.states == expected.states);
    assert!(2 * found.named.len() < expected.named.len());
}

#[test]
fn the_stipples_bits_make_no_new_state() {
    let mut chip = Sst1::new(Config::for_screen(64, 32), Witness::default()).unwrap();
    chip.set_screen(64, 32).unwrap();
    chip.write(reg::VERTEX_BX, 5 * 16);
    chip.write(reg::VERTEX_CY, 5 * 16);
    let mut expected = Vec::new();
    for round in 0..50 {
        let is_pattern = round % 2 == 0;
        let mode = reg::FbzMode::ZERO.with_stipple(true);
        chip.set(mode.with_stipple_pattern(is_pattern));
        // The chip draws the rotating stipple itself, so the witness only hears of that state.
        if is_pattern {
            chip.write(reg::STIPPLE, 77 + round);
            expected.push(Some(Stipple::Pattern(77 + round)));
        }
        chip.write(reg::TRIANGLE_CMD, 0);
    }
    let Witness { states, named, .. } = chip.backend();
    assert!(states.iter().map(|state| state.fbi.stipple).eq(expected));
    assert_eq!(named.len(), 2);
}
