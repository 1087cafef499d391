//! The recorder: images, scissor and colours.
//!
//! Changing the RDP's state costs a sync, so the recorder keeps two copies of it: what the caller
//! has asked for, and the commands that the RDP was last sent. A primitive first calls
//! [`Rdpq::prepare`], which sends whatever differs. So that even this comparison is rare,
//! `prepared` remembers which kind of primitive the RDP is ready for, until a setting changes.

use rcp::{Depth16, Job, Rect, Rgba32, Source, Target};

use crate::command::{self, modes, op, word};
use crate::float::{fixed, sanitize};
use crate::format::Format;
use crate::mode::Mode;
use crate::rectangle::Area;
use crate::stamp::Stamp;
use crate::stream::Stream;
use crate::target::{ColorPixel, Image};
use crate::tmem::Tmem;

/// The RDP's depths have 15 whole bits.
pub(crate) const FARTHEST: f32 = 32767.0;

/// A kind of primitive, as bit flags. The RDP needs different mode bits for each: for the source of
/// its depth, for perspective and for a palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Primitive(u8);

impl Primitive {
    /// Rectangles and blits: one depth and no perspective.
    pub const FLAT: Self = Self(0);
    pub const TRIANGLE: Self = Self(1);
    /// No primitive has this value, so the next one of any kind checks the state.
    pub const NONE: Self = Self(4);
    const INDEXED: u8 = 2;
    /// TMEM and the [`Stamp`] are ready too. A change of mode or texture clears this flag.
    const STAMPING: u8 = 8;

    #[inline]
    pub fn is_stamping(self) -> bool {
        self.0 & Self::STAMPING != 0
    }

    #[inline]
    pub fn stamping(self, on: bool) -> Self {
        Self(self.0 & !Self::STAMPING | (u8::from(on) * Self::STAMPING))
    }

    #[inline]
    pub fn sampling(self, format: Format) -> Self {
        Self(self.0 | (u8::from(format.palette_len() != 0) * Self::INDEXED))
    }

    fn mode_bits(self, mode: &Mode) -> u64 {
        let shape = match (self.0 & Self::TRIANGLE.0 != 0, mode.perspective) {
            (false, _) => modes::PRIMITIVE_DEPTH,
            (true, true) => modes::PERSPECTIVE,
            (true, false) => 0,
        };
        shape | (u64::from(self.0 & Self::INDEXED != 0) * modes::PALETTE)
    }
}

/// The last command of each kind; 0 before the first.
#[derive(Default)]
struct Sent {
    modes: u64,
    combiner: u64,
    scissor: u64,
    fill: u64,
    fog: u64,
    blend: u64,
    env: u64,
    prim: u32,
    depth: u32,
}

/// Records drawing into a job. Drop it to go on with the job, and attach again afterwards.
pub struct Rdpq<'j, 'a> {
    pub(crate) stream: Stream<'j, 'a>,
    pub(crate) color_image: Image,
    pub(crate) depth_image: Option<Image>,
    /// Which of the compare and update bits the depth image permits.
    pub(crate) depth_allowed: u64,
    pub(crate) scissor: Area,
    pub(crate) mode: Mode,
    /// The kind of primitive that the RDP's mode, combiner and scissor are ready for.
    pub(crate) prepared: Primitive,
    pub(crate) tmem: Tmem<'a>,
    pub(crate) stamp: Stamp,
    sent: Sent,
}

impl<'j, 'a> Rdpq<'j, 'a> {
    /// Starts drawing into `target` in the standard mode, with a white primitive colour and all
    /// other colours and the primitive depth at zero.
    ///
    /// # Panics
    /// If [`check_target`](crate::check_target) refuses `target`.
    #[track_caller]
    pub fn attach<P: ColorPixel>(job: &'j mut Job<'a>, target: impl Into<Target<'a, P>>) -> Self {
        let mut stream = Stream::new(job);
        let image = Image::lend(&mut stream, target.into().source(), P::FORMAT);
        Self::start(stream, image)
    }

    fn start(stream: Stream<'j, 'a>, image: Image) -> Self {
        let mut rdpq = Self {
            stream,
            color_image: image,
            depth_image: None,
            depth_allowed: 0,
            scissor: image.bounds.into(),
            mode: Mode::STANDARD,
            prepared: Primitive::NONE,
            tmem: Tmem::default(),
            stamp: Stamp::default(),
            sent: Sent::default(),
        };
        rdpq.use_color_image(image);
        rdpq.stream.push(&[word(op::SET_PRIM_DEPTH, 0, 0)]);
        rdpq.set_prim_color(Rgba32::WHITE);
        rdpq.set_env_color(Rgba32::default());
        rdpq.set_fog_color(Rgba32::default());
        rdpq.set_blend_color(Rgba32::default());
        rdpq
    }

    /// Goes on in another target. The scissor becomes all of it, and depth is switched off.
    ///
    /// # Panics
    /// If [`check_target`](crate::check_target) refuses `target`.
    #[track_caller]
    pub fn set_color_image<P: ColorPixel>(&mut self, target: impl Into<Target<'a, P>>) {
        let image = Image::lend(&mut self.stream, target.into().source(), P::FORMAT);
        self.use_color_image(image);
    }

    fn use_color_image(&mut self, image: Image) {
        self.color_image = image;
        self.depth_image = None;
        self.allow_depth(0);
        self.set_scissor(image.bounds);
        self.send_color_image(image);
        // The last target may be a texture that TMEM has an older copy of.
        self.tmem.forget();
    }

    pub(crate) fn send_color_image(&mut self, image: Image) {
        self.stream.change_pipe(image.command());
        self.sent.scissor = 0;
        self.prepared = Primitive::NONE;
    }

    /// Sets the depth image for [`Rdpq::mode_zbuf`].
    ///
    /// # Panics
    /// If [`check_target`](crate::check_target) refuses it, or it lacks the colour image's size
    /// and stride: the RDP has one set for both.
    #[track_caller]
    pub fn set_z_image(&mut self, depth: impl Into<Target<'a, Depth16>>) {
        self.use_depth_image(
            depth.into().source(),
            modes::DEPTH_COMPARE | modes::DEPTH_UPDATE,
        );
    }

    /// [`Rdpq::set_z_image`] for depths that are only compared with. Updating is switched off.
    #[track_caller]
    pub fn set_z_source(&mut self, depth: impl Into<Source<'a, Depth16>>) {
        self.use_depth_image(depth.into(), modes::DEPTH_COMPARE);
    }

    #[track_caller]
    fn use_depth_image(&mut self, depth: Source<'a, Depth16>, allowed: u64) {
        let image = Image::lend(&mut self.stream, depth, Format::Rgba16);
        let shape = |image: Image| (image.bounds.width, image.bounds.height, image.stride);
        assert!(
            shape(image) == shape(self.color_image),
            "the depth image's width, height and stride are {:?}: give it the colour image's, {:?}",
            shape(image),
            shape(self.color_image),
        );
        self.depth_image = Some(image);
        self.allow_depth(allowed);
        let command = word(op::SET_Z_IMAGE, 0, image.address.bits());
        self.stream.change_pipe(command);
    }

    fn allow_depth(&mut self, allowed: u64) {
        self.depth_allowed = allowed;
        self.mode.depth &= allowed;
        self.prepared = Primitive::NONE;
    }

    /// Limits all drawing to the part of `area` that is inside the target.
    pub fn set_scissor(&mut self, area: Rect) {
        self.scissor = Area::from(area).within(self.color_image.bounds.into());
        self.prepared = Primitive::NONE;
    }

    /// What drawing is limited to.
    pub fn scissor(&self) -> Rect {
        self.scissor.to_rect()
    }

    /// Makes room for `words` more command words. A rectangle takes 2, a colour 1 and a rotated
    /// sprite 24.
    pub fn reserve(&mut self, words: usize) {
        self.stream.reserve(words);
    }

    /// Sets the combiner's [`Prim`](crate::Input::Prim). It needs no sync, so tint and fade by it.
    #[inline(always)]
    pub fn set_prim_color(&mut self, color: Rgba32) {
        if self.sent.prim != color.bits() {
            self.sent.prim = color.bits();
            self.stream
                .push(&[word(op::SET_PRIM_COLOR, 0, color.bits())]);
        }
    }

    /// Sets the depth of rectangles and blits, from 0 (near) to 1 (far). NaN counts as far.
    #[inline]
    pub fn set_prim_depth(&mut self, depth: f32) {
        let depth = sanitize(depth).unwrap_or(1.0).clamp(0.0, 1.0);
        let bits = fixed(depth * FARTHEST) as u32 & 0xFFFF_0000;
        if self.sent.depth != bits {
            self.sent.depth = bits;
            self.stream.push(&[word(op::SET_PRIM_DEPTH, 0, bits)]);
        }
    }

    /// Sets the combiner's [`Env`](crate::Input::Env).
    pub fn set_env_color(&mut self, color: Rgba32) {
        let command = word(op::SET_ENV_COLOR, 0, color.bits());
        change(&mut self.stream, &mut self.sent.env, command);
    }

    /// Sets the blender's fog colour and fog alpha.
    pub fn set_fog_color(&mut self, color: Rgba32) {
        let command = word(op::SET_FOG_COLOR, 0, color.bits());
        change(&mut self.stream, &mut self.sent.fog, command);
    }

    /// Sets the blender's blend colour. Its alpha belongs to [`Rdpq::mode_alphacompare`].
    pub fn set_blend_color(&mut self, color: Rgba32) {
        let a = self.sent.blend as u8;
        let command = word(op::SET_BLEND_COLOR, 0, Rgba32 { a, ..color }.bits());
        change(&mut self.stream, &mut self.sent.blend, command);
    }

    pub(crate) fn set_alpha_threshold(&mut self, threshold: u8) {
        let command = self.sent.blend & !0xFF | u64::from(threshold);
        change(&mut self.stream, &mut self.sent.blend, command);
    }

    /// Brings the RDP's mode, combiner and scissor up to date for drawing `primitive`.
    #[inline]
    pub(crate) fn prepare(&mut self, primitive: Primitive) {
        if self.prepared.stamping(false) != primitive {
            self.send_mode(primitive);
        }
    }

    #[inline(never)]
    fn send_mode(&mut self, primitive: Primitive) {
        let Self {
            stream, sent, mode, ..
        } = self;
        change(
            stream,
            &mut sent.modes,
            mode.command(primitive.mode_bits(mode)),
        );
        change(stream, &mut sent.combiner, mode.combiner.command);
        self.send_scissor(command::scissor(self.scissor.to_rect()));
        self.prepared = primitive;
    }

    /// Sends the state for filling with `pattern`.
    pub(crate) fn prepare_fill(&mut self, pattern: u32) {
        // No other bit: image read or depth in fill mode hangs the RDP.
        let fill_mode = word(op::SET_OTHER_MODES, 0, 0) | modes::CYCLE_FILL;
        change(&mut self.stream, &mut self.sent.modes, fill_mode);
        let color = word(op::SET_FILL_COLOR, 0, pattern);
        change(&mut self.stream, &mut self.sent.fill, color);
        // Fill mode wants the scissor's left edge on a multiple of 4 and includes its right edge.
        // So it gets the whole target less a quarter pixel, and rectangles come clipped.
        self.send_scissor(command::scissor(self.color_image.bounds) - (1 << 12));
        self.prepared = Primitive::NONE;
    }

    fn send_scissor(&mut self, command: u64) {
        if self.sent.scissor != command {
            self.sent.scissor = command;
            self.stream.push(&[command]);
        }
    }
}

/// Sends `command`, after a sync if one is needed, unless it is the last of its kind that was `sent`.
fn change(stream: &mut Stream, sent: &mut u64, command: u64) {
    if *sent != command {
        *sent = command;
        stream.change_pipe(command);
    }
}
