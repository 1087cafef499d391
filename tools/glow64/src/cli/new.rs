//! `glow64 new`: a copy of the template that depends on the source of this very command.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::cartridge::is_checkout;
use crate::files;

/// What the template's `Cargo.toml` has in the place of a source.
const PLACEHOLDER: &str = r#"git = "file:///GLOW64_URL""#;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, which must be new or empty
    folder: PathBuf,
    /// The git URL or the folder of glow64 [default: where this command was installed from]
    #[arg(long, value_name = "URL")]
    from: Option<String>,
}

/// A git repository of glow64.
#[derive(Debug, Default, PartialEq)]
struct Source {
    url: String,
    /// Cargo's `branch`, `tag` or `rev`, and its value.
    reference: Option<(String, String)>,
    commit: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let folder = std::path::absolute(&self.folder)?;
        ensure!(
            !folder.exists() || fs::read_dir(&folder).is_ok_and(|mut all| all.next().is_none()),
            "{} exists already: name a new folder",
            self.folder.display()
        );
        let source = match &self.from {
            Some(place) => Source::given(place),
            None => Source::of_this_command()?,
        };

        // The game is made beside its place, so that a failure leaves nothing behind.
        let parent = folder.parent().unwrap_or(&folder);
        let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
        let draft = draft.with_context(|| format!("cannot write in {}", parent.display()))?;
        let game = source.make_game(draft.path(), &package_name(&folder))?;
        fs::create_dir_all(&folder)?;
        for entry in fs::read_dir(game)? {
            let entry = entry?;
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        eprintln!("Made {}: `make run` there plays it", self.folder.display());
        Ok(())
    }
}

impl Source {
    fn given(place: &str) -> Self {
        let url = match fs::canonicalize(place) {
            Ok(folder) => {
                let folder = folder.to_string_lossy().replace('%', "%25");
                format!("file://{}", folder.replace('#', "%23").replace('?', "%3F"))
            }
            Err(_) => place.into(),
        };
        Self {
            url,
            ..Self::default()
        }
    }

    fn of_this_command() -> Result<Self> {
        let command = env::current_exe()?.canonicalize()?;
        // `cargo install` notes what it has installed beside its `bin` folder.
        let notes = command
            .ancestors()
            .nth(2)
            .map(|root| root.join(".crates2.json"));
        let notes = notes.and_then(|path| serde_json::from_slice(&fs::read(path).ok()?).ok());
        if let Some(source) = notes.as_ref().and_then(Self::installed) {
            return Ok(source);
        }
        let checkout = command.ancestors().find(|folder| is_checkout(folder));
        let checkout = checkout.context(
            "this command was not installed from a repository: give the git URL of glow64 with --from",
        )?;
        Ok(Self::given(&checkout.to_string_lossy()))
    }

    /// Reads a note such as `glow64 0.1.0 (git+URL?branch=main#COMMIT)`.
    fn installed(notes: &serde_json::Value) -> Option<Self> {
        let mut packages = notes["installs"].as_object()?.keys();
        let package = packages.find(|package| package.starts_with("glow64 "))?;
        let place = package.split_once('(')?.1.strip_suffix(')')?;
        if let Some(folder) = place.strip_prefix("path+") {
            let url = folder.strip_suffix("/tools/glow64")?.into();
            return Some(Self {
                url,
                ..Self::default()
            });
        }
        let (place, commit) = place.strip_prefix("git+")?.rsplit_once('#')?;
        let (url, query) = place.split_once('?').unwrap_or((place, ""));
        let reference = query.split_once('=');
        Some(Self {
            url: url.into(),
            reference: reference.map(|(kind, name)| (kind.into(), name.replace("%2F", "/"))),
            commit: Some(commit.into()),
        })
    }

    /// Makes the game somewhere in the empty folder `draft`, and tells where.
    fn make_game(&self, draft: &Path, name: &str) -> Result<PathBuf> {
        let commit = self.commit.as_deref().unwrap_or("HEAD");
        run(
            draft,
            "git",
            &["clone", "--quiet", "--no-checkout", "--", &self.url, "."],
        )
        .and_then(|()| {
            run(
                draft,
                "git",
                &[
                    "checkout",
                    "--quiet",
                    commit,
                    "--",
                    "template",
                    "Cargo.lock",
                ],
            )
        })
        .with_context(|| {
            format!(
                "cannot get the template from {}: give the git URL of glow64 with --from",
                self.url
            )
        })?;

        let game = draft.join("template");
        let manifest = game.join("Cargo.toml");
        files::write(
            &manifest,
            self.fill_in(&fs::read_to_string(&manifest)?, name)
                .as_bytes(),
        )?;
        // The game starts with the versions that the project is tested with, and this command's commit.
        fs::rename(draft.join("Cargo.lock"), game.join("Cargo.lock"))?;
        run(&game, "cargo", &["update", "--quiet", "--workspace"])?;
        if let Some(commit) = &self.commit {
            run(
                &game,
                "cargo",
                &["update", "--quiet", "glow64-n64", "--precise", commit],
            )?;
        }
        Ok(game)
    }

    fn fill_in(&self, manifest: &str, name: &str) -> String {
        // A string of JSON is also one of TOML.
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let mut source = format!("git = {}", quoted(&self.url));
        if let Some((kind, value)) = &self.reference {
            source += &format!(", {kind} = {}", quoted(value));
        }
        let lines = manifest
            .lines()
            .filter(|line| !line.starts_with("# `make GLOW64_URL"));
        let manifest: String = lines.flat_map(|line| [line, "\n"]).collect();
        manifest
            .replacen(r#"name = "game""#, &format!("name = {}", quoted(name)), 1)
            .replace(PLACEHOLDER, &source)
    }
}

/// The nearest name to the folder's that cargo takes for a program.
fn package_name(folder: &Path) -> String {
    let name = folder
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_taken = matches!(
        words[..],
        ["build" | "deps" | "examples" | "incremental"] | ["glow64", ..]
    );
    if is_taken || !words.concat().starts_with(char::is_alphabetic) {
        words.insert(0, "game");
    }
    words.join("-")
}

fn run(folder: &Path, program: &str, arguments: &[&str]) -> Result<()> {
    let status = Command::new(program)
        .current_dir(folder)
        .args(arguments)
        .stdout(Stdio::null())
        .status();
    let status = status.with_context(|| format!("cannot start {program}: install it"))?;
    ensure!(status.success(), "`{program} {}` failed", arguments[0]);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manifest_points_where_cargo_installed_the_command_from() {
        for (place, expected) in [
            (
                "git+https://example.org/g#12ab",
                r#"git = "https://example.org/g""#,
            ),
            (
                "git+ssh://example.org/g?branch=a%2Fb#12ab",
                r#"git = "ssh://example.org/g", branch = "a/b""#,
            ),
            (
                "path+file:///my%20(old)%20g/tools/glow64",
                r#"git = "file:///my%20(old)%20g""#,
            ),
        ] {
            let installs = [
                ("glow64-rspasm 0.1.0 (x)".into(), ()),
                (format!("glow64 0.1.0 ({place})"), ()),
            ];
            let notes =
                serde_json::json!({ "installs": std::collections::BTreeMap::from(installs) });
            let source = Source::installed(&notes).unwrap();
            assert_eq!(source.commit.is_some(), place.starts_with("git"));
            let manifest = source.fill_in(&format!("name = \"game\"\r\n{PLACEHOLDER}"), "mine");
            assert_eq!(manifest, format!("name = \"mine\"\n{expected}\n"));
        }
    }

    #[test]
    fn any_folder_gives_a_name_that_cargo_takes() {
        for (folder, name) in [
            ("a/My Game!", "my-game"),
            ("1942", "game-1942"),
            ("build", "game-build"),
            ("遊び", "game"),
        ] {
            assert_eq!(package_name(folder.as_ref()), name);
        }
    }
}
