//! What can be wrong with a command stream, how bad it is, and the remedy.

use core::fmt;

use super::workload::Workload;

/// What a [`Problem`] does on a console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The pixels are probably not the ones meant.
    Warning,
    /// Wrong pixels, or writes outside the target.
    Error,
    /// The RDP stops until the power is cycled.
    Hang,
}

macro_rules! problems {
    ($($severity:ident $name:ident $message:literal)*) => {
        /// A fault in a command stream. It displays as its cause and remedy.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Problem {
            $(#[doc = $message] $name,)*
        }

        impl Problem {
            /// Every problem that the validator knows.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn details(self) -> (Severity, &'static str) {
                match self {
                    $(Self::$name => (Severity::$severity, $message),)*
                }
            }
        }
    };
}

problems! {
    Hang CutOff "the buffer ends inside a command: send whole commands"
    Hang AfterSyncFull "a command follows SYNC_FULL: end the buffer there and wait for its interrupt"
    Hang CopyInto32Bits "copy mode into a 32-bit target: use 1-cycle mode"
    Hang CopyScissor "copy mode with a scissor whose left edge is not 0: clip on the CPU"
    Hang FillInto4Bits "fill mode into a 4-bit target: fill it as 8-bit at half the width"
    Hang FillReadsOrDepth "fill mode with image read or depth on: clear those mode bits"
    Hang LoadFrom4Bits "LOAD_TILE or LOAD_TLUT from a 4-bit image: load pairs of texels as 8-bit"
    Hang PaletteRange "a palette load ends before it starts or spans rows: load part of one row"
    Hang MisalignedLoad "a long row is loaded from an address 1 to 7 past a multiple of 16: align it"
    Error MissingSyncPipe "state changes under the last primitive: send SYNC_PIPE first"
    Error MissingSyncTile "a tile changes under the last primitive: send SYNC_TILE first"
    Error MissingSyncLoad "TMEM is overwritten under the last primitive: send SYNC_LOAD first"
    Error UnknownCommand "the RDP has no such command: check the lengths of those before it"
    Error MisalignedTarget "a colour or depth image is not aligned: put it on 64 bytes"
    Error MisalignedTexture "a texture image is not aligned: put it on 8 bytes"
    Error NoColorImage "drawing without a target: set the colour image"
    Error NoScissor "no scissor was set since the colour image: set one with every image"
    Error NoModes "drawing in the mode of power-on: set the other modes and the combiner"
    Error NoDepthImage "depth is on without a depth image: set one, or switch depth off"
    Error NoTextureImage "loading without a source: set the texture image"
    Error TileNotSet "a tile is used before it has a format and a size: set and load it"
    Error ScissorTooWide "the scissor passes the row's end: narrow it, in fill and copy modes by 1/4 pixel more"
    Error FillScissor "fill mode with a scissor whose left edge is no multiple of 4: clip on the CPU"
    Error CopyState "copy mode with depth, perspective or an I, IA or RGBA32 texture: use 1-cycle mode"
    Error FastModeShape "fill and copy modes draw only their own kind of rectangle: use 1-cycle mode"
    Error BlockTooLong "LOAD_BLOCK of more than 2048 texels: load them as a wider format"
    Error TmemOverflow "a load runs past its part of TMEM: split the texture"
    Error PaletteInLowTmem "a palette is loaded into lower TMEM: put it in the upper half"
    Error PaletteMode "the palette mode does not match the tile: have it on for CI4 and CI8 alone"
    Error TexelsAsYuv "RGB texels are converted as YUV: set the mode's RGB texture filter bits"
    Error CombinedTooEarly "the combiner reads COMBINED in its first or only cycle: use two cycles"
    Error Tex1Unavailable "the combiner reads TEX1 in its last cycle: read it in the first of two"
    Error NoTextureCoordinates "the combiner reads a texture that the primitive lacks: use a combiner such as FLAT"
    Error NoShade "the mode reads shade that the primitive lacks: use the primitive colour"
    Error NoDepth "depth is on and the primitive has none: use primitive depth"
    Error RectanglePerspective "a texture rectangle in perspective: switch perspective off"
    Error MemoryInFirstBlend "the first of two blender passes reads memory: do so in the second"
    Error BlendWithoutRead "the blender uses memory without image read: switch that on"
    Error AddWithoutForce "the blender adds without force-blend: switch that on"
    Warning StaleRead "a blend or depth test may read pixels before the last primitive has written them: set atomic_prim"
    Warning CombinedAsMultiplier "the second cycle multiplies by a COMBINED that can reach 1.0 and turn negative: swap the factors"
    Warning DitheredSum "dither lifts sums in a 32-bit target to multiples of 8: switch it off"
    Warning AlphaCompareInTwoCycles "alpha compare is unreliable in 2-cycle mode: use a one-pass combiner"
}

impl Problem {
    /// What it does on a console.
    pub fn severity(self) -> Severity {
        self.details().0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.details().1)
    }
}

/// One command's problems, a bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct Problems(u64);

impl Problems {
    #[inline]
    pub fn add(&mut self, problem: Problem) {
        self.0 |= 1 << problem as u32;
    }

    #[inline]
    pub fn add_if(&mut self, condition: bool, problem: Problem) {
        if condition {
            self.add(problem);
        }
    }
}

/// A problem and the first command that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("RDP {:?} at word {index} ({command:016x}): {problem}", problem.severity())]
pub struct Finding {
    /// What is wrong.
    pub problem: Problem,
    /// How many RDP words come before the command.
    pub index: usize,
    /// The command's first word.
    pub command: u64,
}

/// What the validator made of a job.
#[derive(Clone, Debug, Default)]
#[must_use = "it may hold findings"]
pub struct Report {
    findings: heapless::Vec<Finding, { Problem::ALL.len() }>,
    /// What the job has the RDP do.
    pub workload: Workload,
}

impl Report {
    /// The first instance of each problem, in the order of the commands.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The workload of a faultless job, or else the first of its worst findings.
    pub fn into_result(self) -> Result<Workload, Finding> {
        let worst = (self.findings.iter().rev()).max_by_key(|finding| finding.problem.severity());
        worst.map_or(Ok(self.workload), |&finding| Err(finding))
    }

    #[inline]
    pub(super) fn record(&mut self, problems: Problems, index: usize, command: u64) {
        if problems.0 == 0 {
            return;
        }
        for &problem in Problem::ALL {
            let is_known = self.findings.iter().any(|known| known.problem == problem);
            if problems.0 >> problem as u32 & 1 == 1 && !is_known {
                self.findings.extend([Finding {
                    problem,
                    index,
                    command,
                }]);
            }
        }
    }
}
