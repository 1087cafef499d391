//! WAV files as editors and recorders save them.

use std::f64::consts::TAU;

const RATE: f64 = 22_050.0;
const PCM: u16 = 1;
const FLOAT: u16 = 3;

#[derive(Clone, Copy, Debug)]
struct Wav {
    tag: u16,
    bits: u16,
    channels: u16,
    rate: u32,
    extensible: bool,
}

const PLAIN: Wav = Wav {
    tag: PCM,
    bits: 16,
    channels: 1,
    rate: 22_050,
    extensible: false,
};

fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    let len = (body.len() as u32).to_le_bytes();
    [name, &len, body, &[0][..body.len() % 2]].concat()
}

impl Wav {
    /// A tenth of a second of `wave`, which is given a time and a channel. Chunks of odd lengths
    /// lie before and behind the samples.
    fn file(self, wave: impl Fn(f64, u16) -> f64) -> Vec<u8> {
        let sample_bytes = self.bits.div_ceil(8);
        let frame_bytes = self.channels * sample_bytes;
        let tag = if self.extensible { 0xFFFE } else { self.tag };
        let mut format = [tag, self.channels].map(u16::to_le_bytes).concat();
        format.extend(
            [self.rate, self.rate * u32::from(frame_bytes)]
                .map(u32::to_le_bytes)
                .concat(),
        );
        let bits = if self.extensible {
            8 * sample_bytes
        } else {
            self.bits
        };
        format.extend([frame_bytes, bits].map(u16::to_le_bytes).concat());
        if self.extensible {
            format.extend(
                [22, self.bits, 0, 0, self.tag]
                    .map(u16::to_le_bytes)
                    .concat(),
            );
            format.extend(b"\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71");
        }
        let mut data = Vec::new();
        for frame in 0..self.rate / 10 {
            for channel in 0..self.channels {
                let value = wave(f64::from(frame) / f64::from(self.rate), channel);
                let whole = ((value * 2f64.powi(31)) as i32).to_le_bytes();
                match (self.tag, self.bits) {
                    (FLOAT, 32) => data.extend((value as f32).to_le_bytes()),
                    (FLOAT, _) => data.extend(value.to_le_bytes()),
                    (_, 8) => data.push(whole[3] ^ 0x80),
                    _ => data.extend(&whole[4 - usize::from(sample_bytes)..]),
                }
            }
        }
        let chunks = [
            b"WAVE".to_vec(),
            chunk(b"JUNK", &[0; 27]),
            chunk(b"fmt ", &format),
            chunk(b"LIST", b"INFOISFT\x03\0\0\0ab\0"),
            chunk(b"data", &data),
            chunk(b"id3 ", b"ID3"),
        ];
        chunk(b"RIFF", &chunks.concat())
    }
}

fn convert(wav: &[u8]) -> Result<Vec<f64>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mein Stück.WAV");
    std::fs::write(&path, wav).unwrap();
    let file = assets::sound_file(path).map_err(|error| error.to_string())?;
    assert_eq!(file[..7], *b"SND1\0\0\0");
    let samples = file[8..].as_chunks().0.iter();
    Ok(samples
        .map(|&bytes| f64::from(i16::from_be_bytes(bytes)) / 32768.0)
        .collect())
}

/// Whole cycles, which start at a peak so that a seam in the loop would show.
fn tone(time: f64, channel: u16) -> f64 {
    0.5 * (TAU * [50.0, 80.0][usize::from(channel)] * time).cos()
}

#[test]
fn every_depth_rate_and_layout_gives_the_same_sound() {
    for (tag, bits, channels, rate, extensible) in [
        (PCM, 8, 1, 8000, false),
        (PCM, 12, 1, 32_000, false),
        (PCM, 16, 1, 22_050, false),
        (PCM, 16, 2, 44_100, false),
        (PCM, 20, 2, 48_000, false),
        (PCM, 20, 1, 44_100, true),
        (PCM, 24, 1, 48_000, false),
        (PCM, 24, 2, 96_000, true),
        (PCM, 32, 2, 32_000, true),
        (FLOAT, 32, 2, 48_000, false),
        (FLOAT, 32, 1, 192_000, true),
        (FLOAT, 64, 1, 44_100, false),
    ] {
        let wav = Wav {
            tag,
            bits,
            channels,
            rate,
            extensible,
        };
        let samples = convert(&wav.file(tone)).unwrap();
        assert_eq!(samples.len(), 2205 * usize::from(channels), "{wav:?}");
        for (index, sample) in (0..).zip(samples) {
            let exact = tone(f64::from(index / channels) / RATE, index % channels);
            assert!(
                (sample - exact).abs() < 0.025,
                "{wav:?} at {index}: {sample}, not {exact}"
            );
        }
    }
}

#[test]
fn a_tone_that_is_too_high_is_left_out_and_one_too_loud_is_clipped() {
    let studio = Wav {
        rate: 48_000,
        ..PLAIN
    };
    let high = convert(&studio.file(|time, _| (TAU * 15_000.0 * time).sin())).unwrap();
    assert!(high.iter().all(|sample| sample.abs() < 0.001));
    let float = Wav {
        tag: FLOAT,
        bits: 32,
        ..PLAIN
    };
    assert_eq!(convert(&float.file(|_, _| -3.0)).unwrap(), [-1.0; 2205]);
}

#[test]
fn a_file_that_was_written_to_a_pipe_is_read_to_its_end() {
    let whole = PLAIN.file(tone);
    let data = whole.windows(4).position(|name| name == b"data").unwrap();
    let mut piped = whole[..data + 8 + 2 * 2205].to_vec();
    piped[4..8].fill(0xFF);
    piped[data + 4..data + 8].fill(0xFF);
    assert_eq!(convert(&piped), convert(&whole));
}

#[test]
fn a_file_may_be_as_large_as_a_studio_makes_it_but_not_longer_than_a_rom_holds() {
    let whole = PLAIN.file(tone);
    let mut large = whole.clone();
    large.resize((assets::MAX_FILE_MIB as usize + 1) << 20, 0);
    assert_eq!(convert(&large), convert(&whole));

    let mut long = Wav {
        rate: 1000,
        ..PLAIN
    }
    .file(tone);
    let data = long.windows(4).position(|name| name == b"data").unwrap();
    long[data + 4..data + 8].fill(0xFF);
    long.resize(data + 8 + 2 * 1000 * 1400, 0);
    let error = convert(&long).unwrap_err();
    assert!(error.contains("lasts 1400 s"), "{error}");
}

#[test]
fn other_files_are_refused_by_name_with_the_reason() {
    let silence = |_, _| 0.0;
    for (file, reason) in [
        (b"ID3 an MP3 file".to_vec(), "not a whole WAV"),
        (Vec::new(), "not a whole WAV"),
        (PLAIN.file(tone)[..1000].to_vec(), "not a whole WAV"),
        (Wav { tag: 0x11, ..PLAIN }.file(tone), "PCM or float"),
        (
            Wav {
                channels: 6,
                ..PLAIN
            }
            .file(silence),
            "6 channels",
        ),
        (Wav { rate: 20, ..PLAIN }.file(silence), "at 20 Hz"),
    ] {
        let error = convert(&file).unwrap_err();
        assert!(
            error.contains("Stück.WAV: ") && error.contains(reason),
            "{error}"
        );
    }
}
