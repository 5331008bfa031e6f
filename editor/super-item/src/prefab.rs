//! Keeps a character out of the prefab of an item that was saved from its hand.

use crate::selection::open_scene;
use fyrox::{
    core::{log::Log, pool::Handle, visitor::Visitor},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_super_item::{SuperItem, internal::cut_from_prefab};
use fyroxed_base::Editor;
use std::path::Path;

/// An item in an instance of a character inherits from the character's prefab, and the editor's own
/// save keeps it so. This saves the selection again, with such items standing on their own.
pub fn free_from_character(editor: &Editor, file: &Path) {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    let Some((selection, (_, graph))) = selection.zip(open_scene(editor)) else {
        return;
    };
    let (mut prefab, mut freed) = (Scene::new(), false);
    for root in selection.root_nodes(graph) {
        let (copy, _) = graph.copy_node(
            root,
            &mut prefab.graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        let is_item = graph.find(root, &mut |node| node.has_script::<SuperItem>()).is_some();
        if let Some(outer) = outer_prefab(graph, root).filter(|_| is_item) {
            cut_from_prefab(&outer, &mut prefab.graph, copy);
            freed = true;
        }
    }
    if freed {
        let mut visitor = Visitor::new();
        if let Err(error) = prefab.save("Scene", &mut visitor).and_then(|()| visitor.save_ascii_to_file(file))
        {
            Log::err(format!(
                "Super Item: {} cannot be written ({error}). Save it elsewhere.",
                file.display()
            ));
        }
    }
}

/// The prefab that the node is only a part of.
fn outer_prefab(graph: &Graph, node: Handle<Node>) -> Option<ModelResource> {
    let prefab = graph[node].resource()?;
    let parent = graph.try_get_node(graph[node].parent()).ok()?;
    (!graph[node].is_resource_instance_root() && parent.resource()? == prefab).then_some(prefab)
}
