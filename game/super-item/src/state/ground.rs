//! Where the items are that can be picked up.

use super::{
    item::ItemState,
    node_map::NodeMap,
    world::{World, is_enabled},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::cmp::Ordering;

/// The width of a row, in metres.
const ROW: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
struct Lying {
    row: i32,
    place: Vector3<f32>,
    item: Handle<Node>,
    body: Handle<Node>,
    enabled: bool,
}

impl Lying {
    fn order(&self, row: i32, x: f32) -> Ordering {
        self.row.cmp(&row).then(self.place.x.total_cmp(&x))
    }
}

fn row_of(z: f32) -> i32 {
    (z / ROW).floor() as i32
}

/// What a character's focus depends on, apart from the ground and its own turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    place: Vector3<f32>,
    facing: Vector3<f32>,
    enabled: bool,
}

impl Outlook {
    pub fn of(graph: &Graph, character: Handle<Node>) -> Option<Self> {
        let node = graph.try_get_node(character).ok()?;
        Some(Self {
            place: node.global_position(),
            facing: node.look_vector(),
            enabled: is_enabled(graph, character),
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Ground {
    /// In rows along Z, and by X within each.
    items: Vec<Lying>,
    /// No item has come, gone, been taken or been let go since `items` was listed.
    pub is_listed: bool,
    /// The characters that have a Reach. Each has the outlook from which it last chose its focus,
    /// unless it must choose again.
    pub lookouts: NodeMap<Option<Outlook>>,
}

impl Ground {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// At least the items within this distance, on the level.
    pub fn near(
        &self,
        place: Vector3<f32>,
        distance: f32,
    ) -> impl Iterator<Item = (Vector3<f32>, Handle<Node>)> {
        let (left, right, last_row) = (place.x - distance, place.x + distance, row_of(place.z + distance));
        let seek = move |row| self.items.partition_point(|lying| lying.order(row, left).is_lt());
        let mut next = seek(row_of(place.z - distance));
        std::iter::from_fn(move || {
            loop {
                let lying = self.items.get(next).filter(|lying| lying.row <= last_row)?;
                if lying.place.x < left {
                    next = seek(lying.row).max(next + 1);
                } else if lying.place.x > right {
                    next = seek(lying.row.checked_add(1).filter(|row| *row <= last_row)?).max(next + 1);
                } else {
                    next += 1;
                    if lying.enabled {
                        return Some((lying.place, lying.item));
                    }
                }
            }
        })
    }
}

impl World {
    fn lying(&self) -> impl Iterator<Item = Lying> {
        let can_be_seen =
            |(node, item): &&(_, ItemState)| item.is_free() && !item.flying && !self.has_just_arrived(*node);
        self.items.entries().iter().filter(can_be_seen).map(|(node, item)| Lying {
            row: 0,
            place: Vector3::zeros(),
            item: *node,
            body: item.body(*node),
            enabled: true,
        })
    }

    /// Brings the index up to date, and returns whether anything in it has changed.
    pub fn index_ground(&mut self, graph: &Graph) -> bool {
        let (mut items, mut changed) = (std::mem::take(&mut self.ground.items), !self.ground.is_listed);
        if changed {
            items.clear();
            items.extend(self.lying());
            self.ground.is_listed = self.arrivals.is_empty();
        }
        for lying in &mut items {
            let body = graph.try_get_node(lying.body).or_else(|_| graph.try_get_node(lying.item));
            let place = body.map_or(lying.place, |body| body.global_position());
            let enabled = is_enabled(graph, lying.item);
            if (place, enabled) != (lying.place, lying.enabled) {
                (lying.place, lying.row, lying.enabled, changed) = (place, row_of(place.z), enabled, true);
            }
        }
        if changed {
            items.sort_unstable_by(|a, b| a.order(b.row, b.place.x).then(a.item.cmp(&b.item)));
        }
        debug_assert!(self.lying().count() <= items.len(), "a free item is not listed");
        debug_assert!(
            items.iter().all(|lying| self.items[lying.item].is_free() && !self.items[lying.item].flying)
        );
        self.ground.items = items;
        changed
    }
}
