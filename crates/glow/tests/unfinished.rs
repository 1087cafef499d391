//! A batch that is never finished.

use std::panic::{AssertUnwindSafe, catch_unwind};

use glow::{Blend, Layer, Spark, Sparks, Text};
use rcp::{Backend, Buffer, Fence, Job, Rgba16, Surface};

struct Idle;

impl Backend for Idle {
    fn submit(&mut self, job: Job<'_>) -> Fence {
        job.launch(|_| Fence::DONE)
    }
}

#[test]
fn dropping_a_batch_panics_only_if_that_loses_something() {
    let (layer, sparks) = (
        Layer::new(&mut Idle, 32, 32),
        Sparks::new(&mut Idle, 32, 32),
    );
    let (screen, array) = (Surface::<Rgba16>::new(32, 32), Buffer::<Spark>::new(4));
    let sprites = || {
        let mut batch = layer.begin(&screen, Blend::Add);
        write!(batch.text(Text::new(0, 0)), "a");
        batch
    };
    let one_spark = || {
        let mut batch = sparks.begin(&screen, Blend::Add);
        batch.draw(Spark::new(9.0, 9.0));
        batch
    };
    let losses: [&dyn Fn(); 3] = [&|| drop(sprites()), &|| drop(one_spark()), &|| {
        sparks.begin(&screen, Blend::Add).draw_array(&array)
    }];
    for lose in losses {
        let panic = catch_unwind(AssertUnwindSafe(lose)).unwrap_err();
        assert!(panic.downcast_ref::<&str>().unwrap().contains("unfinished"));
    }

    drop(layer.begin(&screen, Blend::Add));
    drop(sparks.begin(&screen, Blend::Add));
    sprites().discard();
    one_spark().discard();
    one_spark().finish_with(sprites(), &mut Job::new());
}
