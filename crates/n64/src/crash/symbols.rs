//! The names of the program's functions, which `glow64 pack` leaves in a file of the ROM.
//!
//! For each function the file has its address and size as big-endian words, and then its name
//! behind a byte of length.

use core::fmt;

use crate::File;

const FILE_NAME: &str = ".symbols";
const HEAD_BYTES: usize = 9;

/// Shows the name of the function that holds an address.
pub(super) struct Function(pub u32);

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = [0; u8::MAX as usize];
        f.write_str(self.name(&mut buffer).unwrap_or("no known function"))
    }
}

impl Function {
    fn name<'a>(&self, buffer: &'a mut [u8]) -> Option<&'a str> {
        let file = File::find(FILE_NAME)?;
        let (mut offset, mut head) = (0, [0; HEAD_BYTES]);
        while file.read_at(offset, &mut head) == HEAD_BYTES {
            let word = |index: usize| u32::from_be_bytes(head.as_chunks().0[index]);
            let name_len = usize::from(head[8]);
            offset += HEAD_BYTES;
            if self.0.wrapping_sub(word(0)) < word(1) {
                let name = &mut buffer[..name_len];
                file.read_at(offset, name);
                return str::from_utf8(name).ok();
            }
            offset += name_len;
        }
        None
    }
}
