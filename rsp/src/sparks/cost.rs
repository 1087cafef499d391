//! What a panel costs, for a job's estimate.
//!
//! That depends on every spark, so the sparks are read and placed as the twin places them. The
//! cycles are from the model of the RSP; a test holds the sum to the model's within a tenth.

use rcp::cost::{Dma, RspWork};
use rcp::{Commands, Forecast, RspCommand};

use super::camera::Projection;
use super::placing::Placing;
use super::sheet::ROW_BYTES;
use super::twin::light::{Kind, Light};
use super::workspace::{HEAD_ROW_BYTES, HEAD_TABLE_BYTES, RECORD_BYTES};
use super::{INTO_LAYER, LANES, Packed};

const PLACE_COMMAND: u32 = 900;
/// For eight sparks.
const PLACE_GROUP: u32 = 330;
const PROJECT_GROUP: u32 = 170;
const DEPTH_GROUP: u32 = 90;
const BAND: u32 = 1200;
/// For a lit tile, and for each of its rows in a scene and in a layer.
const TILE: u32 = 200;
const SCENE_ROW: u32 = 34;
const LAYER_ROW: u32 = 76;
const PIECE: u32 = 54;
const PASS_ON: u32 = 30;

/// The commands of a panel are all told by its last, as their tiles overlap.
pub(super) fn told_with_its_panel(_: &RspCommand, _: &Commands, _: &mut dyn Forecast) {}

/// `last` draws the panel's last band, and its first note counts the placing commands.
pub(super) fn describe_panel(last: &RspCommand, all: &Commands, forecast: &mut dyn Forecast) {
    let [_, target, depth, strides, _, top, band_rows, ..] = last.padded_words;
    let bands = (top >> 16) / band_rows + 1;
    let mut panel = Panel {
        band_rows: band_rows / 2,
        ..Panel::default()
    };
    let before = all.rsp.iter().take_while(|it| !core::ptr::eq(*it, last));
    let end = before.count() + 1 - bands as usize;
    for command in &all.rsp[end - last.notes[0] as usize..end] {
        panel.add_placing(command, all);
    }

    let Panel { mut work, lit, .. } = panel;
    let tiles: u32 = lit.iter().map(|band| band.count_ones()).sum();
    let (rows, stride) = (tiles * panel.band_rows, strides >> 16);
    let (row_cycles, row_bytes) = match target & INTO_LAYER {
        0 => (SCENE_ROW, 32),
        _ => (LAYER_ROW, 64),
    };
    work.cycles += bands * BAND + tiles * TILE + rows * row_cycles;
    work.dma = work.dma
        + Dma::reads(bands, bands, 2 * HEAD_ROW_BYTES as u32, 0)
        + Dma::reads(tiles, rows, row_bytes, stride)
        + Dma::writes(tiles, rows, row_bytes, stride);
    if depth != 0 {
        work.dma = work.dma + Dma::reads(tiles, rows, 64, strides & 0xFFFF);
    }
    forecast.rsp(work);
}

#[derive(Clone, Copy, Default)]
struct Panel {
    band_rows: u32,
    /// A bit for each tile of each band.
    lit: [u32; 24],
    work: RspWork,
}

impl Panel {
    fn add_placing(&mut self, command: &RspCommand, all: &Commands) {
        let words = &command.padded_words;
        let read = |address: u32, bytes: usize| {
            let memory = all.addresses.resolve(address, bytes);
            // SAFETY: the job was lent these bytes, and no processor writes them while it has them.
            memory.map_or(&[][..], |memory| unsafe { memory.as_ref() })
        };
        let projection = (words[3] != 0).then(|| read(words[3], size_of::<Projection>()));
        let projection = projection.map(|it| bytemuck::from_bytes::<Projection>(it).big_endian());
        let placing = Placing::from_words(words, projection);
        let sparks = read(words[0], (words[4] >> 16) as usize * size_of::<Packed>());
        let sparks: &[Packed] = bytemuck::cast_slice(sparks);

        let groups = sparks.len().div_ceil(LANES) as u32;
        let group = PLACE_GROUP
            + PROJECT_GROUP * u32::from(projection.is_some())
            + DEPTH_GROUP * u32::from(placing.tests_depth);
        let (mut pieces, mut lights) = (0, 0);
        for light in sparks.iter().filter_map(|spark| placing.place(spark)) {
            pieces += self.add_light(&light, placing.tests_depth);
            lights += 1;
        }
        let passed_on = pieces - lights;
        self.work.cycles += PLACE_COMMAND + groups * group + pieces * PIECE + passed_on * PASS_ON;
        self.work.dma = self.work.dma
            + Dma::reads(1, 1, HEAD_TABLE_BYTES as u32, 0)
            + Dma::writes(1, 1, HEAD_TABLE_BYTES as u32, 0)
            + Dma::reads(groups, groups, (LANES * size_of::<Packed>()) as u32, 0)
            + Dma::writes(groups, groups, (LANES * RECORD_BYTES) as u32, 0)
            + Dma::reads(pieces, pieces, RECORD_BYTES as u32, 0)
            + Dma::writes(passed_on, passed_on, RECORD_BYTES as u32 / 2, 0);
    }

    /// Tells how many pieces it is drawn in.
    fn add_light(&mut self, light: &Light, tests_depth: bool) -> u32 {
        let [(left, right), (top, bottom)] =
            (light.pixels.clone()).map(|pixels| (pixels.start as u32, pixels.end as u32));
        let strips = (right - left).div_ceil(8);
        let bands = top / self.band_rows..=(bottom - 1) / self.band_rows;
        let band_count = bands.end() - bands.start() + 1;
        let tiles = (2 << ((right - 1) / 16)) - (1 << (left / 16));
        bands.for_each(|band| self.lit[band as usize] |= tiles);

        // Each piece rounds its rows up, by half a step on average where a band cuts it.
        let step = match light.kind == Kind::Soft && !tests_depth && strips % 2 == 1 {
            true => 4,
            false => 2,
        };
        let rows = (bottom - top).next_multiple_of(step) + (band_count - 1) * step / 2;
        // Cycles to start a strip, and for two of its rows.
        let (start, pair) = match light.kind {
            Kind::Soft if tests_depth => (36, 24),
            Kind::Soft => (0, 15),
            Kind::Hard(_) => (40, 34),
            Kind::Texture(_) => (65, 44),
        };
        self.work.cycles += strips * (band_count * start + rows * pair / 2);
        if let Kind::Texture(_) = light.kind {
            let (transfers, bytes) = (strips * band_count, rows / band_count * ROW_BYTES as u32);
            self.work.dma = self.work.dma + Dma::reads(transfers, transfers, bytes, 0);
        }
        strips.div_ceil(2) * band_count
    }
}
