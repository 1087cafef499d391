//! Sound, rendered from the audio interface's interrupt so that slow frames leave no gap.

use alloc::boxed::Box;

use rcp::{Aligned, Ticks, cache};

use crate::Machine;
use crate::interrupt::{Shared, Source};
use crate::mmio::{Register, physical};
use crate::time::{self, Instant};

const AI_ADDRESS: Register = Register(0x0450_0000);
const AI_LENGTH: Register = AI_ADDRESS.word(1);
const AI_CONTROL: Register = AI_ADDRESS.word(2);
const AI_STATUS: Register = AI_ADDRESS.word(3);
const AI_DAC_RATE: Register = AI_ADDRESS.word(4);
const AI_BIT_RATE: Register = AI_ADDRESS.word(5);
const STATUS_FULL: u32 = 1 << 31;
const STATUS_BUSY: u32 = 1 << 30;

/// One plays, one waits in the AI, and one is rendered.
const BUFFERS: usize = 3;
/// A cache line of samples to spare, for moving a buffer's end.
const SLACK: usize = 4;

/// Left, then right.
pub type StereoSample = [i16; 2];

/// Makes sound. It is called from an interrupt, which other interrupts may interrupt.
pub trait AudioSource: Send {
    /// Writes the next [`Audio::BLOCK`] samples, in less time than they take to play.
    fn render(&mut self, samples: &mut [StereoSample]);
}

struct Player {
    source: Box<dyn AudioSource>,
    buffers: [Aligned<[StereoSample; Audio::BLOCK + SLACK]>; BUFFERS],
    blocks_queued: usize,
}

/// The handler takes the player out while it renders, so that interrupts can stay on.
static PLAYER: Shared<Option<Box<Player>>> = Shared::new(None);
/// The first sample of the block that is playing, and when it began.
static PLAYING: Shared<Option<(u64, Instant)>> = Shared::new(None);
static UNDERRUNS: Shared<u32> = Shared::new(0);

/// The audio interface.
pub struct Audio {
    rate: u32,
}

impl Audio {
    /// Samples in one call of [`AudioSource::render`].
    pub const BLOCK: usize = 512;

    pub(crate) fn new() -> Self {
        AI_STATUS.write(0);
        Self { rate: 0 }
    }

    /// Plays `source` at the nearest rate to `rate` that the console has, in place of any other.
    ///
    /// # Panics
    /// Unless `rate` is 8,000 to 48,000 Hz.
    pub fn play(&mut self, rate: u32, source: impl AudioSource + 'static) {
        assert!(
            (8000..=48_000).contains(&rate),
            "cannot play at {rate} Hz: use 8000 to 48000"
        );
        self.stop();
        let clock = Machine::get().tv.clock_hz();
        let divider = (clock + rate / 2) / rate;
        self.rate = clock / divider;
        AI_DAC_RATE.write(divider - 1);
        AI_BIT_RATE.write((divider / 66).min(16) - 1);
        let player = Box::new(Player {
            source: Box::new(source),
            buffers: [Aligned([[0; 2]; _]); BUFFERS],
            blocks_queued: 0,
        });
        Source::Audio.set_enabled(false);
        PLAYER.with(|slot| *slot = Some(player));
        on_buffer_taken();
        Source::Audio.set_enabled(true);
    }

    /// Lets the queued blocks play out, and drops the source.
    pub fn stop(&mut self) {
        let player = PLAYER.with(Option::take);
        if player.is_some() {
            // If the AI is stuck, it only reads the freed buffers.
            let _ = time::wait_until(Ticks::from_millis(200), || {
                AI_STATUS.read() & STATUS_BUSY == 0
            });
        }
        PLAYING.with(|playing| *playing = None);
    }

    /// The sample of the source that is being heard: the clock to keep pictures on the beat by.
    pub fn position(&self) -> u64 {
        PLAYING
            .with(|playing| *playing)
            .map_or(0, |(first, since)| {
                let ticks = u64::from(Instant::now().ticks_since(since).0);
                let into_block = ticks * u64::from(self.rate) / u64::from(Ticks::PER_SECOND);
                first + into_block.min(Self::BLOCK as u64)
            })
    }

    /// How often the sound has run dry since power-on.
    pub fn underruns(&self) -> u32 {
        UNDERRUNS.with(|count| *count)
    }
}

impl Player {
    fn queue_block(&mut self) {
        let buffer = &mut self.buffers[self.blocks_queued % BUFFERS].0;
        // After a buffer that ends on a multiple of 0x2000, the AI plays the next from a wrong page.
        let ends_on_page = buffer[Audio::BLOCK..]
            .as_ptr()
            .addr()
            .is_multiple_of(0x2000);
        let samples = &mut buffer[usize::from(ends_on_page) * SLACK..][..Audio::BLOCK];
        self.source.render(samples);
        cache::write_back(samples);
        if AI_STATUS.read() & STATUS_BUSY == 0 {
            UNDERRUNS.with(|count| *count += u32::from(self.blocks_queued > 0));
            block_began(self.blocks_queued);
        }
        AI_ADDRESS.write(physical(samples));
        AI_LENGTH.write(size_of_val(samples) as u32);
        AI_CONTROL.write(1);
        self.blocks_queued += 1;
    }
}

fn block_began(block: usize) {
    let began = (block as u64 * Audio::BLOCK as u64, Instant::now());
    PLAYING.with(|playing| *playing = Some(began));
}

pub(crate) fn on_buffer_taken() {
    AI_STATUS.write(0);
    let Some(mut player) = PLAYER.with(Option::take) else {
        return;
    };
    let has_room = || AI_STATUS.read() & STATUS_FULL == 0;
    if player.blocks_queued > 0 && has_room() {
        block_began(player.blocks_queued - 1);
    }
    // Bounded, so that a source that is too slow still lets the program run.
    for _ in 0..2 {
        if has_room() {
            player.queue_block();
        }
    }
    PLAYER.with(|slot| *slot = Some(player));
}

pub(crate) fn silence() {
    AI_CONTROL.write(0);
}
