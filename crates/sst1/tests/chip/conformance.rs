//! Every trace gives the frame that its manifest names, through both back ends.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sst1::trace::Trace;
use sst1::{Backend, Cpu, Plain};

fn traces() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("traces")
}

/// Plays the cases in `manifest`, whose traces are in `folder`. Returns how many were checked.
fn check(manifest: &Path, folder: &Path) -> usize {
    let manifest =
        fs::read_to_string(manifest).unwrap_or_else(|error| panic!("{manifest:?}: {error}"));
    let mut lines = manifest.lines().map(|line| line.split('\t'));
    let columns = lines.next().expect("a manifest has a heading");
    let (mut checked, mut faults) = (0, Vec::new());
    for line in lines {
        let case: HashMap<_, _> = columns.clone().zip(line).collect();
        if case.get("status") == Some(&"informative") {
            continue;
        }
        let file = fs::File::open(folder.join(format!("{}.trace.gz", case["name"]))).unwrap();
        let mut bytes = Vec::new();
        flate2::read::GzDecoder::new(file)
            .read_to_end(&mut bytes)
            .unwrap();
        let trace = Trace::parse(&bytes).unwrap();
        let backends: [(_, Box<dyn Backend>); 2] = [
            ("plain", Box::new(Plain)),
            ("cpu", Box::new(Cpu::default())),
        ];
        for (backend_name, backend) in backends {
            let name = format!("{} ({backend_name})", case["name"]);
            let mut chip = trace
                .render(backend)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            let results = [
                ("color_crc32", format!("{:08x}", chip.front().crc32())),
                ("aux_crc32", format!("{:08x}", chip.aux().crc32())),
                ("pixels_in", chip.counters().pixels_in.to_string()),
            ];
            for (column, found) in results {
                if case
                    .get(column)
                    .is_some_and(|&expected| expected != "-" && expected != found)
                {
                    faults.push(format!("{name}: {column} is {found}, not {}", case[column]));
                }
            }
        }
        checked += 1;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    checked
}

/// `SST1_CASES` names a further folder with a `manifest.tsv` and `cases/`.
#[test]
fn cases_match() {
    assert_eq!(
        check(&traces().join("manifest.tsv"), &traces().join("cases")),
        64
    );
    if let Some(folder) = env::var_os("SST1_CASES").map(PathBuf::from) {
        let checked = check(&folder.join("manifest.tsv"), &folder.join("cases"));
        assert!(checked > 0, "{folder:?} has no cases to check");
        println!("{checked} cases from {folder:?} match");
    }
}

#[test]
fn benchmark_frames_match() {
    let folder = traces().join("bench");
    assert_eq!(check(&folder.join("manifest.tsv"), &folder), 3);
}
