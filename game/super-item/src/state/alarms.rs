//! When each character next needs a turn. The lists are small, so a quiet tick touches little else.

use super::world::is_enabled;
use crate::vocabulary::time::Time;
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use smallvec::SmallVec;

/// Something has changed since the character's last review.
pub(crate) const WOKEN: Time = Time::ZERO;
/// It is busy, but has nothing to do until something changes.
pub(crate) const ON_CALL: Time = Time::LAST;
/// Nothing of its own is in progress.
pub(crate) const OFF: Time = Time::NEVER;

/// A busy character's node and those of its held items.
pub(crate) type Watched = SmallVec<[Handle<Node>; 3]>;

/// Both lists are in the order of the world's characters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alarms {
    pub times: Vec<Time>,
    pub watched: Vec<Watched>,
}

impl Alarms {
    /// Sets the number of alarms. New ones ring at once.
    pub fn resize(&mut self, count: usize) {
        self.times.resize(count, WOKEN);
        self.watched.resize(count, Watched::new());
    }

    pub fn swap_remove(&mut self, place: usize) {
        self.times.swap_remove(place);
        self.watched.swap_remove(place);
    }

    /// The engine tells nobody that a node was disabled, so those that are at work are looked at.
    pub fn wake_the_disabled(&mut self, tick_end: Time, graph: &Graph) {
        for (time, nodes) in self.times.iter_mut().zip(&self.watched) {
            if tick_end < *time && *time != OFF && !nodes.iter().all(|node| is_enabled(graph, *node)) {
                *time = WOKEN;
            }
        }
    }

    /// The first place at or after this one whose character is due by this time.
    pub fn next_due(&self, from: usize, time: Time) -> Option<usize> {
        Some(from + self.times.get(from..)?.iter().position(|due| *due <= time)?)
    }
}
