//! Running jobs on the model, through the dispatcher that runs them on the console.

use rcp::{AddressSpace, Backend, Commands, Fence, Job, Overlay, RspCommand, Step};

use super::{Fault, Rdram, Rsp};
use crate::Image;

/// Where the overlays and the list of commands are: above all that a job is lent.
const OWN_MEMORY: u32 = 14 << 20;

/// An [`rcp::Backend`] that runs each job to its end inside `submit`, and panics on a [`Fault`].
///
/// The RSP is big-endian, and DMA moves bytes as they lie: a table of `u16` or `u32` that a job
/// lends or embeds must be big-endian on the host too. A job's RDP commands go to [`Rsp::rdp`].
pub struct Queue {
    /// The processor, with its settings and its report.
    pub rsp: Rsp,
    dispatcher: Image,
    /// The overlays met so far, each with the address of its text, which its data follows.
    overlays: Vec<(&'static Overlay, u32)>,
    own_memory: Vec<u8>,
}

impl Default for Queue {
    fn default() -> Self {
        let (mut rsp, dispatcher) = (Rsp::new(), crate::dispatcher());
        rsp.add_labels(&dispatcher);
        rsp.load(&dispatcher.text, &dispatcher.data);
        Self {
            rsp,
            dispatcher,
            overlays: Vec::new(),
            own_memory: vec![0; 8],
        }
    }
}

impl Queue {
    /// An idle queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has faults and the profile use the labels of this overlay's source, a `.S` file.
    ///
    /// # Panics
    /// If it does not assemble.
    #[must_use]
    pub fn with_labels(mut self, source: impl AsRef<std::path::Path>) -> Self {
        let image = crate::Assembler::open(source).and_then(|source| source.overlay());
        self.rsp
            .add_labels(&image.unwrap_or_else(|error| panic!("{error}")));
        self
    }

    fn run(&mut self, commands: &Commands) {
        for step in &commands.steps {
            // The CPU's counter ticks three times in four of the RSP's cycles.
            let counter = (self.rsp.cycles() * 3 / 4) as u32;
            match step {
                Step::Rdp(range) => self.draw(&commands.rdp[range.clone()]),
                Step::Rsp(range) => self
                    .dispatch(&commands.rsp[range.clone()], &commands.addresses)
                    .unwrap_or_else(|fault| panic!("{fault}")),
                Step::Start(stopwatch) => stopwatch.start(counter),
                Step::Stop(stopwatch) => stopwatch.stop(counter),
            }
        }
    }

    /// The RDP's registers are left just past the step's last word, which microcode may run again.
    fn draw(&mut self, words: &[u64]) {
        self.rsp.rdp.extend(words);
        let last = words.last().copied().unwrap_or_default();
        self.own_memory[..8].copy_from_slice(&last.to_be_bytes());
        self.rsp.leave_rdp_at(OWN_MEMORY + 8);
    }

    fn dispatch(&mut self, commands: &[RspCommand], lent: &AddressSpace) -> Result<(), Fault> {
        let list = Vec::from_iter(commands.iter().flat_map(|command| self.entry(command)));
        let list_start = self.own_memory.len();
        self.own_memory
            .extend(list.iter().flat_map(|word| word.to_be_bytes()));
        *self.variable("DISPATCH_NEXT") = (OWN_MEMORY + list_start as u32).to_be_bytes();
        *self.variable("DISPATCH_LEFT") = (commands.len() as u32).to_be_bytes();
        self.rsp.start(0);
        let own = &mut self.own_memory;
        self.rsp.run(&mut JobMemory { own, lent })?;
        self.own_memory.truncate(list_start);
        match u32::from_be_bytes(*self.variable("DISPATCH_FAULT")) {
            0 => Ok(()),
            fault => Err(Fault::in_file(
                "RSP",
                format!("assertion {:#x} failed", fault >> 16),
            )),
        }
    }

    fn variable(&mut self, name: &str) -> &mut [u8; 4] {
        let bytes = &mut self.rsp.dmem()[self.dispatcher.symbols[name] as usize..];
        bytes
            .first_chunk_mut()
            .expect("the dispatcher's variables are in DMEM")
    }

    /// A list entry, as `rsp_queue.inc` lays it out from `DISPATCH_TEXT` on.
    fn entry(&mut self, command: &RspCommand) -> Vec<u32> {
        let overlay = command.overlay;
        let (text, data) = (&overlay.text.0, &overlay.data.0);
        let known = self
            .overlays
            .iter()
            .find(|known| std::ptr::eq(known.0, overlay));
        let address = known.map(|known| known.1).unwrap_or_else(|| {
            let address = OWN_MEMORY + self.own_memory.len() as u32;
            self.own_memory.extend(text.iter().chain(data));
            self.overlays.push((overlay, address));
            address
        });
        let entry_point = overlay.commands[usize::from(command.index)].offset;
        let mut words = command.padded_words;
        words[0] |= u32::from(command.index) << 24;
        let head = [
            address,
            (text.len() << 16 | data.len()) as u32,
            address + text.len() as u32,
            u32::from(entry_point) << 16 | size_of_val(command.words()) as u32,
        ];
        [&head[..], &words].concat()
    }
}

impl Backend for Queue {
    fn submit(&mut self, job: Job<'_>) -> Fence {
        job.launch(|commands| {
            self.run(&commands);
            Fence::DONE
        })
    }
}

/// All that a job's microcode may reach.
struct JobMemory<'a> {
    own: &'a mut Vec<u8>,
    lent: &'a AddressSpace,
}

impl Rdram for JobMemory<'_> {
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> bool {
        if let Some(offset) = address.checked_sub(OWN_MEMORY) {
            return self.own.read(offset, bytes);
        }
        let row = self.lent.resolve(address, bytes.len());
        // SAFETY: the job keeps what it was lent alive, and from the CPU, until `submit` returns.
        row.map(|row| bytes.copy_from_slice(unsafe { row.as_ref() }))
            .is_some()
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> bool {
        let row = self.lent.resolve(address, bytes.len());
        // SAFETY: as above; and whoever recorded the command promised that it writes only buffers.
        row.map(|mut row| unsafe { row.as_mut() }.copy_from_slice(bytes))
            .is_some()
    }
}
