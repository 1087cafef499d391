//! Runs bindgen over the installed headers, and libdragon's GCC over the thunks.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use bindgen::callbacks::{ItemInfo, ParseCallbacks};

use crate::{folder, thunks};

/// The headers whose contents are bound. Older libdragons have `controller.h` and no `joypad.h`.
const MODULES: &str = "display|surface|sprite|rdpq[a-z_]*|rspq|rsp|joypad|controller|timer|debug\
                       |graphics|n64sys|interrupt|dragonfs";

/// As `n64.mk` compiles a game.
const GCC_FLAGS: &str = "-march=vr4300 -mtune=vr4300 -O2 -g -DN64 -falign-functions=32 \
                         -ffunction-sections -fdata-sections -ffast-math -ftrapping-math \
                         -fno-associative-math -Wno-deprecated-declarations";

pub fn run(install: &Path) {
    let toolchain = folder("N64_GCCPREFIX").unwrap_or(install.into());
    let gcc = toolchain.join("bin/mips64-elf-gcc");
    let Ok(builtin) = Command::new(&gcc).arg("-print-file-name=include").output() else {
        let gcc = gcc.display();
        println!(
            "cargo::error=cannot run {gcc}: install libdragon's toolchain, or set N64_GCCPREFIX"
        );
        return;
    };
    let includes = [
        install.join("mips64-elf/include"),
        toolchain.join("mips64-elf/include"),
    ];
    let builtin = PathBuf::from(String::from_utf8_lossy(&builtin.stdout).trim());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let headers = headers(&includes[0]);
    if includes[0].join("joypad.h").exists() {
        println!("cargo::rustc-cfg=has_joypad");
    }

    let declarations = match declarations(&headers, [&builtin, &includes[0], &includes[1]], &out) {
        Ok(declarations) => declarations,
        Err(error) => {
            let error = error.to_string().replace('\n', " ");
            println!("cargo::error=bindgen cannot read the headers: {error}");
            return;
        }
    };
    let halves = thunks::split(&declarations.to_string());
    // rust.mk finds the object by this name.
    let source = out.join("libdragon_thunks.c");
    fs::write(&source, halves.c).expect("OUT_DIR is writable");
    fs::write(out.join("bindings.rs"), halves.rust).expect("OUT_DIR is writable");

    println!("cargo::rerun-if-changed=c");
    let mut build = cc::Build::new();
    build
        .compiler(gcc)
        .archiver(toolchain.join("bin/mips64-elf-ar"))
        .no_default_flags(true)
        .warnings(false)
        .flags(GCC_FLAGS.split_whitespace())
        .include(&includes[0]);
    let trampolines = build
        .clone()
        .file("c/trampolines.S")
        .compile_intermediates();
    for header in &headers {
        build.flag("-include").flag(header);
    }
    build.file(source).objects(trampolines).compile("thunks");
}

/// Ours, then the game's own from `RUST_HEADERS`, where a bare name is one of libdragon's.
fn headers(libdragon: &Path) -> Vec<PathBuf> {
    let ours = env::current_dir().expect("the crate's folder exists");
    println!("cargo::rerun-if-env-changed=RUST_HEADERS");
    let theirs = env::var("RUST_HEADERS").unwrap_or_default();
    let theirs = theirs.split_whitespace().map(|name| libdragon.join(name));
    [ours.join("c/bindings.h")]
        .into_iter()
        .chain(theirs)
        .collect()
}

fn declarations(
    headers: &[PathBuf],
    includes: [&Path; 3],
    out: &Path,
) -> Result<bindgen::Bindings, bindgen::BindgenError> {
    let names = headers.iter().filter_map(|path| path.file_stem()?.to_str());
    let names = names.collect::<Vec<_>>().join("|");
    bindgen::builder()
        .headers(headers.iter().map(|path| path.to_string_lossy()))
        // o32 lays data out as o64 does; only calls differ.
        .clang_args(["--target=mips-unknown-elf", "-march=mips2", "-DN64", "-w"])
        .clang_arg("-nostdinc")
        .clang_args(includes.map(|path| format!("-isystem{}", path.display())))
        // bindgen passes over C99 `inline` functions, and over `static` ones unless it wraps them.
        .clang_arg("-Dinline=")
        .wrap_static_fns(true)
        .wrap_static_fns_path(out.join("unused"))
        .allowlist_file(format!(r".*[/\\]({MODULES}|{names})\.h"))
        .allowlist_function("memalign|free")
        .blocklist_function("__.*")
        .use_core()
        .derive_default(true)
        .prepend_enum_name(false)
        .formatter(bindgen::Formatter::None)
        .parse_callbacks(Box::new(MacroNames))
        .parse_callbacks(Box::new(bindgen::CargoCallbacks::new()))
        .generate()
}

/// Gives the constants of `bindings.h` the names of the macros that they stand for.
#[derive(Debug)]
struct MacroNames;

impl ParseCallbacks for MacroNames {
    fn item_name(&self, item: ItemInfo) -> Option<String> {
        item.name.strip_prefix("MACRO_").map(String::from)
    }
}
