//! What was worked out from the render states that were used last.

use alloc::boxed::Box;
use core::num::NonZeroU32;

use sst1::Changes;

/// What the chip calls a state: its [`Changes::fbi_id`] and [`Changes::fbi_family`].
#[derive(Clone, Copy, Default)]
pub struct Name {
    id: Option<NonZeroU32>,
    family: Option<NonZeroU32>,
}

impl Name {
    #[inline(always)]
    pub fn of(changes: &Changes) -> Self {
        Self {
            id: changes.fbi_id,
            family: changes.fbi_family,
        }
    }
}

/// A value for each state that the chip remembers, by [`Changes::fbi_id`] and a `key` that holds
/// whatever else the value depends on.
pub struct Recent<T> {
    slots: Box<[Slot<T>; Changes::RECENT_STATES]>,
    /// The slot that was selected last; out of range if there is none.
    present: usize,
    /// The value that was last made anew, from which those of its family are adapted. Its tag has
    /// the family in the id's place.
    ancestor: Box<Slot<T>>,
}

#[repr(C)]
struct Slot<T> {
    /// The id above the key. No state has the id zero.
    tag: u64,
    value: Option<T>,
}

impl<T: Clone> Recent<T> {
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
            ancestor: Box::new(empty(0)),
        }
    }

    pub fn clear(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.tag = 0);
        (self.present, self.ancestor.tag) = (usize::MAX, 0);
    }

    /// Makes this state's value the present one. Unless it is known, `adapt` turns that of a relative
    /// into it; if there is none or `adapt` gives `false`, it is for `make` to work out.
    /// Returns whether that is another value than before.
    #[inline(always)]
    pub fn select(
        &mut self,
        name: Name,
        key: u32,
        adapt: impl FnOnce(&mut T) -> bool,
        make: impl FnOnce() -> Option<T>,
    ) -> bool {
        let index = name.id.map_or(0, NonZeroU32::get) as usize % Changes::RECENT_STATES;
        let slot = &mut self.slots[index];
        let is_new = !slot.retag(name.id, key);
        if is_new {
            self.ancestor
                .hand_down(name.family, key, adapt, make, &mut slot.value);
        }
        (core::mem::replace(&mut self.present, index) != index) | is_new
    }

    #[inline(always)]
    pub fn present(&self) -> Option<&T> {
        self.slots.get(self.present)?.value.as_ref()
    }
}

impl<T: Clone> Slot<T> {
    /// Gives it this tag, and tells whether it had it already. Without an `id` it never has.
    #[inline(always)]
    fn retag(&mut self, id: Option<NonZeroU32>, key: u32) -> bool {
        let tag = u64::from(id.map_or(0, NonZeroU32::get)) << 32 | u64::from(key);
        id.is_some() & (core::mem::replace(&mut self.tag, tag) == tag)
    }

    #[inline(never)]
    fn hand_down(
        &mut self,
        family: Option<NonZeroU32>,
        key: u32,
        adapt: impl FnOnce(&mut T) -> bool,
        make: impl FnOnce() -> Option<T>,
        heir: &mut Option<T>,
    ) {
        if !(self.retag(family, key) && self.value.as_mut().is_some_and(adapt)) {
            self.value = make();
        }
        heir.clone_from(&self.value);
    }
}
