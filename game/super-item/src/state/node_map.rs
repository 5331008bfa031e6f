//! A map from nodes to values, with lookups that need no hashing.

use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Index, IndexMut};

/// Values lie side by side, in an order that depends only on the inserts and removals made.
#[derive(Clone, Debug, Default)]
pub(crate) struct NodeMap<T> {
    entries: Vec<(Handle<Node>, T)>,
    /// For each index in the scene's pool, a place in `entries`. Stale ones fail the handle test.
    places: Vec<u32>,
}

impl<T> NodeMap<T> {
    fn place(&self, node: Handle<Node>) -> Option<usize> {
        let place = *self.places.get(node.index() as usize)? as usize;
        (self.entries.get(place)?.0 == node).then_some(place)
    }

    fn index_entry(&mut self, place: usize) {
        let index = self.entries[place].0.index() as usize;
        if self.places.len() <= index {
            self.places.resize(index + 1, u32::MAX);
        }
        self.places[index] = place as u32;
    }

    pub fn contains(&self, node: Handle<Node>) -> bool {
        self.place(node).is_some()
    }

    pub fn get(&self, node: Handle<Node>) -> Option<&T> {
        self.place(node).map(|place| &self.entries[place].1)
    }

    pub fn get_mut(&mut self, node: Handle<Node>) -> Option<&mut T> {
        self.place(node).map(|place| &mut self.entries[place].1)
    }

    /// A deleted node's entry must be removed before the node that reuses its index is added.
    pub fn insert(&mut self, node: Handle<Node>, value: T) {
        self.entries.push((node, value));
        self.index_entry(self.entries.len() - 1);
    }

    pub fn remove(&mut self, node: Handle<Node>) {
        if let Some(place) = self.place(node) {
            self.entries.swap_remove(place);
            if place < self.entries.len() {
                self.index_entry(place);
            }
        }
    }

    pub fn entries(&self) -> &[(Handle<Node>, T)] {
        &self.entries
    }

    pub fn nodes(&self) -> Vec<Handle<Node>> {
        self.entries.iter().map(|(node, _)| *node).collect()
    }
}

/// Entries leave only between turns, so a node that a turn has found stays in the map.
impl<T> Index<Handle<Node>> for NodeMap<T> {
    type Output = T;

    fn index(&self, node: Handle<Node>) -> &T {
        self.get(node).expect("the node is in the world")
    }
}

impl<T> IndexMut<Handle<Node>> for NodeMap<T> {
    fn index_mut(&mut self, node: Handle<Node>) -> &mut T {
        self.get_mut(node).expect("the node is in the world")
    }
}

impl<T: Serialize> Serialize for NodeMap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for NodeMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut map = Self { entries: Vec::deserialize(deserializer)?, places: Vec::new() };
        (0..map.entries.len()).for_each(|place| map.index_entry(place));
        Ok(map)
    }
}
