//! Tells `glow64-glide-cc` where the headers are.

fn main() {
    println!(
        "cargo::metadata=include={}/include",
        env!("CARGO_MANIFEST_DIR")
    );
    println!("cargo::rerun-if-changed=build.rs");
}
