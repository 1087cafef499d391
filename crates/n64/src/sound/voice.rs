//! The arithmetic of mixing, for [`Mixer`](super::Mixer) and for sequencers of one's own.
//!
//! Both channels of a sum share one 64-bit word, the left in its upper half. So one multiplication,
//! by a pair of gains that is packed the same way, gives a sample its volume and its pan.

/// Samples in a [`Bus`]: gains and speeds change once in this many.
pub const TICK: usize = 128;
/// The gain that leaves a wave as it is, and the greatest. A bus has room for 31 voices at it.
pub const FULL_GAIN: i32 = 1 << GAIN_BITS;
/// The speed at which a wave has its own pitch.
pub const OWN_SPEED: u32 = 1 << FRACTION_BITS;

const GAIN_BITS: u32 = 11;
/// With this many, the fraction times the difference of two samples fits 32 bits.
const FRACTION_BITS: u32 = 15;
/// How many voices are added in one pass over the bus, as far as the CPU has registers for them.
const GROUP: usize = 4;
/// A gain that jumped would click, so it moves in this many steps a tick.
const RAMP_STEPS: usize = 8;

/// A tick of sound, which voices are added to.
pub struct Bus<'w> {
    sums: [i64; TICK],
    /// Voices that wait for their [`GROUP`] to fill.
    waiting: heapless::Vec<Run<'w>, GROUP>,
}

impl Default for Bus<'_> {
    #[inline]
    fn default() -> Self {
        Self {
            sums: [0; TICK],
            waiting: heapless::Vec::new(),
        }
    }
}

impl<'w> Bus<'w> {
    /// The left and right sums, on the scale of the waves. They may be past what an `i16` holds.
    #[inline]
    pub fn sums(&mut self) -> impl Iterator<Item = [i32; 2]> {
        self.settled().iter().map(|&sum| unpacked(sum))
    }

    /// The same as samples, clipped where they are too loud.
    #[inline]
    pub(super) fn write(&mut self, samples: &mut [[i16; 2]; TICK]) {
        // With half its range added, each side that fits has nothing above its 16 bits.
        const HALF: i32 = 1 << (15 + GAIN_BITS);
        let (middle, excess) = (packed([HALF; 2]), !packed([2 * HALF - 1; 2]));
        for (sample, &sum) in samples.iter_mut().zip(self.settled()) {
            *sample = unpacked(sum).map(|side| side as i16);
            if (sum + middle) & excess != 0 {
                clip(sum, sample);
            }
        }
    }

    #[inline]
    fn settled(&mut self) -> &[i64; TICK] {
        while let Some(run) = self.waiting.pop() {
            add_runs([run], &mut self.sums);
        }
        &self.sums
    }

    fn add_run(&mut self, run: Run<'w>) {
        self.waiting.extend([run]);
        if let Ok(group) = <[Run; GROUP]>::try_from(&self.waiting[..]) {
            add_runs(group, &mut self.sums);
            self.waiting.clear();
        }
    }

    /// Adds left and right samples at one gain, from sample `start` on.
    #[inline]
    pub(super) fn add_stereo(
        &mut self,
        start: usize,
        samples: impl Iterator<Item = [i16; 2]>,
        gain: i32,
    ) {
        for (sum, pair) in self.sums[start..].iter_mut().zip(samples) {
            *sum += packed(pair.map(i32::from)) * i64::from(gain);
        }
    }
}

#[inline]
fn packed([left, right]: [i32; 2]) -> i64 {
    (i64::from(left) << 32) + i64::from(right)
}

#[inline]
fn unpacked(sum: i64) -> [i32; 2] {
    // A negative right half has borrowed one from the left, which this gives back.
    let left = (sum + (1 << 31)) >> (32 + GAIN_BITS);
    [left as i32, sum as i32 >> GAIN_BITS]
}

#[cold]
#[inline(never)]
fn clip(sum: i64, sample: &mut [i16; 2]) {
    *sample = unpacked(sum).map(|side| side.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
}

/// A stretch of a wave at one speed and one pair of gains.
#[derive(Clone, Copy)]
struct Run<'w> {
    /// It reaches one sample past the last position.
    part: &'w [i16],
    position: u32,
    speed: u32,
    gains: i64,
}

impl Run<'_> {
    /// Whether it falls on whole samples.
    #[inline]
    fn is_plain(self) -> bool {
        self.speed == OWN_SPEED && self.position == 0
    }

    #[inline]
    fn add_plain(self, sums: &mut [i64]) {
        for (sum, &sample) in sums.iter_mut().zip(self.part) {
            *sum += i64::from(sample) * self.gains;
        }
    }
}

/// The mixer's inner loop. The runs must have been made for as many samples as `sums` has.
#[inline(never)]
fn add_runs<const COUNT: usize>(mut runs: [Run; COUNT], sums: &mut [i64]) {
    for sum in sums {
        let mut total = *sum;
        for run in &mut runs {
            let at = (run.position >> FRACTION_BITS) as usize;
            // SAFETY: `part` is long enough for these sums. Checking would take a tenth of the time.
            let (here, next) =
                unsafe { (*run.part.get_unchecked(at), *run.part.get_unchecked(at + 1)) };
            total += between(here, next, run.position) * run.gains;
            run.position += run.speed;
            // Left alone, LLVM gathers the multiplications, and each then waits for the one before.
            #[cfg(target_arch = "mips64")]
            // SAFETY: it does nothing.
            unsafe {
                core::arch::asm!("/* {} */", inout(reg) total, options(nostack));
            }
        }
        *sum = total;
    }
}

/// A place in a wave, which moves on as it is mixed.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// How fast it moves: twice [`OWN_SPEED`] is an octave up. The most is 64 times that.
    pub speed: u32,
    /// Whether it starts again at the wave's end.
    pub looped: bool,
    /// In samples, with [`FRACTION_BITS`].
    position: u64,
    /// Where the last tick left them.
    gains: [i32; 2],
}

impl Voice {
    /// At the start of a wave, with these left and right gains.
    pub const fn new(speed: u32, looped: bool, gains: [i32; 2]) -> Self {
        Self {
            speed,
            looped,
            position: 0,
            gains,
        }
    }

    /// Adds the next tick of `wave` to `bus` while its gains move to `gains`, each from 0 to
    /// [`FULL_GAIN`]. Tells whether there is more to come.
    pub fn mix<'w>(&mut self, wave: &'w [i16], gains: [i32; 2], bus: &mut Bus<'w>) -> bool {
        let from = core::mem::replace(&mut self.gains, gains);
        if from == gains
            && let Some(run) = self.advance(wave, packed(gains), TICK)
        {
            match run.is_plain() {
                true => run.add_plain(&mut bus.sums),
                false => bus.add_run(run),
            }
            return true;
        }
        let pieces = bus.sums.as_chunks_mut::<{ TICK / RAMP_STEPS }>().0;
        pieces.iter_mut().zip(1..).all(|(sums, step)| {
            let ramp =
                |side: usize| from[side] + (gains[side] - from[side]) * step / RAMP_STEPS as i32;
            let gains = packed([ramp(0), ramp(1)]);
            match self.advance(wave, gains, sums.len()) {
                Some(run) if run.is_plain() => run.add_plain(sums),
                Some(run) => add_runs([run], sums),
                None => return self.add_across_end(wave, gains, sums),
            }
            true
        })
    }

    /// Moves on by `count` samples and gives their run, unless the wave's end is in the way.
    #[inline]
    fn advance<'w>(&mut self, wave: &'w [i16], gains: i64, count: usize) -> Option<Run<'w>> {
        let (start, speed) = (self.position, self.speed.min(64 * OWN_SPEED));
        let end = start + u64::from(speed * count as u32);
        let part = wave.get(index(start)..index(end) + 2)?;
        self.position = end;
        Some(Run {
            part,
            position: start as u32 % OWN_SPEED,
            speed,
            gains,
        })
    }

    #[cold]
    fn add_across_end(&mut self, wave: &[i16], gains: i64, sums: &mut [i64]) -> bool {
        let end = (wave.len() as u64) << FRACTION_BITS;
        for sum in sums {
            if self.position >= end {
                if !self.looped || end == 0 {
                    return false;
                }
                self.position %= end;
            }
            let at = index(self.position);
            let after_end = if self.looped { wave[0] } else { 0 };
            let next = wave.get(at + 1).copied().unwrap_or(after_end);
            *sum += between(wave[at], next, self.position as u32) * gains;
            self.position += u64::from(self.speed);
        }
        true
    }
}

#[inline]
fn index(position: u64) -> usize {
    (position >> FRACTION_BITS) as usize
}

#[inline]
fn between(here: i16, next: i16, position: u32) -> i64 {
    let (here, fraction) = (i32::from(here), (position % OWN_SPEED) as i32);
    (here + (((i32::from(next) - here) * fraction) >> FRACTION_BITS)).into()
}
