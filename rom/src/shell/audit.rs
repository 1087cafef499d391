//! Passes every job through the RDP validator.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::RefCell;

use rdpq::validator::{Validator, Workload};

use super::{Outcome, Shell, hud};

impl Shell {
    /// Runs `work`, and fails if the validator found a fault in a job or text left the safe area.
    /// Gives what the RDP drew. Validating takes CPU time, so time nothing inside.
    pub fn audit(&mut self, work: impl FnOnce(&mut Self) -> Outcome) -> Outcome<Workload> {
        let total = Rc::new(RefCell::new(Ok(Workload::default())));
        let (mut validator, seen) = (Validator::new(), Rc::clone(&total));
        let outer = self.queue.set_inspector(Some(Box::new(move |commands| {
            let mut seen = seen.borrow_mut();
            match (&mut *seen, validator.check(commands).into_result()) {
                (Ok(total), Ok(workload)) => *total += workload,
                (Ok(_), Err(finding)) => {
                    n64::println!("validator: {finding}");
                    *seen = Err(finding);
                }
                (Err(_), _) => {}
            }
        })));
        let outcome = work(self);
        self.queue.set_inspector(outer);
        outcome?;
        ensure!(
            !hud::take_safe_area_fault(),
            "some text is outside a CRT's safe area"
        );
        Ok(total.replace(Ok(Workload::default()))?)
    }
}
