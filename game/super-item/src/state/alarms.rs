//! When each character next needs a turn. The list is small, so a quiet tick touches little else.

use crate::vocabulary::time::Time;
use fyrox::{core::pool::Handle, scene::node::Node};
use std::{cell::Cell, hash::BuildHasher};

thread_local! {
    /// A checksum of the nodes whose scripts the engine has updated since the last step.
    static ROLL: Cell<u64> = const { Cell::new(0) };
}

/// The engine tells nobody that a node was disabled, but stops updating its scripts. So each
/// answers a roll call while it is in the cache, and no turn is needed just to look at its flag.
#[inline]
pub(crate) fn answer_roll_call(node: Handle<Node>) {
    let hash = fyrox::fxhash::FxBuildHasher::default().hash_one(node);
    ROLL.set(ROLL.get().wrapping_add(hash ^ (hash >> 29)));
}

/// Something has changed since the character's last review.
pub(crate) const WOKEN: Time = Time::ZERO;
/// It is busy, but has nothing to do until something changes.
pub(crate) const ON_CALL: Time = Time::LAST;
/// Nothing of its own is in progress.
pub(crate) const OFF: Time = Time::NEVER;

#[derive(Clone, Debug, Default)]
pub(crate) struct Alarms {
    /// In the order of the world's characters.
    pub times: Vec<Time>,
    roll: u64,
}

impl Alarms {
    /// Wakes the busy characters, and returns true, if any node has come, gone or been switched.
    pub fn call_roll(&mut self) -> bool {
        let roll = ROLL.take();
        let changed = std::mem::replace(&mut self.roll, roll) != roll;
        if changed {
            self.times.iter_mut().filter(|time| **time != OFF).for_each(|time| *time = WOKEN);
        }
        changed
    }

    /// The first place at or after this one whose character is due by this time.
    pub fn next_due(&self, from: usize, time: Time) -> Option<usize> {
        Some(from + self.times.get(from..)?.iter().position(|due| *due <= time)?)
    }
}
