//! Compiles the drop-in's guard for the host.

fn main() {
    println!("cargo::rerun-if-changed=../src");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os != "none") {
        cc::Build::new().file("../src/guard.c").compile("guard");
    }
}
