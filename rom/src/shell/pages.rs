//! Screens that are only text: progress, results and errors.

use n64::{Buttons, println};
use rcp::{Backend, Job};

use super::{Arrows, Failure, Hud, Shell, hud};

impl Shell {
    /// Shows a frame of text and panels on a dark ground.
    pub fn show_page(&mut self, draw: impl FnOnce(&mut Hud<'_, '_>)) {
        let frame = self.display.acquire();
        let mut job = Job::new();
        let mut hud = Hud::attach(&mut job, &*frame);
        hud.clear(hud::NIGHT);
        draw(&mut hud);
        self.queue.submit(job);
        frame.show();
    }

    /// Shows what is running and how far along it is, and waits until that is on the screen.
    pub fn show_progress(&mut self, title: &str, name: &str, done: usize, total: usize) {
        self.show_page(|hud| {
            hud.title(title);
            hud.text(hud::LEFT, 100, hud::WHITE, format_args!("{name:.45}"));
            let filled = hud::LEFT + (hud::RIGHT - hud::LEFT) * done as i32 / total as i32;
            hud.panel(
                [hud::LEFT, 114, hud::RIGHT, 122],
                rcp::Rgba32::rgb(40, 48, 88),
            );
            hud.panel([hud::LEFT, 114, filled, 122], hud::BLUE);
            hud.text(
                hud::LEFT,
                127,
                hud::GREY,
                format_args!("{} of {total}", done + 1),
            );
            hud.buttons(&[("Start", "stop")]);
        });
        self.queue.finish();
        self.display.front();
    }

    pub(super) fn show_failure(&mut self, failure: &Failure) {
        let text = alloc::format!("{failure}");
        loop {
            self.show_page(|hud| {
                hud.title("That went wrong");
                for (line, y) in hud::wrap(&text, hud::COLUMNS).zip((44..195).step_by(11)) {
                    hud.text(hud::LEFT, y, hud::WHITE, line);
                }
                hud.buttons(&[("Start", "menu")]);
            });
            if self.start_pressed() {
                return;
            }
        }
    }

    /// Lets Left and Right turn `count` pages, until Start is pressed.
    pub fn leaf_through(&mut self, count: usize, mut draw: impl FnMut(&mut Hud<'_, '_>, usize)) {
        let (mut page, mut arrows) = (0, Arrows::default());
        println!("page 1/{count}");
        loop {
            self.show_page(|hud| draw(hud, page));
            let input = self.pads.read();
            if input.pressed.contains(Buttons::START) {
                return;
            }
            let [right, _] = arrows.steps(input);
            if right != 0 {
                page = (page + 2 * count).wrapping_add_signed(right) % count;
                println!("page {}/{count}", page + 1);
            }
        }
    }
}
