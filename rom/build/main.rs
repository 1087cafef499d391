//! Makes the cartridge's art and data.

mod replay;
mod sprite;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build");
    // This has the linker script assert that each `rcp::hot` group fits the instruction cache.
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "mips64" {
        println!("cargo::rustc-link-arg-bins=--defsym=__check_hot_groups=1");
        // Code takes most of the memory that is not heap, so identical functions share one copy.
        println!("cargo::rustc-link-arg-bins=--icf=all");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    art::build(&out)?;
    assets::rom::bytes("samples", soundtrack::SAMPLES)?;
    let silence = [0; 2 * soundtrack::RATE as usize];
    assets::rom::bytes("stereo second", &assets::sound_file_of(2, &silence))?;
    let half = assets::Art::from_fn(8, 8, |x, _| [255, 0, 0, if x < 4 { 255 } else { 0 }]);
    assets::rom::bytes("red left half", &half.to_file("half", assets::Format::Ci4)?)?;
    sprite::build(&out)?;
    let probes = rspasm::Assembler::open("src/benches/probes/rsp_dma_probes.S")?;
    probes.overlay()?.write("dma_probes")?;
    replay::build(&out)
}
