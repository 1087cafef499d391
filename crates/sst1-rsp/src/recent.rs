//! What was worked out from the render states that were used last.

use alloc::boxed::Box;
use core::num::NonZeroU32;

use sst1::Changes;

/// A value for each state that the chip remembers, by [`Changes::fbi_id`] and a `key` that holds
/// whatever else the value depends on.
pub struct Recent<T> {
    slots: Box<[Slot<T>; Changes::RECENT_STATES]>,
    /// The slot that was selected last; out of range if there is none.
    present: usize,
}

#[repr(C)]
struct Slot<T> {
    /// The id above the key. No state has the id zero.
    tag: u64,
    value: Option<T>,
}

impl<T> Recent<T> {
    pub fn new() -> Self {
        // Made on the heap: the console's stack is small.
        let empty = |_| Slot {
            tag: 0,
            value: None,
        };
        let slots: Box<[_]> = (0..Changes::RECENT_STATES).map(empty).collect();
        Self {
            slots: slots.try_into().ok().expect("there are that many"),
            present: usize::MAX,
        }
    }

    pub fn clear(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.tag = 0);
        self.present = usize::MAX;
    }

    /// Makes this state's value the present one, and has `make` set it unless it is known.
    /// Returns whether that is another value than before.
    #[inline(always)]
    pub fn select(
        &mut self,
        id: Option<NonZeroU32>,
        key: u32,
        make: impl FnOnce(&mut Option<T>),
    ) -> bool {
        let id = id.map_or(0, NonZeroU32::get);
        let (index, tag) = (
            id as usize % Changes::RECENT_STATES,
            u64::from(id) << 32 | u64::from(key),
        );
        let slot = &mut self.slots[index];
        let is_new = (id == 0) | (slot.tag != tag);
        if is_new {
            slot.tag = tag;
            make(&mut slot.value);
        }
        (core::mem::replace(&mut self.present, index) != index) | is_new
    }

    #[inline(always)]
    pub fn present(&self) -> Option<&T> {
        self.slots.get(self.present)?.value.as_ref()
    }
}
