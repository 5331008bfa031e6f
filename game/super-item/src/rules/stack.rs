//! Stacks and supplies: merging a pick-up, splitting one off to throw, and using an item up.

use crate::{
    body::{
        prefab,
        projectile::{Cargo, Flight},
    },
    definition::offsets::Offset,
    state::{character::Queued, item::Place, turn::Turn},
    vocabulary::{event::EventKind, id::StatId, refusal::Refusal},
};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};

impl Turn<'_> {
    fn count(&self, item: Handle<Node>) -> f32 {
        self.world.stat(item, &StatId::COUNT).map_or(1.0, |count| count.value)
    }

    /// Each node and stat that picking the item up would add to, and that has room.
    pub fn outlets(&self, item: Handle<Node>) -> Vec<(Handle<Node>, StatId)> {
        let state = self.item(item);
        let id = &state.definition.identity.id;
        let mut outlets: Vec<_> = if state.definition.pick.absorb {
            state.stats.iter().map(|stat| (self.character, stat.id.clone())).collect()
        } else {
            let stacks = self
                .me()
                .items
                .iter()
                .filter(|other| !id.is_none() && self.item(**other).definition.identity.id == *id);
            stacks.map(|stack| (*stack, StatId::COUNT)).collect()
        };
        outlets.retain(|(node, id)| {
            let has_room = self.world.stat(*node, id).is_some_and(|stat| stat.value < stat.limit());
            has_room && self.world.stat(item, id).is_some_and(|stat| stat.value > 0.0)
        });
        outlets
    }

    /// Pours a picked item into the character's stats or stacks, and returns whether that ends
    /// the pick-up. What does not fit stays in the item.
    pub fn merge(&mut self, item: Handle<Node>) -> Result<bool, Refusal> {
        let (definition, outlets) = (self.definition(item), self.outlets(item));
        let absorb = definition.pick.absorb;
        if outlets.is_empty() {
            return if absorb { Err(Refusal::NoRoom) } else { Ok(false) };
        }
        for (node, id) in outlets {
            if let (Some(from), Some(to)) = (self.world.stat(item, &id), self.world.stat(node, &id)) {
                let moved = from.value.min(to.limit() - to.value);
                self.change_stat(item, &id, -moved, 0.0);
                self.change_stat(node, &id, moved, 0.0);
            }
        }
        let is_empty = if absorb {
            self.item(item).stats.iter().all(|stat| stat.value == 0.0)
        } else {
            self.count(item) == 0.0
        };
        if !absorb && !is_empty {
            return Ok(false);
        }
        self.emit(item, EventKind::Picked);
        self.react(item, None, &definition.reactions.picked);
        if is_empty {
            self.discard(item);
        }
        Ok(true)
    }

    /// Uses up one of a stack, or else the item itself.
    pub fn consume(&mut self, item: Handle<Node>) {
        if self.item(item).spent || !self.exists(item) {
            return;
        }
        self.emit(item, EventKind::Consumed);
        if self.count(item) > 1.0 {
            self.change_stat(item, &StatId::COUNT, -1.0, 0.0);
        } else {
            self.discard(item);
        }
    }

    /// The node stays until the next tick, so that whoever reads this tick's events can name it.
    fn discard(&mut self, item: Handle<Node>) {
        self.item_mut(item).spent = true;
        self.world.ground.is_listed = false;
        self.world.discarded.push(item);
        if let Ok(node) = self.scene.graph.try_get_node_mut(item) {
            node.set_enabled(false);
        }
        if let Some(user) = self.world.characters.get_mut(self.item(item).user) {
            user.queue.push_back(Queued::Discard(item));
            self.world.wake(self.item(item).user);
        }
    }

    pub fn let_go_of_spent(&mut self, item: Handle<Node>) {
        if self.me().items.contains(&item) {
            let me = self.me_mut();
            if me.default_item == item {
                me.default_item = Handle::NONE;
            }
            self.leave_hand(item);
            self.disown(item);
        }
    }

    pub fn throw(&mut self, mut flight: Flight) {
        let Cargo::Item(held, tip) = flight.cargo else {
            return;
        };
        // An On Hit list may ask for this after the item has been deleted.
        let Some(state) = self.world.items.get(held) else {
            return;
        };
        if state.user != self.character
            || state.point().is_none()
            || state.spent
            || held == self.me().default_item
        {
            return;
        }
        let item = if self.count(held) > 1.0 {
            self.split_off(held)
        } else {
            self.leave_hand(held);
            self.disown(held);
            held
        };
        self.attach(item, self.scene.graph.get_root(), Some(Offset::default()));
        self.item_mut(item).flying = true;
        self.world.ground.is_listed = false;
        for fuse in self.world.fuses.iter_mut().filter(|fuse| fuse.source.item == held) {
            (fuse.source.item, fuse.source.attacker) = (item, flight.source.attacker.clone());
        }
        (flight.cargo, flight.source.item) = (Cargo::Item(item, tip), item);
        flight.show(&mut self.scene.graph);
        self.world.flights.push(flight);
        self.emit(item, EventKind::Thrown);
    }

    fn split_off(&mut self, stack: Handle<Node>) -> Handle<Node> {
        let graph = &mut self.scene.graph;
        let (copy, copies) = prefab::copy_beside(graph, stack);
        if let Some(carried) = &self.world.items[stack].carried {
            carried.restore_copy(graph, &copies);
        }
        self.world.admit(graph, copy, self.resources);
        let original = self.item(stack);
        let (stats, set) = (original.flows.unmodified(&original.stats), original.set);
        let state = self.item_mut(copy);
        (state.stats, state.set, state.place) = (stats, set, Place::Ground);
        self.set_stat(copy, &StatId::COUNT, 1.0);
        self.change_stat(stack, &StatId::COUNT, -1.0, 0.0);
        copy
    }
}
