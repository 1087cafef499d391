//! The stamp that ties a generated `.S` to its `.rspl`.
//!
//! It is the first line of the `.S`, and holds one checksum of the RSPL source, with the files that
//! it `#include`s, and one of the assembly below it. Line endings do not count.

use std::path::{Path, PathBuf};

use crate::{Error, Result, text};

const PREFIX: &str = "## rspasm stamp:";

/// Stamps `assembly`, freshly generated from `source`, replacing any earlier stamp.
pub fn write(source: impl AsRef<Path>, assembly: impl AsRef<Path>) -> Result<()> {
    let assembly = assembly.as_ref();
    let text = text::read(assembly)?;
    let body = split(&text).1;
    let stamped = format!(
        "{PREFIX} {} {}\n{body}",
        source_mark(source.as_ref())?,
        assembly_mark(body)
    );
    std::fs::write(assembly, stamped).map_err(|error| Error::in_file(assembly.display(), error))
}

/// Fails unless both files are as they were when `assembly` was stamped.
pub fn check(source: impl AsRef<Path>, assembly: impl AsRef<Path>) -> Result<()> {
    let (source, assembly) = (source.as_ref(), assembly.as_ref());
    let text = text::read(assembly)?;
    let problem = match split(&text) {
        (None, _) => "has no stamp",
        (Some(stamp), _) if !stamp.contains(&source_mark(source)?) => "is out of date",
        (Some(stamp), body) if !stamp.contains(&assembly_mark(body)) => {
            "was edited after it was generated"
        }
        _ => return Ok(()),
    };
    let remedy = format!(
        "{problem}; compile {} with RSPL again and stamp the result",
        source.display()
    );
    Err(Error::in_file(assembly.display(), remedy))
}

fn split(text: &str) -> (Option<&str>, &str) {
    let stamped = text
        .strip_prefix(PREFIX)
        .and_then(|rest| rest.split_once('\n'));
    stamped.map_or((None, text), |(stamp, body)| (Some(stamp), body))
}

fn assembly_mark(body: &str) -> String {
    format!(
        "assembly={:08x}",
        crc32fast::hash(body.trim_end().as_bytes())
    )
}

fn source_mark(source: &Path) -> Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    let mut files: Vec<PathBuf> = vec![source.into()];
    let mut next = 0;
    while let Some(file) = files.get(next) {
        let text = text::read(file)?;
        hasher.update(text.as_bytes());
        // RSPL looks every include up from the main file's folder.
        let names = text
            .lines()
            .filter_map(|line| line.trim().strip_prefix("#include")?.split('"').nth(1));
        for included in names.map(|name| source.with_file_name("").join(name)) {
            if !files.contains(&included) {
                files.push(included);
            }
        }
        next += 1;
    }
    Ok(format!("source={:08x}", hasher.finalize()))
}
