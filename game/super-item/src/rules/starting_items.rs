//! Placing what a character starts with.

use crate::{
    definition::{item::SuperItem, manager::ItemSource},
    state::turn::Turn,
};
use fyrox::{
    core::pool::Handle, graph::SceneGraph, resource::model::ModelResourceExtension, scene::node::Node,
};

impl Turn<'_> {
    /// Does nothing until the character's prefabs and Offsets have finished loading.
    pub fn place_starting_items(&mut self) {
        let manager = self.manager();
        let in_holsters = manager.holsters.iter().flat_map(|holster| &holster.starting_items);
        let in_hands = manager.equip_points.iter().map(|point| &point.starting_item);
        let mut sources = in_holsters.chain(in_hands).chain([&manager.handling.default_item]);
        if sources.any(|source| matches!(source, ItemSource::Prefab(prefab) if prefab.is_loading()))
            || manager.offsets.as_ref().is_some_and(|offsets| offsets.is_loading())
            || self.check_able().is_err()
        {
            return;
        }

        // Everything is claimed before anything is placed, so that the Default Item is known,
        // and an item that is listed in one place and nested in another starts where it is listed.
        let default_item = self.take_starting_item(&manager.handling.default_item);
        self.me_mut().default_item = default_item.unwrap_or_default();
        let (mut stored, mut held) = (Vec::new(), Vec::new());
        for (index, holster) in manager.holsters.iter().enumerate() {
            let items = holster.starting_items.iter().filter_map(|source| self.take_starting_item(source));
            stored.extend(items.map(|item| (item, index, None)));
        }
        for (index, point) in manager.equip_points.iter().enumerate() {
            held.extend(self.take_starting_item(&point.starting_item).map(|item| (item, index)));
        }
        for (index, holster) in manager.holsters.iter().enumerate() {
            for (slot, node) in holster.slots.iter().enumerate() {
                stored
                    .extend(self.take_nested_items(*node).into_iter().map(|item| (item, index, Some(slot))));
            }
        }
        for (index, point) in manager.equip_points.iter().enumerate() {
            held.extend(self.take_nested_items(point.node).into_iter().map(|item| (item, index)));
        }

        stored.sort_by_key(|(_, _, slot)| slot.is_none());
        for (item, holster, slot) in stored {
            match slot
                .filter(|slot| self.is_slot_free(holster, *slot))
                .or_else(|| self.free_slot(item, holster))
            {
                Some(slot) => self.put_in_slot(item, holster, slot),
                None => self.store(item),
            }
        }
        for (item, point) in held {
            if self.equip_at_once(item, point).is_err() {
                self.store(item);
            }
        }
        if let Some(item) = default_item {
            self.hide(item);
        }
        self.me_mut().hands_changed = true;
        self.update_stow();
        self.settle_hands();
        self.me_mut().ready = true;
        self.flush();
    }

    fn take_starting_item(&mut self, source: &ItemSource) -> Option<Handle<Node>> {
        let root = match source {
            ItemSource::None => return None,
            ItemSource::Node(node) => *node,
            ItemSource::Prefab(prefab) => {
                prefab.loaded().map_or(Handle::NONE, |prefab| prefab.instantiate(self.scene))
            }
        };
        if !self.exists(root) {
            self.error(
                self.character,
                "a starting or Default Item is missing. Choose a prefab or node that exists.",
            );
            return None;
        }
        let Some(item) = self.item_below(root) else {
            self.error(
                root,
                "it is given as a starting or Default Item, but has no SuperItem script. Add one.",
            );
            return None;
        };
        self.world.admit(&self.scene.graph, item, self.resources);
        if !self.item(item).is_free() {
            self.error(
                item,
                "it is given as a starting item more than once. Use a prefab, or a node for each place.",
            );
            return None;
        }
        self.own(item);
        if matches!(source, ItemSource::Prefab(_)) {
            // It was spawned at the origin, where neither it nor the root above it may stay.
            self.hide(item);
            if root != item {
                self.scene.graph.remove_node(root);
            }
        }
        Some(item)
    }

    /// Items that a designer has put under a Slot or Equip Point start there.
    fn take_nested_items(&mut self, parent: Handle<Node>) -> Vec<Handle<Node>> {
        let graph = &self.scene.graph;
        let children = graph.try_get_node(parent).map_or(&[][..], |parent| parent.children());
        let is_item = |node: &Handle<Node>| graph[*node].has_script::<SuperItem>();
        let nested: Vec<_> = children
            .iter()
            .filter_map(|child| match graph[*child].children() {
                // A prefab instance is often a bare root above the item.
                [only]
                    if !is_item(child) && graph[*child].is_pivot() && graph[*child].resource().is_some() =>
                {
                    Some(*only).filter(is_item)
                }
                _ => Some(*child).filter(is_item),
            })
            .filter(|item| {
                graph[*item].is_enabled() && self.world.items.get(*item).is_none_or(|item| item.is_free())
            })
            .collect();
        nested.into_iter().filter_map(|item| self.take_starting_item(&ItemSource::Node(item))).collect()
    }

    fn item_below(&self, root: Handle<Node>) -> Option<Handle<Node>> {
        self.scene.graph.find(root, &mut |node| node.has_script::<SuperItem>()).map(|(item, _)| item)
    }
}
