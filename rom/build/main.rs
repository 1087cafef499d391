//! Makes the cartridge's art and data.

mod replay;
mod sprite;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build");
    // This has the linker script assert that each `rcp::hot` group fits the instruction cache.
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "mips64" {
        println!("cargo::rustc-link-arg-bins=--defsym=__check_hot_groups=1");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    art::build(&out)?;
    assets::rom::bytes("samples", soundtrack::SAMPLES)?;
    let silence = [0; 2 * soundtrack::RATE as usize];
    assets::rom::bytes("stereo second", &assets::sound_file_of(2, &silence))?;
    sprite::build(&out)?;
    let probes = rspasm::Assembler::open("src/benches/probes/rsp_dma_probes.S")?;
    probes.overlay()?.write("dma_probes")?;
    replay::build(&out)
}
