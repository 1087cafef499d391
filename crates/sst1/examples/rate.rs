//! Prints this machine's rate on the benchmark frames, on one thread, as rows of `bench.csv`.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::time::{Duration, Instant};

use sst1::trace::{Trace, play};
use sst1::{Cpu, Sst1};

const RUNS: usize = 51;

fn main() -> Result<(), Box<dyn Error>> {
    for mode in ["gouraud", "textured", "full"] {
        let path = format!(
            "{}/traces/bench/b_{mode}.trace.gz",
            env!("CARGO_MANIFEST_DIR")
        );
        let mut bytes = Vec::new();
        flate2::read::GzDecoder::new(File::open(path)?).read_to_end(&mut bytes)?;
        let trace = Trace::parse(&bytes)?;
        let (uploads, frame) = trace.records.split_at(trace.timed_from);
        let mut chip = Sst1::new(trace.config, Cpu::default())?;
        let mut times = [Duration::ZERO; RUNS];
        for time in &mut times {
            play(&mut chip, uploads)?;
            let start = Instant::now();
            play(&mut chip, frame)?;
            chip.finish();
            *time = start.elapsed();
        }
        times.sort();
        let rate = f64::from(chip.counters().pixels_in) / times[RUNS / 2].as_secs_f64() / 1e6;
        println!("host,sst1_cpu_{mode},{rate:.1},Mpixel/s");
    }
    Ok(())
}
