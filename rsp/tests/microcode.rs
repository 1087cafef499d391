//! The committed assembly. The cartridge's self-test runs it.

const BUILDS: [(&str, &str); 8] = [
    ("sparks_place", "sparks_place"),
    ("sparks_draw", "sparks_draw"),
    ("sprites", "sprites"),
    ("convert", "convert"),
    ("merge", "merge"),
    ("merge", "merge_portable"),
    ("bloom", "bloom"),
    ("bloom", "bloom_portable"),
];

fn assembly(build: &str) -> String {
    format!("rsp_glow_{build}.S")
}

#[test]
fn the_assembly_is_what_its_source_gave() {
    for (source, build) in BUILDS {
        if let Err(error) = rspasm::stamp::check(format!("rspl/{source}.rspl"), assembly(build)) {
            panic!("{error}: run rsp/regenerate.sh");
        }
    }
}

#[test]
fn only_the_fast_builds_use_what_cen64_lacks() {
    for (_, build) in BUILDS {
        let text = std::fs::read_to_string(assembly(build)).unwrap();
        let mut mnemonics = text
            .lines()
            .filter_map(|line| line.split_whitespace().next());
        let uses =
            mnemonics.any(|mnemonic| ["lfv", "lhv", "sfv", "shv", "swv"].contains(&mnemonic));
        // These have a portable counterpart, which the conversion keeps in the same file.
        let is_fast = ["convert", "merge", "bloom"].contains(&build);
        assert_eq!(uses, is_fast, "{build}");
    }
}

/// RSPL uses it silently for some assignments, and libdragon's trunk does not have it.
#[test]
fn no_build_uses_the_queues_scratch_memory() {
    for (_, build) in BUILDS {
        let text = std::fs::read_to_string(assembly(build)).unwrap();
        assert!(!text.contains("RSPQ_SCRATCH_MEM"), "{build}");
    }
}
