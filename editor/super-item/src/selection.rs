//! What the editor has open and selected.

use crate::target::{Target, scripts_of, title, type_of};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::{Offsets, OffsetsResource, internal::tree::cast};
use fyroxed_base::{Editor, scene::GameScene};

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

/// What the selection has panels for.
pub fn targets(editor: &Editor) -> Vec<Target> {
    if let Some(offsets) = selected_offsets(editor) {
        return vec![Target::Offsets(offsets)];
    }
    let Some(((scene, graph), node)) = open_scene(editor).zip(shown_node(editor)) else {
        return Vec::new();
    };
    let ours = scripts_of(&graph[node]).filter(|script| title(*script).is_some());
    ours.map(|script| Target::Script { scene: scene.scene, node, script: type_of(script) }).collect()
}

/// The editor lends only the data of the selected asset, so the asset is found by that data's address.
fn selected_offsets(editor: &Editor) -> Option<OffsetsResource> {
    let (entry, mut address) = (editor.scenes.current_scene_entry_ref(), None);
    if entry.selection.as_graph().is_none() {
        entry.selection.first_selected_entity(&*entry.controller, &editor.engine.scenes, &mut |selected| {
            address = cast::<Offsets>(selected.entity).map(std::ptr::from_ref);
        });
    }
    let (address, resources) = (address?, editor.engine.resource_manager.state().resources());
    let mut assets = resources.iter().filter_map(|resource| resource.try_cast::<Offsets>());
    assets.find(|asset| asset.state().data_ref().is_some_and(|data| std::ptr::eq(data, address)))
}
