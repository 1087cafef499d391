//! Copies libdragon's public-domain IPL3 out of the `nust64` crate, which carries the file but
//! does not export it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

// A package of its own, because asking about ours would download the whole workspace's needs.
const PROBE_MANIFEST: &str = r#"
[package]
name = "probe"
edition = "2024"
[lib]
path = "Cargo.toml"
[dependencies]
nust64 = "=0.4.1"
[workspace]
"#;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let ipl3 = nust64_manifest(&out_dir).with_file_name("src/ipl3/ipl3_prod.z64");
    fs::copy(ipl3, out_dir.join("ipl3.z64")).expect("nust64 carries the IPL3");
}

fn nust64_manifest(out_dir: &Path) -> PathBuf {
    let probe = out_dir.join("Cargo.toml");
    fs::write(&probe, PROBE_MANIFEST).expect("OUT_DIR is writable");
    // Cargo does not tell a build script whether the network may be used.
    let mut output = metadata(&probe, &["--offline"]);
    if !output.status.success() {
        output = metadata(&probe, &[]);
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cannot fetch nust64:\n{errors}");

    let metadata: serde_json::Value =
        serde_json::from_slice(&output.stdout).expect("cargo prints JSON");
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let nust64 = packages.find(|package| package["name"] == "nust64");
    let manifest = nust64.and_then(|package| package["manifest_path"].as_str());
    manifest.expect("the probe depends on nust64").into()
}

fn metadata(manifest: &Path, flags: &[&str]) -> Output {
    Command::new(env::var_os("CARGO").expect("cargo sets CARGO"))
        .args(["metadata", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .args(flags)
        .output()
        .expect("cargo runs")
}
