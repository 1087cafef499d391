//! A finished recording, as a back end reads it.

use alloc::vec::Vec;
use core::ops::Range;

use crate::address_space::AddressSpace;
use crate::forecast::Describe;
use crate::microcode::Overlay;
use crate::spare::{self, heap_bytes};
use crate::stopwatch::Stopwatch;

/// One call of an overlay's command.
#[derive(Clone, Copy, Debug)]
pub struct RspCommand {
    /// The microcode.
    pub overlay: &'static Overlay,
    /// Which of its commands.
    pub index: u8,
    /// [`RspCommand::words`], and then zeros.
    pub padded_words: [u32; Self::MAX_WORDS],
    /// Tells the validator and the cost model what the command does.
    pub describe: Option<Describe>,
    /// Counts for `describe` that the words do not show. The RSP never sees them.
    pub notes: [u32; 2],
}

impl RspCommand {
    /// The longest command that the dispatcher takes.
    pub const MAX_WORDS: usize = 12;

    /// The arguments. The top byte of the first is zero: libdragon keeps the command there.
    #[inline]
    pub fn words(&self) -> &[u32] {
        &self.padded_words[..usize::from(self.overlay.commands[usize::from(self.index)].words)]
    }
}

/// A part of a job. Each finishes before the next starts.
#[derive(Clone, Debug)]
pub enum Step {
    /// A range of [`Commands::rdp`], whose last command is SYNC_FULL.
    Rdp(Range<usize>),
    /// A range of [`Commands::rsp`].
    Rsp(Range<usize>),
    /// Start this stopwatch.
    Start(&'static Stopwatch),
    /// Stop this stopwatch.
    Stop(&'static Stopwatch),
}

/// A job's commands. The back end keeps them until the job has finished, and then calls
/// [`Commands::recycle`].
#[derive(Default)]
#[non_exhaustive]
pub struct Commands {
    /// What to run, in order.
    pub steps: Vec<Step>,
    /// The words of all RDP steps, already written back from the cache.
    pub rdp: Vec<u64>,
    /// The calls of all RSP steps.
    pub rsp: Vec<RspCommand>,
    /// What the commands' addresses mean.
    pub addresses: AddressSpace,
    /// For the back end: room for the RSP calls in the form that its dispatcher reads.
    pub encoded_rsp: Vec<[u64; 8]>,
    /// The tables of [`Job::embed`](crate::Job::embed), followed by earlier jobs' spare ones.
    pub(crate) embedded: Vec<Table>,
}

/// Words for a job's commands to read.
#[derive(Debug, Default)]
pub(crate) struct Table {
    pub words: Vec<u64>,
    /// Where the list lies that they were last adopted from.
    pub origin: usize,
}

impl Commands {
    /// The words of each RDP step in turn.
    pub fn rdp_steps(&self) -> impl Iterator<Item = &[u64]> {
        self.steps.iter().filter_map(|step| match step {
            Step::Rdp(range) => Some(&self.rdp[range.clone()]),
            _ => None,
        })
    }

    /// The table that [`Job::adopt`](crate::Job::adopt) gave this number.
    pub fn table(&self, number: u32) -> &[u64] {
        &self.embedded[number as usize].words
    }

    /// For back ends: the job has finished, and a later one may have its lists.
    #[inline]
    pub fn recycle(mut self) {
        self.steps.clear();
        self.rdp.clear();
        self.rsp.clear();
        self.encoded_rsp.clear();
        self.addresses = AddressSpace::default();
        spare::COMMANDS.give(self);
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        heap_bytes(&self.steps)
            + heap_bytes(&self.rdp)
            + heap_bytes(&self.rsp)
            + heap_bytes(&self.encoded_rsp)
            + heap_bytes(&self.embedded)
            + (self.embedded.iter())
                .map(|table| heap_bytes(&table.words))
                .sum::<usize>()
    }
}
