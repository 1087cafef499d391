//! Turning a WAV file into what `n64::sound` plays.

use std::fs;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction};
use waveadapter::header::read_wav_header;
use waveadapter::{WavError, WavReader};

use crate::error::{Cause, Error};
use crate::read;

/// The mixer's rate, `n64::sound::RATE`.
const RATE: usize = 22_050;
pub(crate) const RATES: RangeInclusive<usize> = 1000..=768_000;
/// A studio's WAV file is many times larger than what is made of it.
const MAX_WAV_MIB: u64 = 512;
/// This much of mono, or half as much of stereo, fills a ROM.
pub(crate) const MAX_MINUTES: usize = 22;
/// A program that writes to a pipe cannot know the length, and claims about 2 or 4 GiB.
const UNKNOWN_LENGTH: u64 = 1 << 30;

/// The bytes of a file for `n64::sound`, from the WAV file at `path`: what
/// [`rom::sound`](crate::rom::sound) adds.
pub fn sound_file(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    convert(path.as_ref()).map_err(|cause| cause.about(path.as_ref().display()))
}

fn convert(path: &Path) -> Result<Vec<u8>, Cause> {
    read::watched_within(path, MAX_WAV_MIB)?;
    let broken = |error: WavError| Cause::BrokenWav(error.to_string());
    let mut file = fs::read(path).map_err(Cause::Read)?;
    round_depth_up(&mut file).map_err(broken)?;
    let file_bytes = file.len() as u64;
    let mut wav = WavReader::new(Cursor::new(file)).map_err(broken)?;
    let (channels, rate, header) = (wav.channels(), wav.sample_rate(), wav.params());
    if !(1..=2).contains(&channels) || !RATES.contains(&rate) {
        return Err(Cause::WavLayout { channels, rate });
    }
    let present = file_bytes.saturating_sub(header.data_offset);
    if (present + 1..UNKNOWN_LENGTH).contains(&header.data_length) {
        return Err(Cause::BrokenWav("it is cut off".into()));
    }
    let frames = wav
        .frames()
        .min(present as usize / header.frame_bytes().max(1));
    if frames * channels > MAX_MINUTES * 60 * rate {
        let seconds = frames / rate;
        return Err(Cause::WavLength { seconds });
    }
    let mut samples: Vec<f32> = wav.read_all_to_float().map_err(broken)?.take_data();
    drop(wav);
    if samples.is_empty() {
        return Err(Cause::BrokenWav("it has no samples".into()));
    }
    if rate != RATE {
        samples = resampled(&samples, channels, rate);
    }
    let narrow = |sample: &f32| (sample * 32768.0).round() as i16;
    let samples: Vec<i16> = samples.iter().map(narrow).collect();
    Ok(sound_file_of(channels as u8, &samples))
}

/// Samples of 12 or 20 bits lie at the top of their bytes, so they read rightly as 16 or 24, which
/// are the depths that the decoder knows. This changes the header to say so.
fn round_depth_up(file: &mut [u8]) -> Result<(), WavError> {
    let mut format = read_wav_header(Cursor::new(&*file))?.fmt;
    let old = format.to_bytes()?;
    format.bits_per_sample = format.bits_per_sample.saturating_add(7) / 8 * 8;
    if let (true, Some(extension)) = (format.is_extensible(), &mut format.extension) {
        extension[..2].copy_from_slice(&format.bits_per_sample.to_le_bytes());
    }
    if let Some(at) = file.windows(old.len()).position(|bytes| bytes == old) {
        file[at..][..old.len()].copy_from_slice(&format.to_bytes()?);
    }
    Ok(())
}

/// As [`sound_file`], of samples that the build script has made: 22,050 Hz, left before right.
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
