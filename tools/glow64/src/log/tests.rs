use super::*;

fn log(text: &str) -> Log {
    let mut log = Log::default();
    text.split('\n').for_each(|line| log.push(line));
    log
}

#[test]
fn the_protocol_is_read_among_other_lines() {
    let log = log("hello\r\n@bench copy,1.5,ms\r\n@frame dot 2 1\nbetween\n@row F8010421\n@exit 3");
    assert_eq!(log.exit, Some(3));
    assert_eq!(log.value("@bench "), Some("copy,1.5,ms"));
    assert_eq!(log.measurements[0].value, 1.5);
    assert_eq!(
        *log.frame("dot").unwrap().to_image(),
        [255, 0, 0, 0, 132, 132]
    );
    assert!(log.malformed.is_empty() && log.contains("between") && !log.contains("@row"));
}

#[test]
fn broken_protocol_lines_are_reported() {
    for text in [
        "@frame ../escape 1 1\n@row 0000",
        "@frame huge 99999 1",
        "@frame empty 0 1",
        "@frame short 2 1\n@row 0000",
        "@frame signed 1 1\n@row +000",
        "@frame accent 1 1\n@row 0é0",
        "@frame cut 1 2\n@row 0000\n@exit 0",
        "@frame cut 1 2\n@frame next 1 2",
        "@row 0000",
        "@bench copy,NaN,ms",
        "@bench copy,1",
    ] {
        let log = log(text);
        assert!(!log.malformed.is_empty(), "{text}");
        assert!(
            log.frames.is_empty() && log.measurements.is_empty(),
            "{text}"
        );
    }
}

#[test]
fn an_unreadable_status_is_a_failure() {
    assert_eq!(log("@exit 256").exit, Some(255));
}

#[test]
fn only_the_emulator_gives_cache_warnings() {
    let log = log(
        "ok cache/flush\n\x1b[96m[unusual] \x1b[0mPI DMA writing to RDRAM address 0x10 which is cached\n\
                   [unusual] [RI] automatic RDRAM refresh is not enabled",
    );
    assert_eq!(
        log.cache_warnings,
        ["[unusual] PI DMA writing to RDRAM address 0x10 which is cached"]
    );
    assert_eq!(log.crash, None);
}

#[test]
fn a_panic_a_hung_console_and_a_missing_rdp_are_crashes() {
    assert_eq!(log("@panic first\n@panic second").crash.unwrap(), "first");
    assert!(log("ASSERTION FAILED: width > 0").crash.is_some());
    assert!(
        log("[unusual] [Bus::freezeUnmapped] CPU frozen because of access")
            .crash
            .is_some()
    );
    assert!(
        log("Vulkan init failed: No RDP rendering support")
            .crash
            .is_some()
    );
}

#[test]
fn repeats_of_an_unimplemented_instruction_are_counted_and_not_kept() {
    let log = log(&"RSP_INVALID(338): Unimplemented instruction: LFV\n".repeat(3));
    assert_eq!((log.unimplemented_instructions, log.lines.len()), (3, 1));
}
