//! What can be told of the music without ears.

use n64::AudioSource;
use soundtrack::{BEAT_SAMPLES, LOOP_SAMPLES, RATE, SAMPLES, SECTIONS, Section, Sequencer};

const BEAT: usize = BEAT_SAMPLES as usize;

fn one_loop() -> Vec<[i16; 2]> {
    let mut samples = vec![[0; 2]; LOOP_SAMPLES as usize];
    Sequencer::new(SAMPLES).render(&mut samples);
    samples
}

fn loudness(samples: &[[i16; 2]]) -> f64 {
    let squares = samples
        .as_flattened()
        .iter()
        .map(|&value| f64::from(value).powi(2));
    (squares.sum::<f64>() / (2 * samples.len()) as f64).sqrt()
}

#[test]
fn the_sections_fill_a_piece_of_60_to_90_seconds() {
    assert!((60..=90).contains(&(LOOP_SAMPLES / RATE)));
    assert!(
        SECTIONS
            .windows(2)
            .all(|pair| pair[0].1.end == pair[1].1.start)
    );
}

#[test]
fn it_neither_clips_nor_falls_silent() {
    let samples = one_loop();
    let peak = samples
        .as_flattened()
        .iter()
        .map(|value| value.unsigned_abs())
        .max();
    assert!(matches!(peak, Some(22_000..32_767)), "peak {peak:?}");
    assert!(samples.chunks(BEAT).all(|beat| loudness(beat) > 300.0));
}

#[test]
fn the_beats_fall_where_the_pictures_expect_them() {
    let samples = one_loop();
    let (_, bars) = SECTIONS
        .into_iter()
        .find(|(section, _)| *section == Section::Fireworks)
        .unwrap();
    for beat in (4 * bars.start as usize..4 * bars.end as usize).map(|beat| beat * BEAT) {
        assert!(loudness(&samples[beat..][..512]) > 1.5 * loudness(&samples[beat - 512..beat]));
    }
}
