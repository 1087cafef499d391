//! An assembler for the RSP microcode that RSPL emits, for use in build scripts.
//!
//! ```no_run
//! // build.rs
//! rspasm::Assembler::open("rsp_blur.S")?.overlay()?.write("blur")?;
//! // lib.rs
//! // static BLUR: rcp::Overlay = include!(concat!(env!("OUT_DIR"), "/blur.rs"));
//! # Ok::<(), rspasm::Error>(())
//! ```
//!
//! It gives the instructions that GNU as gives with libdragon's headers, and has headers of its own
//! under the same names: `rsp.inc`, `rsp_dma.inc` and `rsp_queue.inc`.
//!
//! [`Kernels`] links and schedules families of kernels. With the `model` feature, the module of that
//! name runs microcode on the host. All three read the instruction set from [`isa`].

mod directive;
mod encode;
mod error;
mod expression;
mod image;
pub mod isa;
mod kernels;
mod layout;
mod listing;
#[cfg(feature = "model")]
pub mod model;
mod pass;
mod preprocess;
mod rust;
pub mod stamp;
mod text;

use std::path::{Path, PathBuf};

pub use error::{Error, Result};
pub use image::{Command, Image, Kind, Label, OVERLAY_DMEM_BYTES, OVERLAY_IMEM_BYTES, Segment};
pub use kernels::Kernels;

/// A source and the options to assemble it with.
#[derive(Clone, Debug)]
pub struct Assembler {
    path: PathBuf,
    source: String,
    on_disk: bool,
    defines: Vec<(String, String)>,
    slots: Vec<Vec<String>>,
}

impl Assembler {
    /// Reads a `.S` file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let source = text::read(path.as_ref())?;
        Ok(Self {
            on_disk: true,
            ..Self::from_source(path, source)
        })
    }

    /// Takes source text. `path` names it in errors, and includes are looked up beside it.
    pub fn from_source(path: impl AsRef<Path>, source: impl Into<String>) -> Self {
        Self {
            path: path.as_ref().into(),
            source: source.into(),
            on_disk: false,
            defines: Vec::new(),
            slots: Vec::new(),
        }
    }

    /// Acts as `#define name value` before the first line.
    #[must_use]
    pub fn define(mut self, name: &str, value: impl ToString) -> Self {
        self.defines.push((name.into(), value.to_string()));
        self
    }

    /// Makes each label the start of a code [`Segment`], all of them at one IMEM address.
    ///
    /// A segment runs up to the next segment's label, so the resident code comes first in the
    /// source. The first slot follows the resident code; each further one follows the longest
    /// segment of the slot before.
    #[must_use]
    pub fn slot(mut self, labels: &[impl AsRef<str>]) -> Self {
        self.slots
            .push(labels.iter().map(|label| label.as_ref().into()).collect());
        self
    }

    /// Assembles an overlay for the [`dispatcher`]. The source includes `rsp_queue.inc`.
    pub fn overlay(&self) -> Result<Image> {
        self.assemble(Kind::Overlay)
    }

    /// Assembles a program that owns all of IMEM and DMEM and starts at its first instruction.
    pub fn program(&self) -> Result<Image> {
        self.assemble(Kind::Program)
    }

    fn assemble(&self, kind: Kind) -> Result<Image> {
        let file = self.path.display().to_string();
        let mut preprocessor = preprocess::Preprocessor::default();
        let (imem, dmem) = Kind::Overlay.reserved();
        preprocessor.define("RSPASM_OVERLAY_IMEM", &imem.to_string());
        preprocessor.define("RSPASM_OVERLAY_DMEM", &dmem.to_string());
        for (name, value) in &self.defines {
            preprocessor.define(name, value);
        }
        preprocessor.run(&self.path, &self.source)?;

        let settings = pass::Settings {
            overlay: kind == Kind::Overlay,
            slots: &self.slots,
        };
        let (layout, commands) = pass::assemble(&file, &preprocessor.lines, &settings)?;
        if let Some(label) = self
            .slots
            .iter()
            .flatten()
            .find(|label| !layout.symbols.contains_key(*label))
        {
            return Err(Error::in_file(
                file,
                format!("has no label `{label}` to start a segment"),
            ));
        }
        let name = self
            .path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        let mut image = Image::link(name, kind, layout, commands)
            .map_err(|message| Error::in_file(file, message))?;
        image.sources = self
            .on_disk
            .then(|| self.path.clone())
            .into_iter()
            .chain(preprocessor.included)
            .collect();
        Ok(image)
    }
}

/// The resident program that loads overlays and runs lists of their commands.
pub fn dispatcher() -> Image {
    let source = Assembler::from_source("dispatcher", "#include <rsp_queue.inc>");
    source.program().expect("the built-in dispatcher assembles")
}
