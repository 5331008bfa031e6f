//! The thing that a panel edits.

use fyrox::{
    core::{futures::executor::block_on, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use std::any::TypeId;

/// It is looked up at each use, so one that has gone is simply not found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Script { scene: Handle<Scene>, node: Handle<Node>, script: TypeId },
    Offsets(OffsetsResource),
}

/// The heading of a script or asset that has a panel here.
pub fn title(value: &dyn Reflect) -> Option<&'static str> {
    let titles = [
        (TypeId::of::<SuperItem>(), "Super Item"),
        (TypeId::of::<SuperItemManager>(), "Super Item Manager"),
        (TypeId::of::<ItemInput>(), "Item Input"),
        (TypeId::of::<Damageable>(), "Damageable"),
        (TypeId::of::<Hitbox>(), "Hitbox"),
        (TypeId::of::<Reins>(), "Reins"),
        (TypeId::of::<Offsets>(), "Offsets"),
    ];
    titles.into_iter().find(|(id, _)| *id == type_of(value)).map(|(_, title)| title)
}

pub fn type_of(value: &dyn Reflect) -> TypeId {
    value.as_any_raw().type_id()
}

pub fn scripts_of(node: &Node) -> impl Iterator<Item = &dyn Reflect> {
    node.scripts().map(|script| &**script as &dyn Reflect)
}

impl Target {
    pub fn node(&self) -> Handle<Node> {
        match self {
            Self::Script { node, .. } => *node,
            Self::Offsets(_) => Handle::NONE,
        }
    }

    pub fn read<R>(&self, graph: Option<&Graph>, work: impl FnOnce(&dyn Reflect) -> R) -> Option<R> {
        match self {
            Self::Script { node, script, .. } => {
                scripts_of(graph?.try_get_node(*node).ok()?).find(|it| type_of(*it) == *script).map(work)
            }
            // A copy, so that the asset is not locked while `work` runs. It may be reloading.
            Self::Offsets(asset) => {
                let copy = block_on(asset.clone()).ok()?.state().data_ref()?.clone();
                Some(work(&copy))
            }
        }
    }

    pub fn write<R>(&self, graph: Option<&mut Graph>, work: impl FnOnce(&mut dyn Reflect) -> R) -> Option<R> {
        match self {
            Self::Script { node, script, .. } => {
                let scripts = graph?.try_get_node_mut(*node).ok()?.scripts_mut();
                scripts.map(|it| &mut **it as &mut dyn Reflect).find(|it| type_of(*it) == *script).map(work)
            }
            Self::Offsets(asset) => Some(work(block_on(asset.clone()).ok()?.state().data()?)),
        }
    }

    /// Reads the same script in the prefab that the node is an instance of, if there is one.
    pub fn read_prefab<R>(&self, graph: &Graph, work: impl FnOnce(&dyn Reflect) -> R) -> Option<R> {
        let Self::Script { scene, node, script } = *self else {
            return None;
        };
        let node = graph.try_get_node(node).ok()?;
        let original = Self::Script { scene, node: node.original_handle_in_resource(), script };
        original.read(Some(&node.resource()?.state().data_ref()?.get_scene().graph), work)
    }
}
