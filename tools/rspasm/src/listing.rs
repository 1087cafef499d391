//! An [`Image`] as text.

use crate::{Error, Image, Label, Result, isa};

impl Image {
    /// The memory used, then each instruction with its address and word: those of the segments
    /// named, or with no names, all of them.
    pub fn listing(&self, segments: &[String]) -> Result<String> {
        let names = Vec::from_iter(self.segments.iter().map(|segment| segment.name.as_str()));
        if let Some(name) = segments.iter().find(|name| !names.contains(&name.as_str())) {
            let message = format!("has no `{name}`; it has {}", names.join(", "));
            return Err(Error::in_file(&self.name, message));
        }
        let mut text = format!(
            "# {} bytes of IMEM, {} of DMEM\n",
            self.imem_bytes, self.dmem_bytes
        );
        if segments.is_empty() {
            text += &list(self.text_offset, &self.text, &self.labels);
        }
        for segment in &self.segments {
            if segments.is_empty() || segments.contains(&segment.name) {
                text += &list(segment.offset, &segment.text, &segment.labels);
            }
        }
        Ok(text)
    }
}

fn list(offset: u16, code: &[u8], labels: &[Label]) -> String {
    let mut text = String::new();
    for (address, word) in isa::words(offset, code) {
        for label in labels
            .iter()
            .filter(|label| u32::from(label.offset) == address)
        {
            text += &format!("# {}:\n", label.name);
        }
        text += &format!(
            "{address:03x} {word:08x}  {}\n",
            isa::disassemble(word, address)
        );
    }
    text
}
