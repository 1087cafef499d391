//! Linking and scheduling kernels, with the result run on the model.

use std::path::PathBuf;

use rspasm::Kernels;
use rspasm::model::Rsp;

/// `Fetch` reads 8 bytes from RDRAM and loads them at once after the poll, as far as the source goes.
const SOURCE: &str = "#include <rsp.inc>
    j Clear; nop
AwaitDma: mfc0 at, COP0_DMA_FULL; bnez at, AwaitDma; nop; jr ra; nop
Done: mfc0 at, COP0_DMA_BUSY; bnez at, Done; nop; break
Clear: li s0, 0; li s1, 0
Fetch:
    li t0, 7; mtc0 zero, COP0_DMA_SPADDR; mtc0 s0, COP0_DMA_RAMADDR; mtc0 t0, COP0_DMA_READ
    li t1, 8; mtc0 t1, COP0_DMA_SPADDR; mtc0 s0, COP0_DMA_RAMADDR; mtc0 t0, COP0_DMA_READ
    mfc0 t2, COP0_DMA_FULL; bnez t2, AwaitDma; nop
    li sp, 0; lbu t3, 7(sp); sw t3, 16
Busywork:
    .rept 12; addiu s1, 1; .endr
    sw s1, 20
Double: lw t0, 16; addu t0, t0; sw t0, 16
Leave: j Done; nop
Divide: vrcp $v01.e0, $v02.e0";

const RECIPE: &str = "source stages.S
choose once twice
Clear
prepared
loop:
Fetch
Busywork   # Something to do while the bytes land.
Double     if twice
Leave
";

fn recipe(folder: &str, text: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(folder);
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let (resident, _) = SOURCE.split_at(SOURCE.find("Divide").unwrap());
    let source = if text.contains("Divide") {
        SOURCE
    } else {
        resident
    };
    std::fs::write(folder.join("stages.S"), source).unwrap();
    std::fs::write(folder.join("kernels.txt"), text).unwrap();
    folder.join("kernels.txt")
}

#[test]
fn a_family_has_its_own_stages_and_choices() {
    let text = format!("{RECIPE}family idle\nchoose a b\nClear\nprepared\nloop:\nLeave\n");
    let kernels = Kernels::open(recipe("families", &text)).unwrap();
    kernels.tune(4000, &[], |_| {}).unwrap();
    let segments = kernels.link().unwrap().segments;
    let names = Vec::from_iter(segments.iter().map(|kernel| kernel.name.as_str()));
    assert_eq!(names, ["once", "twice", "idle_a", "idle_b"]);
    assert!(segments[2].text.len() < segments[0].text.len());
}

#[test]
fn kernels_link_once_they_are_tuned_and_wait_for_their_data() {
    let kernels = Kernels::open(recipe("tuned", RECIPE)).unwrap();
    let error = kernels.link().unwrap_err().to_string();
    assert!(
        error.contains("kernel once") && error.contains("rspasm tune"),
        "{error}"
    );

    kernels.tune(4000, &[], |_| {}).unwrap();
    let image = kernels.link().unwrap();
    for (kernel, expected) in image.segments.iter().zip([21, 42]) {
        let mut rsp = Rsp::new();
        rsp.load(&[&image.text[..], &kernel.text].concat(), &[]);
        rsp.start(0);
        rsp.run(&mut vec![21; 8]).unwrap();
        assert_eq!(rsp.dmem()[19], expected, "{}", kernel.name);
    }
    let listing = image.listing(&["twice".into()]).unwrap();
    assert!(
        listing.contains("# twice/loop:") && listing.contains("addu") && !listing.contains("once")
    );
}

#[test]
fn an_order_that_loads_too_soon_after_its_poll_is_refused() {
    let path = recipe("early", RECIPE);
    let kernels = Kernels::open(&path).unwrap();
    kernels.tune(4000, &[], |_| {}).unwrap();

    // The source's order is sound in every other way, given a `nop` for each delay slot.
    let schedules = path.with_file_name("schedules.txt");
    let lines = std::fs::read_to_string(&schedules).unwrap();
    let lines = lines.lines().skip(1).map(|line| {
        let words = Vec::from_iter(line.split(' '));
        let nodes = words[3..].iter().filter(|&&word| word != "-").count();
        let order = (0..nodes).map(|node| match node == 9 || nodes > 9 && node + 1 == nodes {
            true => format!(" {node} -"),
            false => format!(" {node}"),
        });
        words[..3].join(" ") + &String::from_iter(order) + "\n"
    });
    std::fs::write(&schedules, String::from_iter(lines)).unwrap();
    assert!(kernels.link().is_err());
    kernels.tune(4000, &[], |_| {}).unwrap();
}

#[test]
fn a_bad_recipe_names_its_fault() {
    for (from, to, expected) in [
        (
            "if twice",
            "if thrice",
            "kernels.txt:8: no `choose` or `let` above defines `thrice`",
        ),
        ("Leave", "Leave now", "kernels.txt:9: expected `Stage`"),
        ("Leave", "Leave -> away", "no label `away:`"),
        ("Leave", "Leave\nAbsent", "no label `Absent`"),
        ("Leave", "Divide\nLeave", "stage Divide holds `vrcp"),
        ("prepared", "", "`prepared` must come before"),
        ("source stages.S", "", "needs a line `source"),
    ] {
        let error = Kernels::open(recipe("bad", &RECIPE.replace(from, to)))
            .err()
            .unwrap();
        assert!(error.to_string().contains(expected), "{error}");
    }
}
