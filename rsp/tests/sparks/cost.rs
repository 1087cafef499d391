//! A job's estimate, against the time that the model takes.

use fastrand::Rng;
use rcp::cost::RspWork;
use rcp::{Backend, Buffer, Depth16, Forecast, Job, Rgba32, RspCommand, Surface};
use rsp::sparks::{self, Levels, Onto, Packed, Run, Sheet, Workspace};
use rspasm::model::Queue;

use crate::scenes;

#[derive(Default)]
struct Cycles(u32);

impl Forecast for Cycles {
    fn rdp(&mut self, _: &[u64]) {}
    fn rsp_step(&mut self) {}
    fn rsp(&mut self, work: RspWork) {
        self.0 += work.cycles;
    }
    fn rsp_beside_rdp(&mut self, work: RspWork) {
        self.0 += work.cycles;
    }
    fn unknown_rsp(&mut self, command: &RspCommand) {
        panic!("{} is not described", command.overlay.name);
    }
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Plain,
    FromTheWorld,
    IntoLayer,
}

/// The cycles that scattered sparks take on 320x240, as estimated and on the model.
fn cycles(count: usize, pixels: u16, shape: u16, way: Way) -> (f64, f64) {
    let mut random = Rng::with_seed(1);
    let is_in_world = matches!(way, Way::FromTheWorld);
    let sparks: Vec<Packed> = (0..count)
        .map(|_| {
            // At this distance a unit of the world is a pixel.
            let (x, y) = (random.i16(0..16 * 320), random.i16(0..16 * 240));
            let centred = if is_in_world { [2560, 1920] } else { [0, 0] };
            let position = [x - centred[0], y - centred[1], 0];
            scenes::spark(position, [16 * pixels; 2], [255, 120, 30, 99], shape)
        })
        .collect();
    let sheet =
        Sheet::from_fn((pixels.min(32), pixels.min(32)), 1, |_, _, _| Rgba32::WHITE).unwrap();
    let (sparks, workspace) = (Buffer::from_slice(&sparks), Workspace::new().unwrap());
    let (scene, layer) = (Surface::new(320, 240), Surface::new(320, 240));
    let depth = Surface::<Depth16>::new(320, 240);
    let run = Run {
        sparks: sparks.region(),
        camera: is_in_world.then(|| scenes::looking(0.0, 160.0, 0.998)),
        sheet: Some(&sheet),
    };
    let onto = match way {
        Way::IntoLayer => Onto::Layer(layer.target()),
        _ => Onto::Scene(scene.target()),
    };
    let (mut job, depth) = (Job::new(), is_in_world.then(|| depth.source()));
    sparks::draw(&mut job, &workspace, &[run], onto, depth, Levels::PLAIN).unwrap();
    let mut estimate = Cycles::default();
    job.commands().forecast(&mut estimate);
    let mut queue = Queue::new();
    queue.submit(job);
    let report = queue.rsp.take_report();
    (estimate.0.into(), report.cycles as f64)
}

#[test]
fn the_estimate_is_within_a_tenth() {
    let cases = [
        (1024, 16, Packed::SOFT, Way::Plain),
        (2048, 3, Packed::SOFT, Way::Plain),
        (64, 64, Packed::SOFT, Way::Plain),
        (20, 8, Packed::SOFT, Way::Plain),
        (1024, 16, Packed::SOFT, Way::FromTheWorld),
        (1024, 8, Packed::SOFT, Way::IntoLayer),
        (1024, 8, Packed::HARD, Way::Plain),
        (512, 24, Packed::FIRST_FRAME, Way::Plain),
    ];
    for (count, pixels, shape, way) in cases {
        let (estimate, model) = cycles(count, pixels, shape, way);
        let case = format!("{count} of {pixels} pixels, shape {shape}, {way:?}");
        assert!(
            (estimate / model - 1.0).abs() < 0.1,
            "{case}: {estimate} for {model}"
        );
    }
}
