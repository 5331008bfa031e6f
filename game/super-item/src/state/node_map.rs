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
    /// How many entries share a pool index with a later one, and so must be searched for.
    shadowed: usize,
}

impl<T> NodeMap<T> {
    fn indexed(&self, node: Handle<Node>) -> Option<(usize, Handle<Node>)> {
        let place = *self.places.get(node.index() as usize)? as usize;
        Some((place, self.entries.get(place)?.0)).filter(|(_, found)| found.index() == node.index())
    }

    fn place(&self, node: Handle<Node>) -> Option<usize> {
        match self.indexed(node) {
            Some((place, found)) if found == node => Some(place),
            _ if self.shadowed > 0 => self.entries.iter().position(|(other, _)| *other == node),
            _ => None,
        }
    }

    fn index_all(&mut self) {
        self.places.clear();
        self.shadowed = 0;
        (0..self.entries.len()).for_each(|place| self.index_new_entry(place));
    }

    fn index_new_entry(&mut self, place: usize) {
        self.shadowed +=
            usize::from(self.indexed(self.entries[place].0).is_some_and(|(other, _)| other != place));
        self.index_entry(place);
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

    pub fn insert(&mut self, node: Handle<Node>, value: T) {
        self.entries.push((node, value));
        self.index_new_entry(self.entries.len() - 1);
    }

    pub fn remove(&mut self, node: Handle<Node>) {
        if let Some(place) = self.place(node) {
            self.entries.swap_remove(place);
            if self.shadowed > 0 {
                self.index_all();
            } else if place < self.entries.len() {
                self.index_entry(place);
            }
        }
    }

    pub fn entries(&self) -> &[(Handle<Node>, T)] {
        &self.entries
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().map(|(_, value)| value)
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
        let mut map = Self { entries: Vec::deserialize(deserializer)?, places: Vec::new(), shadowed: 0 };
        map.index_all();
        Ok(map)
    }
}
