use super::Action::*;
use super::*;

#[test]
fn a_press_is_a_push_a_wait_a_release_and_a_pause() {
    let script: Script = "press c-up+3:Start until level 2\r\n wait 0.5; quit;"
        .parse()
        .unwrap();
    let [first, second] =
        [(0, Button::CUp), (2, Button::Start)].map(|(port, button)| Input { port, button });
    let expected = [
        WaitPicture,
        Down(first),
        Down(second),
        WaitText("level 2".into()),
        Up(first),
        Up(second),
        WaitFrames(PRESS_FRAMES),
        WaitFrames(30),
        Quit,
    ];
    assert_eq!(script.0, expected);
}

#[test]
fn case_and_spaces_do_not_matter_outside_the_text() {
    let parse = |text: &str| text.parse::<Script>().unwrap();
    assert_eq!(
        parse("PRESS start; Press A + b +Z UNTIL 1 + One; press a FOR 1; WAIT 2; Quit"),
        parse("press Start; press A+B+Z until 1 + One; press A for 1; wait 2; quit")
    );
    assert!(
        parse("press A until 1 + One")
            .0
            .contains(&WaitText("1 + One".into()))
    );
}

#[test]
fn a_script_that_only_reads_the_log_needs_no_display() {
    assert!(
        !"expect ready; quit"
            .parse::<Script>()
            .unwrap()
            .needs_display()
    );
}

#[test]
fn a_bad_step_is_named() {
    for step in [
        "press",
        "press X",
        "press 5:A",
        "press A B",
        "press A +",
        "press A until",
        "wait -1",
        "wait NaN",
        "expect",
        "screenshot ../up",
        "jump",
    ] {
        let error = format!("press A; {step}").parse::<Script>().unwrap_err();
        assert!(error.to_string().contains(&format!("`{step}`")), "{error}");
    }
}
