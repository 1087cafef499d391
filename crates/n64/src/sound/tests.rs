use alloc::vec;
use alloc::vec::Vec;

use super::file::Bytes;
use super::voice::{Bus, FULL_GAIN, TICK};
use super::*;

fn rendered(channels: &mut Channels, ticks: usize) -> Vec<StereoSample> {
    let mut samples = vec![[1; 2]; ticks * TICK];
    channels.render(&mut samples);
    samples
}

fn looped() -> Play {
    Play {
        looped: true,
        ..Play::default()
    }
}

#[test]
fn an_effect_follows_its_wave_at_any_volume_pan_and_pitch() {
    let wave: Vec<i16> = (0..700).map(|at: i32| (at * 40503) as i16).collect();
    for (len, pitch) in [(700, 1.0), (700, 0.375), (700, 2.25), (3, 16.0), (1, 0.5)] {
        for (looped, pan, shares) in [(false, -0.5, [0.5, 0.25]), (true, 1.0, [0.0, 0.5])] {
            let how = Play {
                volume: 0.5,
                pan,
                pitch,
                looped,
            };
            let mut channels = Channels::default();
            channels.play(&Sound::from_samples(&wave[..len]), how);
            let at = |index: usize| match looped || index < len {
                true => f32::from(wave[index % len]),
                false => 0.0,
            };
            for (time, sample) in rendered(&mut channels, 16).into_iter().enumerate() {
                let place = time as f32 * pitch;
                let (index, fraction) = (place as usize, place % 1.0);
                let exact = at(index) * (1.0 - fraction) + at(index + 1) * fraction;
                for (found, share) in sample.into_iter().zip(shares) {
                    let error = (f32::from(found) - exact * share).abs();
                    assert!(error < 2.0, "{how:?} is {error} off at {time}");
                }
            }
        }
    }
}

#[test]
fn every_voice_at_its_loudest_clips_and_does_not_wrap() {
    for level in [i16::MIN, i16::MAX] {
        let mut channels = Channels::default();
        for _ in 0..VOICES {
            channels.play(&Sound::from_samples(&[level; 300]), looped());
        }
        assert_eq!(rendered(&mut channels, 4), [[level; 2]; 4 * TICK]);
    }
}

#[test]
fn each_side_clips_on_its_own_and_only_past_full_scale() {
    let sums = [-32769, -32768, -32767, -1, 0, 32766, 32767, 32768];
    for sides in sums
        .into_iter()
        .flat_map(|left| sums.map(|right| [left, right]))
    {
        let mut channels = Channels::default();
        for (sum, pan) in sides.into_iter().zip([-1.0, 1.0]) {
            for part in [sum / 2, sum - sum / 2] {
                channels.play(
                    &Sound::from_samples(&[part as i16]),
                    Play { pan, ..looped() },
                );
            }
        }
        let expected = sides.map(|sum| sum.clamp(-32768, 32767) as i16);
        assert_eq!(rendered(&mut channels, 1)[0], expected, "{sides:?}");
    }
}

#[test]
fn a_full_mixer_keeps_its_loops_and_a_stopped_effect_fades() {
    let mut channels = Channels::default();
    let engine = channels.play(&Sound::from_samples(&[8000]), looped());
    let silence = Sound::from_samples(&[0; 9999]);
    let replaced = channels.play(&Sound::from_samples(&[99; 9999]), Play::default());
    (1..VOICES).for_each(|_| _ = channels.play(&silence, Play::default()));
    channels.stop(replaced);
    assert_eq!(rendered(&mut channels, 1), [[8000; 2]; TICK]);

    channels.stop(engine);
    channels.adjust(engine, looped());
    let fade = rendered(&mut channels, 2);
    let steps = fade.windows(2).map(|pair| pair[0][0] - pair[1][0]);
    assert_eq!((fade[0][0], steps.max()), (7000, Some(1000)));
    assert_eq!(fade[TICK..], [[0; 2]; TICK]);
}

#[test]
fn wild_numbers_and_an_empty_sound_are_harmless() {
    let mut channels = Channels::default();
    channels.play(&Sound::from_samples(&[]), looped());
    for wild in [f32::NAN, f32::NEG_INFINITY, -1e30, 1e30] {
        let how = Play {
            volume: wild,
            pan: wild,
            pitch: wild,
            looped: true,
        };
        channels.play(&Sound::from_samples(&[100; 5]), how);
    }
    assert_eq!(rendered(&mut channels, 1), [[0, 100]; TICK]);
}

impl Bytes for &[u8] {
    fn len(&self) -> usize {
        <[u8]>::len(self)
    }

    fn read(&self, offset: usize, into: &mut [u8]) {
        into.copy_from_slice(&self[offset..][..into.len()]);
    }
}

#[test]
fn music_loops_without_a_gap_and_an_effect_is_made_mono() {
    let stereo = b"SND1\0\0\0\x02\0\x02\0\x04\0\x06\0\x08\xFF\xFC\0\0".as_slice();
    let mono = b"SND1\0\0\0\x01\0\x02\0\x04\0\x06".as_slice();
    for (file, halved, wave) in [
        (stereo, [[1, 2], [3, 4], [-2, 0]], [3, 7, -2]),
        (mono, [[1, 1], [2, 2], [3, 3]], [2, 4, 6]),
    ] {
        let (mut stream, mut heard) = (Stream::new(file).unwrap(), Vec::new());
        for _ in 0..3 {
            let mut bus = Bus::default();
            stream.mix(FULL_GAIN / 2, &mut bus);
            heard.extend(bus.sums());
        }
        assert_eq!(heard, halved.repeat(TICK));
        assert_eq!(*Stream::new(file).unwrap().into_sound().0, wave);
    }
    for file in [&mono[..3], &mono[..9], b"RIFF\0\0\0\x01WAVE"] {
        assert!(Stream::new(file).is_err());
    }
}
