//! Files for the ROM. This is one test, because it stands in for a build script's process.

use std::fs;

use assets::{Art, Cause, Format, rom};
use rcp::Buffer;
use rdpq::{NotATexture, TextureFile};

#[test]
fn a_build_script_gathers_files_and_names_those_at_fault() {
    let [out, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (out, data) = (out.path(), data.path());
    // SAFETY: no other thread is running.
    unsafe { std::env::set_var("OUT_DIR", out) };
    fs::write(out.join("rom.files"), "left by the last build").unwrap();
    for folder in ["my levels", ".git"] {
        fs::create_dir(data.join(folder)).unwrap();
    }
    for name in ["my levels/é", ".git/HEAD", ".DS_Store"] {
        fs::write(data.join(name), "xyz").unwrap();
    }
    rom::folder(data.join("")).unwrap();
    rom::bytes("empty", &[]).unwrap();
    let expected = "\0\0\0\x0Cmy levels/é\0\0\0\x03xyz\0\0\0\x05empty\0\0\0\0";
    assert_eq!(fs::read_to_string(out.join("rom.files")).unwrap(), expected);

    let cause = |name: &str| rom::bytes(name, &[]).unwrap_err().cause;
    assert!(matches!(cause("empty"), Cause::NameTaken));
    for name in ["", ".symbols", "a=b", "a\nb", &"x".repeat(256)] {
        assert!(matches!(cause(name), Cause::FileName), "{name:?}");
    }
    let missing = data.join("missing");
    for error in [rom::file("a", &missing), rom::folder(&missing)].map(Result::unwrap_err) {
        assert!(error.to_string().contains("missing: cannot read it"));
    }

    let art = Art::from_fn(5, 3, |x, y| [8 * x as u8, 64 * y as u8, 0, 255]);
    for format in Format::ALL {
        let (file, encoded) = (art.to_file("art", format).unwrap(), art.encode(format));
        let load = |bytes| TextureFile::new(Buffer::from_slice(bytes));
        let (loaded, encoded) = (load(&file).unwrap(), encoded.unwrap());
        let texture = loaded.texture();
        assert_eq!((texture.width(), texture.height()), (5, 3));
        assert_eq!((texture.format(), texture.peak()), (format, encoded.peak()));
        assert_eq!(texture.is_opaque(), encoded.is_opaque());
        assert_eq!(texture.storage().texels.len(), encoded.texels.len());
        assert!(file.ends_with(&encoded.texels) && file[16..].starts_with(&encoded.palette));
        for len in 0..file.len() {
            assert_eq!(load(&file[..len]).err(), Some(NotATexture));
        }
    }
}
