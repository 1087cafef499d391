//! One run of an emulator, from its start to the clearing up.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use image::RgbImage;

use super::display::{Display, Size};
use super::process::{Line, Process, SignalGuard};
use super::save::Eeprom;
use super::{Emulator, Ending, Outcome, Run, ares, cen64, has_sound, install};
use crate::log::Log;
use crate::script::{self, Action, BLACK_FRAMES_LIMIT, Input};

pub const FULL_SIZE: Size = (640, 480);
/// Software OpenGL is slower the larger the window, so one that nobody looks at is kept small.
pub const SMALL_SIZE: Size = (160, 120);

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How long the rest of a crash report may take to arrive.
const CRASH_REPORT_TIME: Duration = Duration::from_secs(1);
/// Frames from the ROM's last word until its last picture is surely on the screen.
const SETTLING_FRAMES: u64 = 6;
/// How long to wait for those frames, which never come if the console's video is off.
const SETTLING_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a hidden run may print nothing before it says that it is still going.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(10);
const COMPLAINTS_KEPT: usize = 8;

pub fn run(run: &Run, rom: Vec<u8>) -> Result<Outcome> {
    let program = install::emulator(run.emulator)?;
    let xvfb = if run.window { None } else { install::xvfb()? };

    let signals = SignalGuard::new();
    let folder = tempfile::Builder::new().prefix("glow64-").tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    let mut eeprom = Eeprom::prepare(&rom, run.save.as_deref(), folder.path())?;
    let mut command = match run.emulator {
        Emulator::Ares => ares::command(&program, run, &rom, eeprom.as_ref(), folder.path())?,
        Emulator::Cen64 => cen64::command(&program, run, rom, eeprom.as_ref(), folder.path())?,
    };
    let size = if run.needs_full_picture() {
        FULL_SIZE
    } else {
        SMALL_SIZE
    };
    let display = xvfb.map(|xvfb| Display::start(&xvfb, size)).transpose()?;
    if let Some(display) = &display {
        display.host(&mut command);
    }
    if run.window && !has_sound() {
        // Both emulators give up without a sound device, and keep the console's pace by one.
        command.envs([("SDL_AUDIO_DRIVER", "dummy"), ("ALSOFT_DRIVERS", "null")]);
    }
    let session = Session {
        run,
        signals: &signals,
        emulator: Process::spawn(&mut command)?,
        display,
        eeprom: eeprom.as_mut(),
        log: Log::default(),
        complaints: VecDeque::new(),
        actions: run.script.0.clone(),
        lines_matched: 0,
        wait_start: None,
        next_look: SETTLING_FRAMES,
        has_picture: false,
        last_frame: (0, Duration::ZERO),
        last_output: Instant::now(),
        screenshots: Vec::new(),
    };
    let outcome = session.finish();
    eeprom.map_or(Ok(()), Eeprom::finish)?;
    outcome
}

struct Session<'a> {
    run: &'a Run,
    signals: &'a SignalGuard,
    emulator: Process,
    display: Option<Display>,
    eeprom: Option<&'a mut Eeprom>,
    log: Log,
    /// The emulator's last lines that are not part of the log.
    complaints: VecDeque<String>,
    /// What is left of the script.
    actions: VecDeque<Action>,
    lines_matched: usize,
    /// The frame at which the current wait began.
    wait_start: Option<u64>,
    /// The frame at which to see again whether the screen is still black. The first frames are the
    /// emulator's own window, not the console's picture.
    next_look: u64,
    has_picture: bool,
    /// The count of frames, and the emulator's processor time when it reached that.
    last_frame: (u64, Duration),
    last_output: Instant,
    screenshots: Vec<(String, RgbImage)>,
}

impl Session<'_> {
    fn finish(mut self) -> Result<Outcome> {
        let ending = self.play()?;
        if matches!(ending, Ending::Crash(_)) {
            self.linger(CRASH_REPORT_TIME, |_| false)?;
        }
        let mut screenshot = None;
        if self.run.screenshot && !matches!(ending, Ending::Died(_)) {
            let settled = self.display()?.frames() + SETTLING_FRAMES;
            self.linger(SETTLING_TIMEOUT, |display| display.frames() >= settled)?;
            screenshot = Some(self.display()?.screenshot()?);
        }
        let mut unseen = self.actions.into_iter().filter_map(|action| match action {
            Action::WaitText(text) => Some(text),
            _ => None,
        });
        let mut lines = self.log.lines[self.lines_matched..].iter();
        let awaited = unseen.find(|text| !lines.any(|line| line.contains(text)));
        Ok(Outcome {
            emulator: self.run.emulator,
            awaited,
            ending,
            log: self.log,
            screenshot,
            script_screenshots: self.screenshots,
        })
    }

    fn play(&mut self) -> Result<Ending> {
        let start = Instant::now();
        loop {
            let alive = self.listen()?;
            // In a window, the last screen stays up until the player closes it.
            if !self.run.window || !alive {
                if let Some(text) = &self.log.crash {
                    return Ok(Ending::Crash(text.clone()));
                }
                if let Some(status) = self.log.exit {
                    return Ok(Ending::Exit(status));
                }
            }
            if !alive {
                return self.emulator_ending();
            }
            if self.follow_script()? {
                return Ok(Ending::Quit);
            }
            if let Some(limit) = self.run.timeout.filter(|&limit| start.elapsed() > limit) {
                return Ok(Ending::TimedOut(limit));
            }
            if !self.run.window && self.last_output.elapsed() > PROGRESS_INTERVAL {
                self.show_progress(start.elapsed());
            }
        }
    }

    fn show_progress(&mut self, elapsed: Duration) {
        let frames = self.display.as_ref().map_or(0, Display::frames);
        let state = match self.log.lines.last() {
            Some(line) if !self.run.echo => format!("last: {line}"),
            _ if self.run.needs_picture() && frames > SETTLING_FRAMES => format!("frame {frames}"),
            None if self.run.emulator == Emulator::Ares => "a first run compiles shaders".into(),
            _ => "no news".into(),
        };
        eprintln!(
            "Running in {} for {} s ({state})",
            self.run.emulator,
            elapsed.as_secs()
        );
        self.last_output = Instant::now();
    }

    fn linger(&mut self, limit: Duration, done: impl Fn(&Display) -> bool) -> Result<()> {
        let start = Instant::now();
        while start.elapsed() < limit
            && !self.display.as_ref().is_some_and(&done)
            && self.listen()?
        {}
        Ok(())
    }

    /// Waits a moment for a line, and tells whether the emulator is still there.
    fn listen(&mut self) -> Result<bool> {
        let line = self.emulator.next_line(POLL_INTERVAL);
        self.signals.check()?;
        match line {
            Ok(Line::Stdout(line)) if !is_chatter(&line) => self.record(&line)?,
            Ok(Line::Stdout(line) | Line::Stderr(line)) => {
                self.complaints.push_back(line);
                self.complaints
                    .drain(..self.complaints.len().saturating_sub(COMPLAINTS_KEPT));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(false),
        }
        self.display.as_mut().map_or(Ok(()), Display::poll)?;
        Ok(true)
    }

    fn record(&mut self, line: &str) -> Result<()> {
        let known = self.log.lines.len();
        self.log.push(line);
        if let (Some((index, block)), Some(eeprom)) = (self.log.saved.take(), &mut self.eeprom) {
            eeprom.write(index, block)?;
        }
        if let (true, Some(line)) = (self.run.echo, self.log.lines.get(known)) {
            writeln!(io::stdout(), "{line}").context("cannot print the log")?;
            self.last_output = Instant::now();
        }
        Ok(())
    }

    fn emulator_ending(&mut self) -> Result<Ending> {
        let status = self.emulator.wait()?;
        // ares gives status 0 even after an error.
        let complained = self
            .complaints
            .iter()
            .any(|line| line.starts_with("error:"));
        if self.run.window && status.success() && !complained {
            return Ok(Ending::Quit);
        }
        let last_words = self.log.lines.last().into_iter().chain(&self.complaints);
        let explanation = last_words.fold(status.to_string(), |text, line| text + "\n  " + line);
        Ok(Ending::Died(explanation))
    }

    /// Does every action that need not wait, and tells whether the script has quit.
    fn follow_script(&mut self) -> Result<bool> {
        while let Some(action) = self.actions.pop_front() {
            if action == Action::Quit {
                self.actions.clear();
                return Ok(true);
            }
            if !self.attempt(&action)? {
                self.actions.push_front(action);
                break;
            }
        }
        Ok(false)
    }

    /// Tells whether the action is complete.
    fn attempt(&mut self, action: &Action) -> Result<bool> {
        match action {
            Action::Down(input) => self.set_input(*input, true)?,
            Action::Up(input) => self.set_input(*input, false)?,
            Action::WaitFrames(count) => return self.has_waited(*count),
            Action::Watch(count) => {
                if !self.has_picture && self.look_for_picture()? {
                    self.wait_start = None;
                }
                return self.has_waited(*count);
            }
            Action::WaitText(text) => {
                let mut lines = self.log.lines[self.lines_matched..].iter();
                let found = lines.any(|line| line.contains(text));
                self.lines_matched = self.log.lines.len() - lines.len();
                return Ok(found);
            }
            Action::WaitPicture => {
                if !self.look_for_picture()? {
                    return self.has_waited(BLACK_FRAMES_LIMIT);
                }
                self.wait_start = None;
            }
            Action::Screenshot(name) => {
                let image = self.display()?.screenshot()?;
                self.screenshots.push((name.clone(), image));
            }
            Action::Quit => {}
        }
        Ok(true)
    }

    fn has_waited(&mut self, frames: u64) -> Result<bool> {
        let now = self.display()?.frames();
        let start = *self.wait_start.get_or_insert(now);
        let is_over = now - start + self.frames_not_shown(now) >= frames;
        self.wait_start.take_if(|_| is_over);
        Ok(is_over)
    }

    /// A console whose video is off shows no frames to count. The emulator's processor time then
    /// stands in for them, since unlike wall time it does not grow on a busy machine.
    fn frames_not_shown(&mut self, shown: u64) -> u64 {
        let used = self.emulator.cpu_time().unwrap_or_default();
        if self.last_frame.0 != shown {
            self.last_frame = (shown, used);
        }
        let longest_frame = Duration::from_secs(match self.run.emulator {
            // It may be compiling shaders.
            Emulator::Ares => 30,
            Emulator::Cen64 => 3,
        });
        script::frames(
            used.saturating_sub(self.last_frame.1 + longest_frame)
                .as_secs_f64(),
        )
    }

    fn look_for_picture(&mut self) -> Result<bool> {
        let now = self.display()?.frames();
        if now >= self.next_look {
            self.has_picture = self.display()?.screenshot()?.iter().any(|&level| level > 0);
            self.next_look = now + SETTLING_FRAMES;
        }
        Ok(self.has_picture)
    }

    fn set_input(&mut self, input: Input, down: bool) -> Result<()> {
        if down {
            // Text that was logged before the press must not satisfy a wait that follows it.
            self.lines_matched = self.log.lines.len();
        }
        let key = match self.run.emulator {
            Emulator::Ares => ares::script_key(input).1,
            Emulator::Cen64 => cen64::key(input.button),
        };
        self.display()?.set_key(key, down)
    }

    fn display(&self) -> Result<&Display> {
        let display = self.display.as_ref();
        display.context("scripts and screenshots need Xvfb, which this system does not have")
    }
}

/// Whether the line is one that an emulator prints whatever the ROM does, among the ROM's own.
fn is_chatter(line: &str) -> bool {
    let mut chatter = ares::CHATTER.iter().chain(&cen64::CHATTER);
    chatter.any(|start| line.starts_with(start))
}
