//! Texture files, and the small helpers that need no card.

use alloc::format;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::ptr::NonNull;
use core::slice;

use glide::{FileHeader, Table, TextureError, TextureFile};

use super::textures::GuNccTable;
use crate::codes::{LAST_LOD, SQUARE, Shape};
use crate::error::{Error, Result, checked, given, items};
use crate::platform;

#[repr(C)]
union TexTable {
    ncc: GuNccTable,
    palette: [u32; 256],
}

#[repr(C)]
struct FileInfo {
    size: [u32; 2],
    shape: Shape,
    table: TexTable,
    data: Option<NonNull<u8>>,
    data_bytes: u32,
}

/// The header, the largest table and 256x256 texels of two bytes with all their levels.
const MAX_FILE_BYTES: usize = 172 << 10;

/// Gives `parse` up to `limit` bytes of the file.
///
/// # Safety
/// Unless it is null, `name` is a string.
unsafe fn read<T>(
    name: *const c_char,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T>,
) -> Result<T> {
    // SAFETY: as the caller promises.
    let name = unsafe { CStr::from_ptr(given("file name", name.as_ref())?) }.to_string_lossy();
    let missing = || Error::Unavailable(format!("there is no file {name:?}: add it in build.rs"));
    let bytes: Vec<u8> = platform::read_file(&name, limit).ok_or_else(missing)?;
    parse(&bytes).map_err(|error| match error {
        Error::Texture(error @ TextureError::File) => {
            Error::Unavailable(format!("{name:?}: {error}"))
        }
        error => error,
    })
}

fn shape(header: &FileHeader) -> Shape {
    let (layout, (width, height)) = (header.layout, header.layout.size(0));
    let largest = LAST_LOD - width.max(height).ilog2() as i32;
    Shape {
        smallest: largest + i32::from(layout.levels()) - 1,
        largest,
        aspect: SQUARE - i32::from(header.aspect_log2),
        format: layout.format() as i32,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gu3dfGetInfo(name: *const c_char, info: Option<&mut FileInfo>) -> i32 {
    checked("gu3dfGetInfo", || {
        let info = given("result", info)?;
        // SAFETY: the program gives a string.
        let header = unsafe {
            read(name, FileHeader::MAX_BYTES, |start| {
                Ok(FileHeader::parse(start)?)
            })
        }?;
        let (layout, (width, height)) = (header.layout, header.layout.size(0));
        (info.size, info.shape) = ([width as u32, height as u32], shape(&header));
        info.data_bytes = layout.data_bytes(0..layout.levels()) as u32;
        Ok(1)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gu3dfLoad(name: *const c_char, info: Option<&mut FileInfo>) -> i32 {
    let load = |bytes: &[u8]| {
        let (info, file) = (given("result", info)?, TextureFile::parse(bytes)?);
        if info.shape != shape(&FileHeader::parse(bytes)?) {
            return Err(Error::Misuse(
                "the header is not this file's: call gu3dfGetInfo first",
            ));
        }
        let data = given("data", info.data)?.as_ptr();
        // SAFETY: the program has made room for the texture that the header describes.
        let data = unsafe { slice::from_raw_parts_mut(data, file.texels().len()) };
        data.copy_from_slice(file.texels());
        if file.layout().format().bytes_log2() == 1 {
            for texel in data.as_chunks_mut().0 {
                *texel = u16::from_be_bytes(*texel).to_ne_bytes();
            }
        }
        match file.table() {
            Some(Table::Palette(entries)) => {
                info.table.palette =
                    core::array::from_fn(|index| u32::from_be_bytes(entries[index]));
            }
            Some(Table::Ncc(table)) => {
                info.table.ncc = GuNccTable {
                    y: table.y,
                    i: table.i,
                    q: table.q,
                    words: table.words(),
                };
            }
            None => {}
        }
        Ok(1)
    };
    // SAFETY: the program gives a string.
    checked("gu3dfLoad", || unsafe { read(name, MAX_FILE_BYTES, load) })
}

#[unsafe(no_mangle)]
extern "C" fn guTexCreateColorMipMap() -> Option<NonNull<u16>> {
    unsafe extern "C" {
        safe fn malloc(bytes: usize) -> *mut core::ffi::c_void;
    }
    const RED: u16 = 0xF800;
    const GREEN: u16 = 0x07E0;
    const BLUE: u16 = 0x001F;
    const COLORS: [u16; 9] = [RED, GREEN, BLUE, !0, 0, RED, GREEN, BLUE, !0];
    let levels = (0..9).map(|level| core::iter::repeat_n(COLORS[level], 65536 >> (2 * level)));
    let count: usize = levels.clone().map(|level| level.len()).sum();
    let texels = NonNull::new(malloc(2 * count))?.cast::<u16>();
    for (index, texel) in levels.flatten().enumerate() {
        // SAFETY: the block holds `count` texels.
        unsafe { texels.add(index).write(texel) };
    }
    Some(texels)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn guEncodeRLE16(
    runs: Option<NonNull<u32>>,
    pixels: *const u16,
    width: u32,
    height: u32,
) -> i32 {
    checked("guEncodeRLE16", || {
        // SAFETY: the program gives as many as it says.
        let pixels = unsafe { items("picture", pixels, width as usize * height as usize) }?;
        let mut count = 0;
        for run in pixels
            .chunk_by(u16::eq)
            .flat_map(|run| run.chunks(u16::MAX.into()))
        {
            if let Some(runs) = runs {
                // SAFETY: the program has made room, having asked how much with a null pointer.
                unsafe {
                    runs.add(count)
                        .write((run.len() as u32) << 16 | u32::from(run[0]))
                };
            }
            count += 1;
        }
        Ok(4 * count as i32)
    })
}

#[unsafe(no_mangle)]
extern "C" fn guEndianSwapBytes(value: u16) -> u16 {
    value.swap_bytes()
}

#[unsafe(no_mangle)]
extern "C" fn guEndianSwapWords(value: u32) -> u32 {
    value.rotate_left(16)
}
