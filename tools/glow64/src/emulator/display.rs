//! A private X server: the emulator's keyboard and screen in a hidden run.

use std::collections::VecDeque;
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use image::{Rgb, RgbImage};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConfigureWindowAux, ConnectionExt as _, ImageFormat, InputFocus, KEY_PRESS_EVENT,
    KEY_RELEASE_EVENT, Keysym, MapState, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use super::install::Xvfb;
use super::process::{Line, Process};

const START_TIMEOUT: Duration = Duration::from_secs(120);
/// Display numbers start far above those of desktops and ssh.
const FIRST_NUMBER: u32 = 1000;
const NUMBERS_TRIED: usize = 50;
const COMPLAINTS_KEPT: usize = 8;

/// A width and a height in pixels.
pub type Size = (u16, u16);

pub struct Display {
    connection: RustConnection,
    name: String,
    size: Size,
    window: Option<Window>,
    frames: u64,
    _server: Process,
}

impl Display {
    /// Starts a server on a display number that is free.
    pub fn start(xvfb: &Xvfb, size: Size) -> Result<Self> {
        let (server, name) = start_server(xvfb, size)?;
        let (connection, _) = x11rb::connect(Some(&name)).context("cannot reach Xvfb")?;
        connection.damage_query_version(1, 1)?.reply()?;
        Ok(Self {
            connection,
            name,
            size,
            window: None,
            frames: 0,
            _server: server,
        })
    }

    /// Makes `command` open its window here.
    pub fn host(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.name)
            .env("GDK_BACKEND", "x11")
            .env_remove("WAYLAND_DISPLAY");
    }

    /// Catches up with the emulator's window and the frames drawn in it.
    pub fn poll(&mut self) -> Result<()> {
        if self.window.is_none() {
            self.adopt_window()?;
        }
        while let Some(event) = self.connection.poll_for_event()? {
            // A frame may arrive in strips.
            if matches!(event, Event::DamageNotify(damage) if damage.area.y == 0) {
                self.frames += 1;
            }
        }
        Ok(())
    }

    /// How many frames the emulator has shown.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    pub fn set_key(&self, key: Keysym, down: bool) -> Result<()> {
        let setup = self.connection.setup();
        let count = setup.max_keycode - setup.min_keycode + 1;
        let request = self
            .connection
            .get_keyboard_mapping(setup.min_keycode, count)?;
        let map = request.reply()?;
        let index = map.keysyms.iter().position(|&symbol| symbol == key);
        let index = index.with_context(|| format!("Xvfb's keyboard lacks the key {key:#x}"))?;
        let code = setup.min_keycode + (index / usize::from(map.keysyms_per_keycode)) as u8;
        let kind = if down {
            KEY_PRESS_EVENT
        } else {
            KEY_RELEASE_EVENT
        };
        let request = self
            .connection
            .xtest_fake_input(kind, code, CURRENT_TIME, NONE, 0, 0, 0)?;
        Ok(request.check()?)
    }

    pub fn screenshot(&self) -> Result<RgbImage> {
        let (width, height) = self.size;
        let request = (self.connection).get_image(
            ImageFormat::Z_PIXMAP,
            self.root(),
            0,
            0,
            width,
            height,
            !0,
        )?;
        let bytes = request.reply()?.data;
        let (pixels, _) = bytes.as_chunks();
        Ok(RgbImage::from_fn(width.into(), height.into(), |x, y| {
            let word = u32::from_ne_bytes(pixels[(y * u32::from(width) + x) as usize]);
            let [_, red, green, blue] = word.to_be_bytes();
            Rgb([red, green, blue])
        }))
    }

    /// Does a window manager's work: fits the window to the screen and gives it the keyboard.
    fn adopt_window(&mut self) -> Result<()> {
        let x11 = &self.connection;
        let is_shown = |&window: &Window| {
            let attributes = x11.get_window_attributes(window).ok();
            let attributes = attributes.and_then(|request| request.reply().ok());
            attributes.is_some_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        };
        let windows = x11.query_tree(self.root())?.reply()?.children;
        self.window = windows.into_iter().find(is_shown);
        if let Some(window) = self.window {
            let (width, height) = (u32::from(self.size.0), u32::from(self.size.1));
            let place = ConfigureWindowAux::new().x(0).y(0);
            x11.configure_window(window, &place.width(width).height(height))?;
            x11.set_input_focus(InputFocus::POINTER_ROOT, window, CURRENT_TIME)?;
            x11.damage_create(x11.generate_id()?, window, ReportLevel::RAW_RECTANGLES)?;
            x11.flush()?;
        }
        Ok(())
    }

    fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }
}

/// Gives the server and its display's name.
///
/// On Linux it listens on an abstract socket alone, because `/tmp/.X11-unix` is read-only on WSL2.
/// Clients prefer such a socket to a file, so we must not take the number of a desktop's server.
fn start_server(xvfb: &Xvfb, (width, height): Size) -> Result<(Process, String)> {
    static STARTS: AtomicU32 = AtomicU32::new(0);
    let next =
        || FIRST_NUMBER + (process::id().wrapping_mul(61) + STARTS.fetch_add(1, Relaxed)) % 30_000;
    let has_file = |number: &u32| Path::new(&format!("/tmp/.X11-unix/X{number}")).exists();

    let mut complaints = VecDeque::new();
    for number in std::iter::repeat_with(next)
        .filter(|number| !has_file(number))
        .take(NUMBERS_TRIED)
    {
        let name = format!(":{number}");
        let mut command = xvfb.command()?;
        command
            .arg(&name)
            .args(["-displayfd", "1", "-nolisten", "tcp", "-nocursor"]);
        command.args(["-screen", "0", &format!("{width}x{height}x24")]);
        if cfg!(target_os = "linux") {
            command.args(["-nolisten", "unix"]);
        }
        let server = Process::spawn(&mut command)?;
        complaints.clear();
        while let Ok(line) = server.next_line(START_TIMEOUT) {
            match line {
                // It prints its number when it is ready.
                Line::Stdout(_) => return Ok((server, name)),
                Line::Stderr(line) => complaints.push_back(line),
            }
            complaints.drain(..complaints.len().saturating_sub(COMPLAINTS_KEPT));
        }
        let is_taken = complaints
            .iter()
            .any(|line| line.contains("already running"));
        if !is_taken {
            break;
        }
    }
    bail!("Xvfb did not start:\n{}", Vec::from(complaints).join("\n"))
}
