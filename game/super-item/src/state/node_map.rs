//! A map from nodes to values, with lookups that need no hashing.

use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Index, IndexMut};

/// No handle has this generation.
const VACANT: (u32, u32) = (u32::MAX, 0);

/// Values lie side by side, in an order that depends only on the inserts and removals made.
#[derive(Clone, Debug, Default)]
pub(crate) struct NodeMap<T> {
    entries: Vec<(Handle<Node>, T)>,
    /// For each index in the scene's pool, the generation of the last node that was entered with it,
    /// and its place in `entries`. A node that is not in the map is refused without touching those.
    places: Vec<(u32, u32)>,
    /// How many entries share a pool index with a later one, and so must be searched for.
    shadowed: usize,
}

impl<T> NodeMap<T> {
    /// The node's place in the order, which holds until an entry is removed.
    #[inline]
    pub fn place(&self, node: Handle<Node>) -> Option<usize> {
        let (generation, place) = *self.places.get(node.index() as usize)?;
        if generation == node.generation() {
            Some(place as usize)
        } else if self.shadowed > 0 {
            self.search(node)
        } else {
            None
        }
    }

    #[cold]
    fn search(&self, node: Handle<Node>) -> Option<usize> {
        self.entries.iter().position(|(other, _)| *other == node)
    }

    fn index_all(&mut self) {
        self.places.clear();
        self.shadowed = 0;
        (0..self.entries.len()).for_each(|place| self.index_new_entry(place));
    }

    fn index_new_entry(&mut self, place: usize) {
        let node = self.entries[place].0;
        let index = node.index() as usize;
        if self.places.len() <= index {
            self.places.resize(index + 1, VACANT);
        }
        self.shadowed += usize::from(
            std::mem::replace(&mut self.places[index], (node.generation(), place as u32)) != VACANT,
        );
    }

    pub fn contains(&self, node: Handle<Node>) -> bool {
        self.place(node).is_some()
    }

    #[inline]
    pub fn get(&self, node: Handle<Node>) -> Option<&T> {
        self.place(node).map(|place| &self.entries[place].1)
    }

    #[inline]
    pub fn get_mut(&mut self, node: Handle<Node>) -> Option<&mut T> {
        self.place(node).map(|place| &mut self.entries[place].1)
    }

    pub fn insert(&mut self, node: Handle<Node>, value: T) {
        self.entries.push((node, value));
        self.index_new_entry(self.entries.len() - 1);
    }

    /// Returns the place that it had, which the last entry takes.
    pub fn remove(&mut self, node: Handle<Node>) -> Option<usize> {
        let place = self.place(node)?;
        self.entries.swap_remove(place);
        if self.shadowed > 0 {
            self.index_all();
        } else {
            self.places[node.index() as usize] = VACANT;
            if let Some((moved, _)) = self.entries.get(place) {
                self.places[moved.index() as usize] = (moved.generation(), place as u32);
            }
        }
        Some(place)
    }

    #[inline]
    pub fn at(&self, place: usize) -> &T {
        &self.entries[place].1
    }

    #[inline]
    pub fn at_mut(&mut self, place: usize) -> &mut T {
        &mut self.entries[place].1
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

    #[inline]
    fn index(&self, node: Handle<Node>) -> &T {
        self.get(node).expect("the node is in the world")
    }
}

impl<T> IndexMut<Handle<Node>> for NodeMap<T> {
    #[inline]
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
