//! The files that `assets::rom::sound` makes: `SND1`, a big-endian word with the number of
//! channels, and then big-endian 16-bit samples at [`RATE`](super::RATE), left before right.

use alloc::rc::Rc;

use rcp::Aligned;

use super::voice::{Bus, TICK};
use crate::{File, StereoSample};

const HEADER_BYTES: usize = 8;

/// The file is not what `assets::rom::sound` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is not a sound: convert it in build.rs with assets::rom::sound")]
pub struct NotASound;

/// A file in the ROM, or a test's bytes.
pub(super) trait Bytes {
    fn len(&self) -> usize;
    fn read(&self, offset: usize, into: &mut [u8]);
}

impl Bytes for File {
    fn len(&self) -> usize {
        self.len()
    }

    fn read(&self, offset: usize, into: &mut [u8]) {
        self.read_at(offset, into);
    }
}

/// Reads a sound's file round and round.
pub(super) struct Stream<B = File> {
    file: B,
    channels: usize,
    samples: usize,
    position: usize,
}

impl<B: Bytes> Stream<B> {
    pub fn new(file: B) -> Result<Self, NotASound> {
        let mut header = [0; HEADER_BYTES];
        let bytes = file.len().checked_sub(HEADER_BYTES).ok_or(NotASound)?;
        file.read(0, &mut header);
        let [b'S', b'N', b'D', b'1', 0, 0, 0, channels @ (1 | 2)] = header else {
            return Err(NotASound);
        };
        let channels = usize::from(channels);
        let stream = Self {
            file,
            channels,
            samples: bytes / (channels * size_of::<i16>()),
            position: 0,
        };
        (stream.samples > 0).then_some(stream).ok_or(NotASound)
    }

    /// The next samples: `count` of them, or fewer at the end of the file.
    fn next<'a>(
        &mut self,
        count: usize,
        buffer: &'a mut Aligned<[i16; 2 * TICK]>,
    ) -> impl ExactSizeIterator<Item = StereoSample> + use<'a, B> {
        let (count, channels) = (count.min(self.samples - self.position), self.channels);
        let levels = &mut buffer.0[..count * channels];
        let offset = HEADER_BYTES + self.position * channels * size_of::<i16>();
        self.file.read(offset, bytemuck::cast_slice_mut(levels));
        self.position = (self.position + count) % self.samples;
        // The last is the right channel, or the only one again.
        let sides = move |sample: &[i16]| [sample[0], sample[channels - 1]].map(i16::from_be);
        levels.chunks_exact(channels).map(sides)
    }

    pub fn mix(&mut self, gain: i32, bus: &mut Bus) {
        let (mut done, mut buffer) = (0, Aligned([0; _]));
        while done < TICK {
            let samples = self.next(TICK - done, &mut buffer);
            let count = samples.len();
            bus.add_stereo(done, samples, gain);
            done += count;
        }
    }

    pub fn into_sound(mut self) -> Sound {
        let mut wave: Rc<[i16]> = core::iter::repeat_n(0, self.samples).collect();
        let mut buffer = Aligned([0; _]);
        for part in Rc::make_mut(&mut wave).chunks_mut(TICK) {
            for (mono, [left, right]) in part.iter_mut().zip(self.next(TICK, &mut buffer)) {
                *mono = left.midpoint(right);
            }
        }
        Sound(wave)
    }
}

/// An effect in RAM, where a second of it takes 43 KiB. Clones share their samples.
#[derive(Clone)]
pub struct Sound(pub(super) Rc<[i16]>);

impl Sound {
    /// Reads a file that `assets::rom::sound` made. Stereo becomes mono, to be panned as it plays.
    pub fn load(file: File) -> Result<Self, NotASound> {
        Stream::new(file).map(Stream::into_sound)
    }

    /// One that the program has made, at [`RATE`](super::RATE).
    pub fn from_samples(samples: &[i16]) -> Self {
        Self(samples.into())
    }
}
