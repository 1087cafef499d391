//! Tells `glow64-glide-cc` where the headers are.

fn main() {
    let package = std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::metadata=include={package}/include");
    println!("cargo::rerun-if-changed=include");
}
