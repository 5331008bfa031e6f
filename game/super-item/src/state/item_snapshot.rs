//! An item as plain data, for inventories and changes of scene.

use super::{item::Switch, world::World};
use crate::{
    definition::{item::SuperItem, manager::SuperItemManager, prefab::Prefab, stat::Stat},
    vocabulary::{
        command::{Command, SetChoice},
        id::{ItemId, Name},
        text::Version,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// What an item is and what has become of it, with no handles. Take one with
/// [`ItemGraph::snapshot_item`](crate::ItemGraph::snapshot_item), and store it with any serde format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemSnapshot {
    version: Version,
    /// Its Item ID.
    pub id: ItemId,
    /// Its prefab. An item that was built in a scene or a character has none.
    pub prefab: Prefab,
    /// Its stats, without the Stat Modifiers that end when it is put away.
    pub stats: Vec<Stat>,
    /// The Name of its current Action Set.
    pub set: Name,
    switches: Vec<Switch>,
}

impl ItemSnapshot {
    /// Starts to load its prefab. Once that is ready, instantiate it and call
    /// [`ItemGraph::restore_item`](crate::ItemGraph::restore_item).
    pub fn request_prefab(&self, resources: &ResourceManager) -> Option<ModelResource> {
        let mut prefab = self.prefab.0.clone()?;
        resources.state().request_resource(&mut prefab);
        Some(prefab.into())
    }
}

/// The outermost prefab that holds this item and no other, so a variant before its base.
fn own_prefab(node: &Node) -> Option<ModelResource> {
    let prefab = node.resource()?;
    let state = prefab.state();
    let graph = &state.data_ref()?.get_scene().graph;
    let is_ours = |node: &&Node| node.has_script::<SuperItem>() || node.has_script::<SuperItemManager>();
    if graph.linear_iter().filter(is_ours).count() == 1 {
        return Some(prefab.clone());
    }
    own_prefab(graph.try_get_node(node.original_handle_in_resource()).ok()?)
}

impl World {
    pub fn snapshot(&self, graph: &Graph, node: Handle<Node>) -> Option<ItemSnapshot> {
        let (item, state) = (self.item(node)?, &self.items[node]);
        Some(ItemSnapshot {
            version: Version,
            id: state.definition.identity.id.clone(),
            prefab: own_prefab(graph.try_get_node(node).ok()?).map(Prefab::from).unwrap_or_default(),
            stats: state.flows.unmodified(&state.stats),
            set: item.set().clone(),
            switches: state.switches.clone(),
        })
    }

    pub fn restore(&mut self, node: Handle<Node>, snapshot: ItemSnapshot) {
        if !self.items.contains(node) {
            return;
        }
        // This also wakes its user.
        self.run_flows(node, self.now);
        let item = &mut self.items[node];
        item.switches = snapshot.switches;
        item.flows.restore(&mut item.stats, snapshot.stats);
        if let Some(set) = item.definition.sets.iter().position(|set| set.name == snapshot.set) {
            match item.point() {
                None => item.set = set,
                Some(_) => {
                    self.inbox.push((item.user, self.now, Command::SelectSet(node, SetChoice::Index(set))))
                }
            }
        }
        self.run_flows(node, self.now);
    }
}
