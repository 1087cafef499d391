//! Debian's builds of the emulators, unpacked in the cache folder and run from there.
//!
//! It takes only apt and dpkg, and no root: apt works on lists and archives of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};

use super::Emulator;
use crate::files;

/// The first release with ares 148.
const SUITE: &str = "forky";
const DEFAULT_MIRROR: &str = "http://deb.debian.org/debian";
const KEYRING: &str = "usr/share/keyrings/debian-archive-keyring.gpg";
const PACKAGES: [&str; 7] = [
    "ares",
    "cen64",
    "xvfb",
    "mesa-vulkan-drivers",
    "libvulkan1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
];
const LIBRARIES: &str = "usr/lib/x86_64-linux-gnu";

/// A complete unpacked copy of [`PACKAGES`] and all that they need.
pub struct Tree {
    pub root: PathBuf,
}

impl Tree {
    /// The tree in the cache folder, which the first caller installs while others wait.
    pub fn get() -> Result<Self> {
        let cache = files::cache_dir()?;
        let root = cache.join(format!("debian-{SUITE}"));
        if !root.exists() {
            ensure!(
                cfg!(target_arch = "x86_64") && Path::new("/etc/debian_version").exists(),
                "glow64 does that only on Debian and Ubuntu for x86-64"
            );
            install(&cache, &root)
                .with_context(|| format!("in the cache folder {}", cache.display()))?;
        }
        Ok(Self { root })
    }

    pub fn emulator(&self, emulator: Emulator, on_desktop: bool) -> Result<Command> {
        let mut command = self.command(match emulator {
            Emulator::Ares => "usr/libexec/ares/ares-simd",
            Emulator::Cen64 => "usr/bin/cen64",
        })?;
        if !on_desktop {
            // Hidden runs draw in software, so that every machine gives the same pixels.
            let lavapipe = self.root.join("usr/share/vulkan/icd.d/lvp_icd.json");
            command.env("VK_DRIVER_FILES", lavapipe);
        }
        Ok(command)
    }

    pub fn xvfb(&self) -> Result<Command> {
        let mut command = self.command("glow64/Xvfb")?;
        command
            .arg("-xkbdir")
            .arg(self.root.join("usr/share/X11/xkb"));
        command.current_dir(self.root.join("glow64"));
        Ok(command)
    }

    /// Runs a program on the tree's own C library, with no chroot.
    fn command(&self, program: &str) -> Result<Command> {
        let libraries = self.root.join(LIBRARIES);
        let search_path = env::join_paths([&libraries, &libraries.join("pulseaudio")]);
        let mut command = Command::new(libraries.join("ld-linux-x86-64.so.2"));
        command
            .arg("--library-path")
            .arg(search_path.context("set GLOW64_CACHE to a path without a colon")?)
            .arg(self.root.join(program))
            .env("LIBGL_DRIVERS_PATH", libraries.join("dri"))
            .env("GIO_MODULE_DIR", libraries.join("gio/modules"))
            .env("XDG_DATA_DIRS", self.root.join("usr/share"))
            // Compiling the RDP's shaders takes many seconds, so all runs share them.
            .env("XDG_CACHE_HOME", self.root.with_file_name("shaders"))
            .env("NO_AT_BRIDGE", "1");
        Ok(command)
    }
}

fn install(cache: &Path, root: &Path) -> Result<()> {
    fs::create_dir_all(cache)?;
    let lock = File::create(cache.join("install.lock"))?;
    if lock.try_lock().is_err() {
        eprintln!("Waiting for another glow64 to install the emulators");
        lock.lock()?;
    }
    if root.exists() {
        return Ok(());
    }
    eprintln!(
        "Installing {} from Debian {SUITE} into {} (about 700 MB; the system is not changed)",
        PACKAGES.join(", "),
        root.display()
    );
    // The tree gets its name only when it is whole; an interrupted attempt is started afresh.
    let work = cache.join("installing");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    let result = unpack(&work).and_then(|tree| Ok(fs::rename(tree, root)?));
    result.and(Ok(fs::remove_dir_all(&work)?))
}

fn unpack(work: &Path) -> Result<PathBuf> {
    let mirror = env::var("GLOW64_MIRROR").unwrap_or(DEFAULT_MIRROR.into());
    let apt = Apt::new(work.join("debian"))?;
    let source = format!("deb {mirror} {SUITE} main\n");
    files::write(&apt.folder.join("sources/debian.list"), source.as_bytes())?;
    // A `signed-by` in the source could not hold a path with spaces.
    let keys = fs::read(debian_keyring(work)?)?;
    files::write(&apt.folder.join("keys/debian.gpg"), &keys)?;

    let tree = work.join("tree");
    apt.unpack(&PACKAGES, &tree)?;
    relocate_xvfb(&tree)?;
    Ok(tree)
}

/// Ubuntu does not install Debian's keys, but offers them.
fn debian_keyring(work: &Path) -> Result<PathBuf> {
    let installed = Path::new("/").join(KEYRING);
    if installed.exists() {
        return Ok(installed);
    }
    let tree = work.join("keys");
    Apt::new(work.join("system"))?.unpack(&["debian-archive-keyring"], &tree)?;
    Ok(tree.join(KEYRING))
}

/// Xvfb cannot start without `/usr/bin/xkbcomp`; this copy looks in its current folder.
fn relocate_xvfb(tree: &Path) -> Result<()> {
    const BUILT_IN: &[u8] = b"\0/usr/bin\0";
    let mut program = fs::read(tree.join("usr/bin/Xvfb"))?;
    let offset = program
        .windows(BUILT_IN.len())
        .position(|bytes| bytes == BUILT_IN);
    let offset = offset.context("Debian's Xvfb has changed: install Xvfb on the system")?;
    program[offset..][..3].copy_from_slice(b"\0.\0");

    let launcher = format!(
        "#!/bin/sh\nlibraries=\"$PWD/../{LIBRARIES}\"\n\
         exec \"$libraries/ld-linux-x86-64.so.2\" --library-path \"$libraries\" ../usr/bin/xkbcomp \"$@\"\n"
    );
    let executable = fs::metadata(tree.join("usr/bin/Xvfb"))?.permissions();
    for (name, bytes) in [("Xvfb", program), ("xkbcomp", launcher.into_bytes())] {
        let path = tree.join("glow64").join(name);
        files::write(&path, &bytes)?;
        fs::set_permissions(path, executable.clone())?;
    }
    Ok(())
}

/// apt with the machine's network settings, and state of its own in which nothing is installed.
struct Apt {
    folder: PathBuf,
}

impl Apt {
    fn new(folder: PathBuf) -> Result<Self> {
        for part in ["lists/partial", "archives/partial"] {
            fs::create_dir_all(folder.join(part))?;
        }
        // The machine's hooks and choices are meant for its own package lists.
        let settings = "#clear APT::Update;\n#clear APT::Default-Release;\n#clear DPkg;\n\
            #clear APT::Architectures;\n#clear Acquire::IndexTargets::deb::DEP-11;\n\
            #clear Acquire::IndexTargets::deb::CNF;\nAcquire::Languages \"none\";\n\
            Acquire::Retries \"3\";\nDebug::NoLocking \"true\";\n\
            Dir::State::status \"/dev/null\";\nDir::Etc::preferences \"/dev/null\";\n\
            Dir::Etc::preferencesparts \"/dev/null\";\n";
        fs::write(folder.join("apt.conf"), settings)?;
        Ok(Self { folder })
    }

    /// Takes the packages from `sources` in the folder, or else from the machine's sources.
    fn unpack(&self, packages: &[&str], tree: &Path) -> Result<()> {
        eprintln!("  Reading the list of packages");
        run(self.apt_get().args(["update", "--error-on=any"]))?;
        let download = [
            "install",
            "--download-only",
            "--no-install-recommends",
            "--yes",
        ];
        // apt's own output shows the progress. Standard output is kept for the ROM's log.
        let mut apt_get = self.apt_get();
        run(apt_get.args(download).args(packages).stdout(io::stderr()))?;

        let mut archives = Vec::new();
        for entry in fs::read_dir(self.folder.join("archives"))? {
            archives.push(entry?.path());
        }
        archives.retain(|path| path.extension().is_some_and(|ending| ending == "deb"));
        for (done, archive) in archives.iter().enumerate() {
            if done.is_multiple_of(50) {
                eprintln!("  Unpacking: {done} of {} packages", archives.len());
            }
            run(Command::new("dpkg-deb")
                .arg("--extract")
                .arg(archive)
                .arg(tree))?;
        }
        Ok(())
    }

    fn apt_get(&self) -> Command {
        let mut command = Command::new("apt-get");
        command
            .arg("--config-file")
            .arg(self.folder.join("apt.conf"));
        let mut set = |name: &str, path: &Path| {
            command
                .arg("--option")
                .arg(format!("{name}={}", path.display()));
        };
        set("Dir::State", &self.folder);
        set("Dir::Cache", &self.folder);
        set("Dir::Cache::archives", &self.folder.join("archives"));
        let sources = self.folder.join("sources");
        if sources.exists() {
            set("Dir::Etc::sourcelist", Path::new("/dev/null"));
            set("Dir::Etc::sourceparts", &sources);
            set("Dir::Etc::trustedparts", &self.folder.join("keys"));
        }
        command
    }
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot start {program}"))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{program} failed:\n{}",
        complaints.trim_end()
    );
    Ok(())
}
