//! Turning a WAV file into what `n64::sound` plays.

use std::fs::File;
use std::io::BufReader;
use std::ops::RangeInclusive;
use std::path::Path;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction};
use waveadapter::WavReader;

use crate::error::{Cause, Error};
use crate::read;

/// The mixer's rate, `n64::sound::RATE`.
const RATE: usize = 22_050;
pub(crate) const RATES: RangeInclusive<usize> = 1000..=768_000;
/// A program that writes to a pipe cannot know the length, and claims about 2 or 4 GiB.
const UNKNOWN_LENGTH: usize = 1 << 27;

/// The bytes of a file for `n64::sound`, from the WAV file at `path`: what
/// [`rom::sound`](crate::rom::sound) adds.
pub fn sound_file(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    convert(path.as_ref()).map_err(|cause| cause.about(path.as_ref().display()))
}

fn convert(path: &Path) -> Result<Vec<u8>, Cause> {
    read::watched(path)?;
    let broken = |error: waveadapter::WavError| Cause::BrokenWav(error.to_string());
    let file = BufReader::new(File::open(path).map_err(Cause::Read)?);
    let mut wav = WavReader::new(file).map_err(broken)?;
    let (channels, rate, promised) = (wav.channels(), wav.sample_rate(), wav.frames());
    if !(1..=2).contains(&channels) || !RATES.contains(&rate) {
        return Err(Cause::WavLayout { channels, rate });
    }
    let mut samples: Vec<f32> = wav.read_all_to_float().map_err(broken)?.take_data();
    if samples.is_empty() {
        return Err(Cause::BrokenWav("it has no samples".into()));
    }
    if (samples.len() / channels + 1..UNKNOWN_LENGTH).contains(&promised) {
        return Err(Cause::BrokenWav("it is cut off".into()));
    }
    if rate != RATE {
        samples = resampled(&samples, channels, rate);
    }
    let narrow = |sample: &f32| (sample * 32768.0).round() as i16;
    let samples: Vec<i16> = samples.iter().map(narrow).collect();
    Ok(sound_file_of(channels as u8, &samples))
}

/// The same of samples that the build script has made, at 22,050 Hz and with left before right.
///
/// # Panics
/// Unless there are one or two channels.
pub fn sound_file_of(channels: u8, samples: &[i16]) -> Vec<u8> {
    assert!(matches!(channels, 1 | 2), "a sound has one or two channels");
    let mut file = [*b"SND1", u32::from(channels).to_be_bytes()].concat();
    file.extend(samples.iter().flat_map(|sample| sample.to_be_bytes()));
    file
}

fn resampled(samples: &[f32], channels: usize, rate: usize) -> Vec<f32> {
    // The sound is set between its own end and its own start, so that a loop has no seam. A second
    // of each is a whole number of samples at both rates.
    let (len, margin) = (samples.len(), rate * channels);
    let ring = samples.iter().cycle().skip(len - margin % len);
    let padded: Vec<f32> = ring.take(len + 2 * margin).copied().collect();

    let taps = 64 * rate.div_ceil(RATE);
    let filter = SincInterpolationParameters::new(taps, WindowFunction::Blackman2);
    let (ratio, frames) = (RATE as f64 / rate as f64, padded.len() / channels);
    let mut resampler = Async::new_sinc(ratio, 1.0, &filter, 4096, channels, FixedAsync::Input)
        .expect("the rate and the channels have been checked");
    let input = InterleavedSlice::new(&padded, channels, frames).expect("the frames are whole");
    let output = resampler.process_all(&input, frames, None);
    let output = output.expect("the input suits the resampler").take_data();
    let kept = (((len / channels) as f64 * ratio).round() as usize).max(1);
    output[RATE * channels..][..kept * channels].to_vec()
}
