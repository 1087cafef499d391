//! Checks of the state in which a primitive is drawn.

use rcp::cost::PixelMode;

use super::finding::{Problem, Problems};
use super::inputs::Inputs;
use super::load::Tile;
use super::shape::Shape;
use super::workload::Workload;
use super::{Image, Validator};
use crate::blender::{BlenderColor::Memory, FirstFactor, SecondFactor};
use crate::command::{field, modes, op};
use crate::mode::Dither;
use crate::rectangle::Area;

const DEPTH: u64 = modes::DEPTH_COMPARE | modes::DEPTH_UPDATE;

/// A primitive and the state that it meets.
struct Draw {
    opcode: u8,
    modes: u64,
    target: Image,
    /// In quarter pixels.
    scissor_left: u32,
    /// The tile, if it is textured.
    tile: Option<Tile>,
}

impl Validator {
    pub(super) fn draw(
        &mut self,
        opcode: u8,
        command: &[u64],
        problems: &mut Problems,
        work: &mut Workload,
    ) {
        self.pipe_busy = true;
        let tile_index = match opcode {
            op::TEXTURE_RECTANGLE | op::TEXTURE_RECTANGLE_FLIP => Some(field(command[0], 24, 3)),
            op::FILL_RECTANGLE => None,
            _ => (opcode & op::WITH_TEXTURE != 0).then(|| field(command[0], 48, 3)),
        };
        let tile = tile_index.map(|index| self.use_tile(index));
        let Some(target) = self.color_image else {
            return problems.add(Problem::NoColorImage);
        };
        let Some(scissor) = self.scissor else {
            return problems.add(Problem::NoScissor);
        };
        let Some(modes) = self.modes else {
            return problems.add(Problem::NoModes);
        };
        let scissor_left = field(scissor, 44, 12);
        let draw = Draw {
            opcode,
            modes,
            target,
            scissor_left,
            tile,
        };

        let inclusive = draw.cycle() >= modes::CYCLE_COPY;
        let scissor_right = field(scissor, 12, 12) + u32::from(inclusive);
        problems.add_if(scissor_right > target.stride() * 4, Problem::ScissorTooWide);
        match (draw.cycle(), self.combiner) {
            (modes::CYCLE_FILL, _) => draw.check_fill(problems),
            (modes::CYCLE_COPY, _) => draw.check_copy(problems),
            (_, None) => problems.add(Problem::NoModes),
            (_, Some(combiner)) => {
                problems.add_if(
                    draw.has(DEPTH) && !self.has_depth_image,
                    Problem::NoDepthImage,
                );
                draw.check_tile(problems);
                draw.check_inputs(combiner, problems);
                problems.add_if(
                    draw.cycle() == modes::CYCLE_TWO && self.multiplier_overflows,
                    Problem::CombinedAsMultiplier,
                );
                draw.check_blender(problems);
                if let Some(index) = tile_index
                    && draw.cycle() == modes::CYCLE_TWO
                    && (combiner[0].has(Inputs::TEX1) || combiner[1].has(Inputs::TEX0))
                {
                    let second = self.use_tile((index + 1) % 8);
                    problems.add_if(!second.is_set(), Problem::TileNotSet);
                }
            }
        }
        let shape = match draw.is_triangle() {
            true => Shape::of_triangle(command, scissor),
            false => Shape::of_rectangle(command[0], scissor, inclusive),
        };
        self.check_stale_read(&draw, shape.bounds, problems);
        work.add_primitive(draw.pixel_mode(), target.bits() == 32, shape);
        work.atomic_primitives += u64::from(draw.has(modes::ATOMIC_PRIMITIVE));
    }

    /// Nobody has measured how far the RDP's reads run ahead of its writes, so all that it drew
    /// since the last SYNC_PIPE or atomic primitive counts as unwritten.
    fn check_stale_read(&mut self, draw: &Draw, bounds: Area, problems: &mut Problems) {
        if bounds.is_empty() {
            return;
        }
        let overlaps = (self.unwritten).is_some_and(|area| !area.within(bounds).is_empty());
        problems.add_if(
            overlaps && draw.has(modes::READS_MEMORY),
            Problem::StaleRead,
        );
        self.unwritten = (!draw.has(modes::ATOMIC_PRIMITIVE))
            .then(|| self.unwritten.map_or(bounds, |area| area.around(bounds)));
    }
}

impl Draw {
    fn has(&self, bits: u64) -> bool {
        self.modes & bits != 0
    }

    fn cycle(&self) -> u64 {
        self.modes & modes::CYCLE_FILL
    }

    fn is_triangle(&self) -> bool {
        self.opcode <= op::FULLEST_TRIANGLE
    }

    fn carries(&self, block: u8) -> bool {
        self.is_triangle() && self.opcode & block != 0
    }

    fn pixel_mode(&self) -> Option<PixelMode> {
        (self.cycle() < modes::CYCLE_COPY).then(|| PixelMode {
            is_32_bit: self.target.bits() == 32,
            two_cycles: self.cycle() == modes::CYCLE_TWO,
            reads_color: self.has(modes::IMAGE_READ),
            tests_depth: self.has(modes::DEPTH_COMPARE),
            writes_depth: self.has(modes::DEPTH_UPDATE),
        })
    }

    fn writes_own_depth(&self) -> bool {
        self.has(modes::DEPTH_UPDATE) && !self.has(modes::PRIMITIVE_DEPTH)
    }

    fn check_fill(&self, problems: &mut Problems) {
        let reads = self.has(modes::READS_MEMORY);
        problems.add_if(reads || self.writes_own_depth(), Problem::FillReadsOrDepth);
        problems.add_if(self.target.bits() == 4, Problem::FillInto4Bits);
        problems.add_if(
            !self.scissor_left.is_multiple_of(4 * 4),
            Problem::FillScissor,
        );
        problems.add_if(self.opcode != op::FILL_RECTANGLE, Problem::FastModeShape);
    }

    fn check_copy(&self, problems: &mut Problems) {
        problems.add_if(self.target.bits() == 32, Problem::CopyInto32Bits);
        problems.add_if(self.scissor_left != 0, Problem::CopyScissor);
        problems.add_if(self.opcode != op::TEXTURE_RECTANGLE, Problem::FastModeShape);
        let unsupported = self.has(modes::DEPTH_COMPARE | modes::PERSPECTIVE)
            || self.writes_own_depth()
            || self.tile.is_some_and(|tile| !tile.can_be_copied());
        problems.add_if(unsupported, Problem::CopyState);
        self.check_tile(problems);
    }

    fn check_tile(&self, problems: &mut Problems) {
        let Some(tile) = self.tile else { return };
        problems.add_if(!tile.is_set(), Problem::TileNotSet);
        problems.add_if(
            tile.is_indexed() != self.has(modes::PALETTE),
            Problem::PaletteMode,
        );
        if self.cycle() != modes::CYCLE_COPY {
            let is_rgb = self.has(modes::FIRST_TEXEL_IS_RGB);
            problems.add_if(!tile.is_yuv() && !is_rgb, Problem::TexelsAsYuv);
            let in_perspective = self.has(modes::PERSPECTIVE);
            problems.add_if(
                in_perspective && !self.is_triangle(),
                Problem::RectanglePerspective,
            );
        }
    }

    fn check_inputs(&self, [first, last]: [Inputs; 2], problems: &mut Problems) {
        // One cycle runs by the second cycle's fields.
        let first = if self.cycle() == modes::CYCLE_TWO {
            first
        } else {
            last
        };
        let reads = |operands| first.has(operands) || last.has(operands);
        problems.add_if(first.has(Inputs::COMBINED), Problem::CombinedTooEarly);
        problems.add_if(last.has(Inputs::TEX1), Problem::Tex1Unavailable);
        let lacks_texture = reads(Inputs::TEX0 | Inputs::TEX1) && self.tile.is_none();
        problems.add_if(lacks_texture, Problem::NoTextureCoordinates);
        let reads_shade =
            reads(Inputs::SHADE) || self.passes().iter().any(|pass| pass.reads_shade());
        problems.add_if(
            reads_shade && !self.carries(op::WITH_SHADE),
            Problem::NoShade,
        );
        let has_depth = self.has(modes::PRIMITIVE_DEPTH) || self.carries(op::WITH_DEPTH);
        problems.add_if(self.has(DEPTH) && !has_depth, Problem::NoDepth);
    }

    /// The blender's first and last pass, which in one cycle are the same.
    fn passes(&self) -> [Pass; 2] {
        let pass = |shift| Pass(self.modes >> shift);
        let last = match self.cycle() {
            modes::CYCLE_TWO => modes::SECOND_BLEND_SHIFT,
            _ => modes::FIRST_BLEND_SHIFT,
        };
        [pass(modes::FIRST_BLEND_SHIFT), pass(last)]
    }

    fn check_blender(&self, problems: &mut Problems) {
        let [first, last] = self.passes();
        if self.cycle() == modes::CYCLE_TWO {
            problems.add_if(first.reads_memory(), Problem::MemoryInFirstBlend);
            problems.add_if(
                self.has(modes::ALPHA_COMPARE),
                Problem::AlphaCompareInTwoCycles,
            );
        }
        let forced = self.has(modes::FORCE_BLEND);
        let is_blind = forced && last.reads_memory() && !self.has(modes::IMAGE_READ);
        problems.add_if(is_blind, Problem::BlendWithoutRead);
        if last.adds_to_memory() {
            problems.add_if(!forced, Problem::AddWithoutForce);
            let dithers = field(self.modes, modes::RGB_DITHER_SHIFT, 2) != Dither::None as u32;
            problems.add_if(dithers && self.target.bits() == 32, Problem::DitheredSum);
        }
    }
}

/// One pass of the blender: four operands of two bits, four bits apart.
#[derive(Clone, Copy)]
struct Pass(u64);

impl Pass {
    fn is(self, low: u32, operand: u32) -> bool {
        field(self.0, low, 2) == operand
    }

    fn reads_memory(self) -> bool {
        self.is(12, Memory as u32) || self.is(4, Memory as u32)
    }

    fn reads_shade(self) -> bool {
        self.is(8, FirstFactor::ShadeAlpha as u32)
    }

    fn adds_to_memory(self) -> bool {
        self.is(4, Memory as u32) && self.is(0, SecondFactor::One as u32)
    }
}
