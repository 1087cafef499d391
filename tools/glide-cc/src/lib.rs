//! The build script of a Glide program in C: its sources and its files, for the console or the host.
//!
//! ```no_run
//! fn main() -> glide_cc::Result<()> {
//!     glide_cc::folder("data")?;
//!     glide_cc::texture("wall.3df", "art/wall.png", glide_cc::GlideFormat::Rgb565)?;
//!     glide_cc::compiler("c")?.compile("program");
//!     Ok(())
//! }
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::{env, fs};

use anyhow::Context;
pub use anyhow::Result;
pub use assets::{self, GlideFormat};

/// What programs of the time count on, and what makes them draw the same frames everywhere.
const OLD_C: [&str; 11] = [
    "-std=gnu99",
    "-fcommon",
    "-fsigned-char",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-ffp-contract=off",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

/// Names that stand for others: ours, or those of POSIX for those of DOS.
const RENAMED: [(&str, &str); 4] = [
    ("rand", "glide_c_rand"),
    ("srand", "glide_c_srand"),
    ("stricmp", "strcasecmp"),
    ("strnicmp", "strncasecmp"),
];

/// With these, a program would take a path on the host that it cannot take on the console.
const HOST_MACROS: [&str; 6] = [
    "__linux__",
    "__linux",
    "linux",
    "__unix__",
    "__unix",
    "unix",
];

/// The same machine as the target `n64` of the `glow64` command.
const CONSOLE: [&str; 13] = [
    "--target=mips64-unknown-elf",
    "-march=mips3",
    "-mabi=n32",
    "-mno-abicalls",
    "-fno-pic",
    "-G0",
    "-mfix4300",
    "-mno-check-zero-division",
    "-nostdlibinc",
    "-fno-math-errno",
    "-ffunction-sections",
    "-fdata-sections",
    "-O2",
];

/// The last clang whose register allocator is known to keep a sign extension (llvm-project issue
/// 213419). Later ones get the allocator of unoptimised builds, which never had the fault.
const LAST_SOUND_CLANG: u32 = 14;

fn is_for_console() -> bool {
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "mips64")
}

/// A compiler that has been given each `.c` file in `folder`, and finds `glide.h`. Add what else the
/// program needs, and then call `compile`. Cargo runs the script again when the folder changes.
pub fn compiler(folder: impl AsRef<Path>) -> Result<cc::Build> {
    let folder = folder.as_ref();
    let include = env::var_os("DEP_GLIDE_C_INCLUDE")
        .map(PathBuf::from)
        .context("glide.h is not to be found: add glow64-glide-c to [dependencies]")?;
    let unreadable = || format!("cannot read the C sources in {}", folder.display());
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        sources.push(entry.with_context(unreadable)?.path());
    }
    sources.retain(|path| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("c"))
    });
    sources.sort();
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rerun-if-changed={}", include.display());

    let mut build = cc::Build::new();
    // Without `-x c`, a name that ends in `.C` would mean C++.
    build
        .files(sources)
        .include(&include)
        .extra_warnings(false)
        .flags(OLD_C)
        .flag("-xc");
    for (name, meaning) in RENAMED {
        build.define(name, meaning);
    }
    if is_for_console() {
        use_clang(&mut build, &include)?;
    } else {
        build
            .include(include.join("host"))
            .define("fopen", "glide_c_fopen")
            .flags(HOST_MACROS.map(|name| format!("-U{name}")));
    }
    Ok(build)
}

fn use_clang(build: &mut cc::Build, include: &Path) -> Result<()> {
    println!("cargo::rerun-if-env-changed=CLANG");
    let clang = env::var_os("CLANG").unwrap_or("clang".into());
    let version = Command::new(&clang).arg("-dumpversion").output().with_context(|| {
        format!("cannot run {clang:?}, which compiles C for the console: install it, or name it in CLANG")
    })?;
    let major = String::from_utf8_lossy(&version.stdout)
        .split('.')
        .next()
        .map(str::parse::<u32>);
    // `cc` does not know our target. It is told of one that it knows, and adds no flags for that.
    build
        .compiler(clang)
        .target("mips64-unknown-linux-gnuabi64");
    build
        .no_default_flags(true)
        .inherit_rustflags(false)
        .flags(CONSOLE);
    build.flag("-isystem").flag(include.join("libc"));
    if !matches!(major, Some(Ok(..=LAST_SOUND_CLANG))) {
        build.flags(["-mllvm", "-optimize-regalloc=0"]);
    }
    Ok(())
}

/// Lets the program open each file in and below `folder`, by its path from there in any case.
/// Hidden files and folders, whose names start with a dot, are left out.
pub fn folder(folder: impl AsRef<Path>) -> Result<()> {
    assets::rom::read_folder(folder.as_ref(), bytes)
}

/// Gives the program a `.3df` file of the PNG at `path`, with all its mipmap levels.
pub fn texture(name: &str, path: impl AsRef<Path>, format: GlideFormat) -> Result<()> {
    bytes(name, &assets::Art::open(path)?.to_3df(name, format)?)
}

/// Gives the program a file that the build script has made.
pub fn bytes(name: &str, contents: &[u8]) -> Result<()> {
    // DOS and Windows ignore case, so a program's names need not have that of its files.
    let name = name.to_ascii_lowercase();
    // On the host too, since this checks the name.
    assets::rom::bytes(&name, contents)?;
    if !is_for_console() {
        let path = host_folder()?.join(name.trim_start_matches('/'));
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// What stands for the ROM on the host. `cargo run` passes the variable on to the program.
fn host_folder() -> Result<PathBuf> {
    static EMPTIED: Once = Once::new();
    let folder = Path::new(&env::var_os("OUT_DIR").context("OUT_DIR is not set")?).join("files");
    EMPTIED.call_once(|| {
        // The first run of the script has nothing to remove.
        _ = fs::remove_dir_all(&folder);
        println!("cargo::rustc-env=GLIDE_FILES={}", folder.display());
    });
    Ok(folder)
}
