//! A private X server: the emulator's keyboard and screen in a hidden run.

use std::process::Command;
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

use super::process::{Line, Process};

const START_TIMEOUT: Duration = Duration::from_secs(120);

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
    /// Starts `xvfb` on a display number of its own choice, so that many can run at once.
    pub fn start(mut xvfb: Command, size: Size) -> Result<Self> {
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-nocursor",
            "-screen",
            "0",
        ])
        .arg(format!("{}x{}x24", size.0, size.1));
        let server = Process::spawn(&mut xvfb)?;
        let mut complaints = String::new();
        let name = loop {
            match server.next_line(START_TIMEOUT) {
                Ok(Line::Stdout(number)) => break format!(":{number}"),
                Ok(Line::Stderr(line)) => complaints.extend(["\n", &line]),
                Err(_) => bail!("Xvfb did not start:{complaints}"),
            }
        };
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
