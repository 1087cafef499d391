//! Trace files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use flate2::bufread::MultiGzDecoder;
use sst1::trace::Header;

const GZIP_MAGIC: u8 = 0x1F;

/// The bytes of a trace, plain or gzip.
///
/// Reads no more than its header promises, and one byte to tell whether it goes on.
pub fn read_trace(path: &Path) -> Result<Vec<u8>> {
    read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut file = BufReader::new(File::open(path)?);
    if file.fill_buf()?.first() != Some(&GZIP_MAGIC) {
        return read_plain(file);
    }
    read_plain(MultiGzDecoder::new(file)).map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) => anyhow!("the gzip file is cut off or damaged ({cause}): copy it again"),
        None => error,
    })
}

fn read_plain(mut source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .by_ref()
        .take(Header::BYTES as u64)
        .read_to_end(&mut bytes)?;
    let rest = Header::parse(&bytes)?.trace_bytes() - Header::BYTES;
    source.take(rest as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
