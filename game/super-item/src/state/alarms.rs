//! When each character next needs a turn. The list is small, so a quiet tick touches little else.

use super::node_map::NodeMap;
use crate::vocabulary::time::Time;
use fyrox::{core::pool::Handle, scene::node::Node};
use std::{cell::Cell, hash::BuildHasher};

thread_local! {
    /// A checksum of the nodes whose scripts the engine has updated since the last step.
    static ROLL: Cell<u64> = const { Cell::new(0) };
}

/// The engine tells nobody that a node was disabled, but stops updating its scripts. So each
/// answers a roll call while it is in the cache, and no turn is needed just to look at its flag.
pub(crate) fn answer_roll_call(node: Handle<Node>) {
    let hash = fyrox::fxhash::FxBuildHasher::default().hash_one(node);
    ROLL.set(ROLL.get().wrapping_add(hash ^ (hash >> 29)));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alarm {
    /// Something has changed since its last review.
    #[default]
    Woken,
    /// It is busy, but has nothing to do before this time.
    At(Time),
    /// Nothing of its own is in progress.
    Off,
}

/// The alarms are in the order of the world's characters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alarms {
    pub all: NodeMap<Alarm>,
    roll: u64,
}

impl Alarms {
    pub fn wake(&mut self, character: Handle<Node>) {
        if let Some(alarm) = self.all.get_mut(character) {
            *alarm = Alarm::Woken;
        }
    }

    /// Wakes the busy characters, and returns true, if any node has come, gone or been switched.
    pub fn call_roll(&mut self) -> bool {
        let roll = ROLL.take();
        let changed = std::mem::replace(&mut self.roll, roll) != roll;
        if changed {
            self.all
                .values_mut()
                .filter(|alarm| **alarm != Alarm::Off)
                .for_each(|alarm| *alarm = Alarm::Woken);
        }
        changed
    }

    /// The first character at or after this place that is due by this time, with its place.
    pub fn next_due(&self, from: usize, time: Time) -> Option<(usize, Handle<Node>)> {
        let rest = self.all.entries().get(from..)?;
        let found = rest.iter().position(|(_, alarm)| *alarm <= Alarm::At(time))?;
        Some((from + found, rest[found].0))
    }
}
