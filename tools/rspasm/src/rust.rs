//! An [`Image`] as Rust source, for build scripts.

use std::path::PathBuf;

use crate::{Error, Image, Kind, Result, Segment};

impl Image {
    /// A constant expression of type `rcp::Overlay` or `rcp::Program`.
    pub fn to_rust(&self) -> String {
        let fields = format!(
            "name: {:?}, text: {}, data: {}",
            self.name,
            aligned(&self.text),
            aligned(&self.data)
        );
        if self.kind == Kind::Program {
            return format!("rcp::Program {{ {fields} }}\n");
        }
        let commands = self.commands.iter();
        let commands = commands.map(|command| {
            format!(
                "rcp::EntryPoint {{ offset: {}, words: {} }}, ",
                command.entry,
                command.bytes / 4
            )
        });
        format!(
            "rcp::Overlay {{ {fields}, commands: &[{}] }}\n",
            commands.collect::<String>()
        )
    }

    /// A `u32` constant for each symbol, and a `SEGMENT_<label>` static with each segment's code.
    pub fn symbols_to_rust(&self) -> String {
        let head = "#[allow(dead_code, missing_docs, non_upper_case_globals)]\npub";
        let symbols = self
            .symbols
            .iter()
            .filter(|(name, _)| !name.starts_with("LABEL_"));
        let symbols = symbols
            .map(|(name, &value)| format!("{head} const r#{name}: u32 = {:#x};\n", value as u32));
        let segments = self.segments.iter();
        let segments = segments.map(|code| {
            format!(
                "{head} static SEGMENT_{}: &rcp::Aligned<[u8]> = {};\n",
                code.name,
                code.to_rust()
            )
        });
        symbols.chain(segments).collect()
    }

    /// From a build script, writes [`to_rust`](Self::to_rust) to `$OUT_DIR/<stem>.rs` and
    /// [`symbols_to_rust`](Self::symbols_to_rust) to `$OUT_DIR/<stem>_symbols.rs`, and has cargo
    /// watch the sources.
    pub fn write(&self, stem: &str) -> Result<()> {
        let folder = std::env::var_os("OUT_DIR").map(PathBuf::from);
        let folder = folder.ok_or_else(|| {
            Error::in_file(stem, "OUT_DIR is not set; call this from a build script")
        })?;
        for source in &self.sources {
            println!("cargo::rerun-if-changed={}", source.display());
        }
        for (suffix, text) in [("", self.to_rust()), ("_symbols", self.symbols_to_rust())] {
            let path = folder.join(format!("{stem}{suffix}.rs"));
            std::fs::write(&path, text).map_err(|error| Error::in_file(path.display(), error))?;
        }
        Ok(())
    }
}

impl Segment {
    /// Its code, as a constant expression of type `&rcp::Aligned<[u8]>`.
    pub fn to_rust(&self) -> String {
        aligned(&self.text)
    }
}

fn aligned(bytes: &[u8]) -> String {
    format!("&rcp::Aligned(*b\"{}\")", bytes.escape_ascii())
}
