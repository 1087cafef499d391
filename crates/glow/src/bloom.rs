//! Bloom, and the brightness that it measures.

use rcp::{Job, Rect, Rgba16, Rgba32, Surface, Target};
use rsp::{Base, Gain, Halo, Kernels, Meter};

use crate::accumulator::{Accumulator, Error};
use crate::guard::CEILING;
use crate::math::quantize;

pub(crate) fn gain(factor: f32) -> Gain {
    Gain::from_bits(quantize(factor, Gain::ONE.bits(), Gain::MAX.bits()))
}

/// The look of a halo and the buffers that make it, for [`Batch::bloom`](crate::Batch::bloom).
///
/// Get one from [`Layer::new_bloom`](crate::Layer::new_bloom) or
/// [`Canvas::new_bloom`](crate::Canvas::new_bloom). The halo reaches about 20 pixels, and twice
/// as far from a half-resolution layer.
pub struct Bloom {
    /// What is brighter than this after exposure glows. White is 1, and the sums reach 2.
    /// It starts at 0.5.
    pub threshold: f32,
    /// How bright the halo is, from 0 to 16. It starts at 1.5.
    pub strength: f32,
    halo: Halo,
    bounds: Rect,
    /// Two, so that one can be read while a job fills the other; the older first.
    readings: [Reading; 2],
    average: f32,
}

#[derive(Default)]
struct Reading {
    meter: Meter,
    is_due: bool,
}

impl Bloom {
    pub(crate) fn new(accumulator: &Accumulator) -> Result<Self, Error> {
        let bounds = accumulator.sums.source().bounds();
        Ok(Self {
            threshold: 0.5,
            strength: 1.5,
            halo: Halo::new(bounds.width, bounds.height)?,
            bounds,
            readings: Default::default(),
            average: 0.0,
        })
    }

    /// The mean brightness of the sums before exposure, in the latest batch whose job has
    /// finished: 0 is black and 1 is white. It does not wait, so use it to steer the exposure.
    pub fn average_brightness(&mut self) -> f32 {
        for reading in &mut self.readings {
            if reading.is_due && reading.meter.fence().is_done() {
                reading.is_due = false;
                self.average = reading.meter.average();
            }
        }
        self.average
    }

    pub(crate) fn fits(&self, bounds: Rect) -> bool {
        self.bounds == bounds
    }

    /// A layer with nothing in it needs no kernel to tell its brightness.
    pub(crate) fn note_darkness(&mut self) {
        for reading in &mut self.readings {
            reading.is_due = false;
        }
        self.average = 0.0;
    }

    pub(crate) fn record<'a>(
        &'a mut self,
        job: &mut Job<'a>,
        kernels: Kernels,
        sums: &'a Surface<Rgba32>,
        target: Target<'a, Rgba16>,
        base: Base,
        exposure: Option<Gain>,
    ) -> Result<(), rsp::Error> {
        self.average_brightness();
        self.readings.swap(0, 1);
        self.readings[1].is_due = true;
        // High exposures take the sums, and so a useful threshold, well past the ceiling.
        let threshold = quantize(self.threshold, rsp::WHITE.into(), 4 * u16::from(CEILING));
        let look = rsp::Bloom {
            exposure: exposure.unwrap_or(Gain::ONE),
            threshold: threshold as u8,
            strength: gain(self.strength),
        };
        let meter = &self.readings[1].meter;
        kernels.bloom(job, sums, target, base, look, &self.halo, meter)
    }
}
