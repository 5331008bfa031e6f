//! An inventory that takes items and gives them back. Keep it in your plugin, and it outlives scenes.

use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;

/// Items as plain data. [`Stored`] lets the engine save them.
#[derive(Clone, Debug, Default, Reflect, Visit)]
pub struct Inventory {
    /// What it holds.
    pub items: Stored<Vec<ItemSnapshot>>,
}

impl Inventory {
    /// Takes an item out of the scene, from wherever it is, and returns whether it could. One with
    /// no prefab stays, since it could not be made again.
    pub fn take(&mut self, item: Handle<Node>, graph: &mut Graph) -> bool {
        let Some(snapshot) = graph.snapshot_item(item).filter(|snapshot| snapshot.prefab.0.is_some()) else {
            return false;
        };
        self.items.edit().push(snapshot);
        graph.remove_node(item);
        true
    }

    /// Has a character equip the item at this index, and returns the item's new node. While its
    /// prefab is loading this gives `None` and keeps the item, so ask again in the next tick.
    pub fn give(
        &mut self,
        index: usize,
        character: Handle<Node>,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) -> Option<Handle<Node>> {
        let prefab = self.items.get(index)?.request_prefab(resources).filter(|prefab| prefab.is_ok())?;
        // If the character cannot equip it, it is left lying in front of them.
        let holder = scene.graph.try_get_node(character).ok()?;
        let place = holder.global_position() + holder.look_vector() + holder.up_vector();
        let root = prefab.instantiate_at(scene, place, Default::default());
        let item = scene.graph.restore_item(root, &self.items.edit().remove(index))?;
        scene.graph.command(character, Command::Equip(item));
        Some(item)
    }
}
