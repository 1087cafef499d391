//! Child processes that never outlive their owner.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use signal_hook::{consts, flag, low_level};

/// A ROM that never ends its line must not fill the host's memory.
const LINE_LIMIT: u64 = 1 << 20;
const GRACE: Duration = Duration::from_secs(2);

/// A line from a child.
pub enum Line {
    Stdout(String),
    Stderr(String),
}

/// A child whose output arrives line by line. Dropping it ends it.
pub struct Process {
    child: Child,
    lines: Receiver<Line>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        #[cfg(target_os = "linux")]
        linux::tie_to_this_thread(command);
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let (sender, lines) = mpsc::channel();
        forward(child.stdout.take(), Line::Stdout, sender.clone());
        forward(child.stderr.take(), Line::Stderr, sender);
        Ok(Self { child, lines })
    }

    /// The next line; `Disconnected` once the child has closed its output.
    pub fn next_line(&self, timeout: Duration) -> Result<Line, RecvTimeoutError> {
        self.lines.recv_timeout(timeout)
    }

    /// The processor time that the child has used, on Linux.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        // After the name in brackets: `utime` and `stime`, in hundredths of a second.
        let times = stat.rsplit(") ").next()?.split(' ').skip(11).take(2);
        let ticks: u64 = times.filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(10 * ticks))
    }

    pub fn wait(&mut self) -> Result<ExitStatus> {
        Ok(self.child.wait()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        #[cfg(target_os = "linux")]
        linux::terminate(&mut self.child, GRACE);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, kind: fn(String) -> Line, to: Sender<Line>) {
    let mut pipe = BufReader::new(pipe.expect("the output is piped"));
    thread::spawn(move || {
        let mut bytes = Vec::new();
        while let Ok(1..) = pipe.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut bytes) {
            _ = to.send(kind(String::from_utf8_lossy(&bytes).trim_end().into()));
            bytes.clear();
        }
    });
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::time::{Duration, Instant};

    /// Has the kernel end the child even if we are killed outright.
    pub fn tie_to_this_thread(command: &mut Command) {
        let request = || {
            // SAFETY: `prctl` is given no pointer.
            unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM) };
            Ok(())
        };
        // SAFETY: the closure makes one system call, which is allowed between fork and exec.
        unsafe { command.pre_exec(request) };
    }

    pub fn terminate(child: &mut Child, grace: Duration) {
        if !matches!(child.try_wait(), Ok(None)) {
            return;
        }
        // SAFETY: the child has not been reaped, so the id is still its own.
        unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGTERM) };
        let start = Instant::now();
        while matches!(child.try_wait(), Ok(None)) && start.elapsed() < grace {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// Holds back Ctrl-C and termination while there are children and temporary files to clear away.
///
/// When the last one is dropped, a signal that came meanwhile takes its usual effect.
pub struct SignalGuard(());

struct Signals {
    guards: Mutex<usize>,
    unguarded: Arc<AtomicBool>,
    pending: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        guards: Mutex::new(0),
        unguarded: Arc::new(AtomicBool::new(true)),
        pending: Arc::default(),
    };
    for signal in [consts::SIGINT, consts::SIGTERM] {
        flag::register_conditional_default(signal, signals.unguarded.clone())
            .and(flag::register_usize(
                signal,
                signals.pending.clone(),
                signal as usize,
            ))
            .expect("these signals can be caught");
    }
    signals
});

impl SignalGuard {
    pub fn new() -> Self {
        let mut guards = SIGNALS.guards.lock().expect("no holder panics");
        *guards += 1;
        SIGNALS.unguarded.store(false, SeqCst);
        Self(())
    }

    /// Fails once a signal has come, so that the caller unwinds.
    pub fn check(&self) -> Result<()> {
        ensure!(SIGNALS.pending.load(SeqCst) == 0, "interrupted");
        Ok(())
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        let mut guards = SIGNALS.guards.lock().expect("no holder panics");
        *guards -= 1;
        if *guards == 0 {
            SIGNALS.unguarded.store(true, SeqCst);
            if let signal @ 1.. = SIGNALS.pending.load(SeqCst) {
                _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}
