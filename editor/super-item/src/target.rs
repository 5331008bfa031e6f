//! The thing that a panel edits.

use fyrox::{
    core::{futures::executor::block_on, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_super_item::OffsetsResource;
use fyroxed_base::{Editor, scene::GameScene};
use std::any::TypeId;

/// It is looked up at each use, so one that has gone is simply not found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Script { scene: Handle<Scene>, node: Handle<Node>, script: TypeId },
    Offsets(OffsetsResource),
}

/// The scene that the editor shows, unless it is a UI scene.
pub fn open_scene(editor: &Editor) -> Option<(&GameScene, &Graph)> {
    let scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some((scene, &editor.engine.scenes.try_get(scene.scene).ok()?.graph))
}

/// The nodes that are selected and still exist.
pub fn selected_nodes(editor: &Editor) -> Vec<Handle<Node>> {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph().zip(open_scene(editor));
    selection.map_or_else(Vec::new, |(selection, (_, graph))| {
        selection.nodes().iter().copied().filter(|node| graph.is_valid_handle(*node)).collect()
    })
}

/// The node whose scripts the Inspector shows: the first that is selected, or its only child if it
/// is a bare prefab root, which is what a click in the scene selects.
pub fn shown_node(editor: &Editor) -> Option<Handle<Node>> {
    let (handle, (_, graph)) = selected_nodes(editor).first().copied().zip(open_scene(editor))?;
    let node = &graph[handle];
    match node.children() {
        [only] if node.is_resource_instance_root() && !node.has_scripts_assigned() => Some(*only),
        _ => Some(handle),
    }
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
