//! Compiles the drop-in's list writer for the host.

fn main() {
    println!("cargo::rerun-if-changed=../src");
    println!("cargo::rerun-if-changed=host/shapes.c");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os != "none") {
        let files = [
            "list",
            "material",
            "pieces",
            "shapes",
            "touched",
            "triangles",
        ];
        let mut build = cc::Build::new();
        build.files(files.map(|name| format!("../src/{name}.c")));
        build
            .file("host/shapes.c")
            .flag("-ffp-contract=off")
            .compile("shapes");
    }
}
