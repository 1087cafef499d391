//! Recording work for the RDP and the RSP.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ptr::NonNull;

use bytemuck::NoUninit;

use crate::commands::{Commands, RspCommand, Step, Table};
use crate::fence::Fence;
use crate::forecast::Describe;
use crate::loans::Loans;
use crate::microcode::Overlay;
use crate::region::{Address, Region};
use crate::stopwatch::Stopwatch;
use crate::{cache, spare};

const SYNC_FULL: u64 = 0x29 << 56;

/// Something that runs jobs: our runtime, libdragon, or a model in a test.
pub trait Backend {
    /// Starts `job` after all earlier ones, normally without waiting for it.
    ///
    /// Implement it with [`Job::launch`].
    fn submit(&mut self, job: Job<'_>) -> Fence;
}

/// An ordered list of RDP and RSP commands, with the memory that they use.
///
/// Each processor sees all that the other wrote before: the job waits wherever it changes from
/// one to the other.
#[must_use = "a job does nothing until it is submitted"]
pub struct Job<'a> {
    commands: Commands,
    /// Where the RDP words that no step holds yet begin.
    open_rdp: usize,
    /// How many of the commands' embedded tables are this job's.
    tables: usize,
    loans: Loans<'a>,
}

impl Default for Job<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Job<'a> {
    /// An empty job. It takes over the lists of a finished one, so make a new job for each frame.
    #[crate::hot(queue)]
    pub fn new() -> Self {
        Self {
            commands: spare::COMMANDS.take(),
            open_rdp: 0,
            tables: 0,
            loans: spare::LOANS.take(),
        }
    }

    /// Lets the job's commands use `region`, and tells its address.
    #[inline]
    pub fn lend(&mut self, region: Region<'a>) -> Address {
        self.loans.add(region);
        self.commands
            .addresses
            .map(region.whole)
            .offset(region.offset)
    }

    /// Copies a small table into the job for its commands to read, and tells its 8-aligned address.
    pub fn embed<T: NoUninit>(&mut self, data: &[T]) -> Address {
        let bytes: &[u8] = bytemuck::cast_slice(data);
        if self.tables == self.commands.embedded.len() {
            self.commands.embedded.push(Table::default());
        }
        let copy = &mut self.commands.embedded[self.tables].words;
        self.tables += 1;
        copy.clear();
        copy.resize(bytes.len().div_ceil(8), 0);
        bytemuck::cast_slice_mut(copy)[..bytes.len()].copy_from_slice(bytes);
        cache::write_back(copy);
        let block = NonNull::from_ref(bytemuck::cast_slice::<u64, u8>(copy));
        self.commands.addresses.map(block)
    }

    /// Keeps `token` until the job is submitted or dropped.
    ///
    /// A buffer's fence says nothing of a job that is still being recorded. A pool of buffers can
    /// pair each with a token, and knows that no job has the buffer once the token is unique and
    /// the fence has passed.
    pub fn keep(&mut self, token: Rc<()>) {
        self.loans.keep(token);
    }

    /// Takes a large table without copying it, and leaves in its place one of a finished job, with
    /// whatever that held. The job's commands may read all of it, and write its first `used` words
    /// but for those in the first cache line. Tells its address, and its number for
    /// [`Commands::table`].
    #[inline]
    pub fn adopt(&mut self, table: &mut Vec<u64>, used: usize) -> (Address, u32) {
        if self.tables == self.commands.embedded.len() {
            self.commands.embedded.push(Table::default());
        }
        let origin = core::ptr::from_ref(table).addr();
        let [own, later @ ..] = &mut self.commands.embedded[self.tables..] else {
            unreachable!()
        };
        self.tables += 1;
        // A caller with several tables in a job is given the one that it filled next last time, and
        // in the end its first. Otherwise all would move on by one place in each frame, and each
        // would grow as large as the largest.
        if let Some(next) = later.iter_mut().find(|next| next.origin == origin) {
            core::mem::swap(&mut own.words, &mut next.words);
        }
        own.origin = origin;
        let own = &mut own.words;
        core::mem::swap(own, table);
        cache::flush(&own[..used]);
        let block = NonNull::from_mut(bytemuck::cast_slice_mut::<u64, u8>(own));
        (self.commands.addresses.map(block), self.tables as u32 - 1)
    }

    /// Makes room for `words` more RDP words in one allocation.
    pub fn reserve_rdp(&mut self, words: usize) {
        self.commands.rdp.reserve(words + 1);
    }

    /// Appends RDP commands. The job adds the closing SYNC_FULL.
    ///
    /// # Safety
    /// The commands must be whole, and draw only into [`Target`](crate::Target)s or
    /// [`Buffer`](crate::Buffer)s that this job was lent.
    #[inline(always)]
    pub unsafe fn push_rdp(&mut self, words: &[u64]) {
        // `extend_from_slice` stays a call of `memcpy`, which costs more than the rest of a sprite.
        let rdp = &mut self.commands.rdp;
        if rdp.capacity() - rdp.len() < words.len() {
            grow(rdp, words.len());
        }
        // SAFETY: there is room, and the words are written before they are counted.
        unsafe {
            let (len, end) = (rdp.len(), rdp.as_mut_ptr().add(rdp.len()));
            end.copy_from_nonoverlapping(words.as_ptr(), words.len());
            rdp.set_len(len + words.len());
        }
    }

    /// Appends a call of command `index` of `overlay`.
    ///
    /// # Safety
    /// With these words the command must write only [`Target`](crate::Target)s or
    /// [`Buffer`](crate::Buffer)s that this job was lent.
    ///
    /// # Panics
    /// If `words` is not what the overlay declares, or uses the first word's top byte.
    #[track_caller]
    #[inline]
    pub unsafe fn push_rsp(&mut self, overlay: &'static Overlay, index: u8, words: &[u32]) {
        let declared = overlay.commands.get(usize::from(index));
        assert!(
            declared.is_some_and(|entry| usize::from(entry.words) == words.len())
                && words.len() <= RspCommand::MAX_WORDS
                && words.first().is_some_and(|first| first >> 24 == 0),
            "{} has no command {index} that takes {words:x?}: match its header, and leave the top byte zero",
            overlay.name
        );
        self.close_rdp();
        let mut command = RspCommand {
            overlay,
            index,
            padded_words: [0; RspCommand::MAX_WORDS],
            describe: None,
            notes: [0; 2],
        };
        command.padded_words[..words.len()].copy_from_slice(words);
        let Commands { steps, rsp, .. } = &mut self.commands;
        rsp.push(command);
        match steps.last_mut() {
            Some(Step::Rsp(range)) => range.end = rsp.len(),
            _ => steps.push(Step::Rsp(rsp.len() - 1..rsp.len())),
        }
    }

    /// Says what the last [`Job::push_rsp`] command does, so that the job's estimate counts it and
    /// the validator sees any RDP commands that it builds. `notes` are kept for `describe`.
    ///
    /// # Panics
    /// If the job has no RSP command.
    #[inline]
    pub fn describe_rsp(&mut self, describe: Describe, notes: [u32; 2]) {
        let command = self.commands.rsp.last_mut();
        let command = command.expect("there is no command to describe: call push_rsp first");
        (command.describe, command.notes) = (Some(describe), notes);
    }

    /// Has `stopwatch` measure how long the commands that `record` appends take to run.
    pub fn timed<R>(
        &mut self,
        stopwatch: &'static Stopwatch,
        record: impl FnOnce(&mut Self) -> R,
    ) -> R {
        self.close_rdp();
        self.commands.steps.push(Step::Start(stopwatch));
        let result = record(self);
        self.close_rdp();
        self.commands.steps.push(Step::Stop(stopwatch));
        result
    }

    /// Ends the current RDP step, so that later commands see in memory what it drew.
    #[inline]
    pub fn close_rdp(&mut self) {
        if self.commands.rdp.len() > self.open_rdp {
            self.push_rdp_step();
        }
    }

    fn push_rdp_step(&mut self) {
        let Commands { steps, rdp, .. } = &mut self.commands;
        rdp.push(SYNC_FULL);
        steps.push(Step::Rdp(self.open_rdp..rdp.len()));
        self.open_rdp = rdp.len();
    }

    /// The commands so far, with the current RDP step ended.
    pub fn commands(&mut self) -> &Commands {
        self.close_rdp();
        &self.commands
    }

    /// For back ends: flushes the caches, has `start` queue the commands, and keeps what the job
    /// was lent from the CPU until the fence that `start` returns, and that of any earlier job.
    #[inline]
    pub fn launch(mut self, start: impl FnOnce(Commands) -> Fence) -> Fence {
        self.close_rdp();
        cache::write_back(&self.commands.rdp);
        self.loans.flush();
        let fence = start(self.commands);
        spare::LOANS.give(self.loans.hold_until(fence));
        fence
    }
}

#[cold]
fn grow(words: &mut Vec<u64>, more: usize) {
    words.reserve(more);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_of_a_steady_frame_keep_their_sizes() {
        // Which of two callers fills how many words.
        const FRAME: [(usize, usize); 6] = [(0, 9), (0, 5000), (1, 700), (0, 30), (1, 8), (0, 8)];
        let (mut lists, mut spare) = ([Vec::new(), Vec::new()], Vec::new());
        for frame in 0..20 {
            let mut job = Job::new();
            job.commands.embedded = spare;
            for (caller, words) in FRAME {
                let list = &mut lists[caller];
                assert!(
                    frame < 3 || list.len() == words,
                    "frame {frame} regrows a list"
                );
                list.resize(list.len().max(words), 0);
                job.adopt(list, words);
                job.embed(&[0u64]);
            }
            spare = job.commands.embedded;
        }
    }
}
