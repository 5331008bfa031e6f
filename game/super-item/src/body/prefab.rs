//! Taking an item out of the prefab instance that it was authored in.

use crate::space::ancestry;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{log::Log, pool::Handle, reflect::Reflect, variable::mark_inheritable_properties_modified},
    graph::{NodeHandleMap, SceneGraph},
    resource::model::ModelResource,
    scene::{base::Base, graph::Graph, node::Node},
};
use std::any::TypeId;

/// Loading a saved game re-creates any node that is missing from its prefab instance, so an item
/// that left one would be doubled. This prepares the instance for the item to leave.
pub(crate) fn free_from_instance(graph: &mut Graph, item: Handle<Node>) {
    let Some(prefab) = graph[item].resource() else {
        return;
    };
    let instance = ancestry(graph, item)
        .find(|node| node.is_resource_instance_root() && node.resource().as_ref() == Some(&prefab))
        .filter(|instance| instance.handle() != item);
    let Some(instance) = instance else {
        return;
    };

    if instance.children() == [item] && !instance.has_scripts_assigned() {
        // The usual item prefab: a bare scene root above the item. The item becomes the instance.
        let wrapper = instance.handle();
        set_field(&mut graph[wrapper], "is_resource_instance_root", false);
        set_field(&mut graph[item], "is_resource_instance_root", true);
        return;
    }

    // A disabled copy stays behind for the engine to find, and the item stands on its own.
    let (stand_in, _) = copy_beside(graph, item);
    graph[stand_in].set_enabled(false);
    graph.update_hierarchical_data_for_descendants(stand_in);
    cut_from_prefab(&prefab, graph, item);
}

/// Makes this prefab's nodes at and below `root` stand on their own.
pub fn cut_from_prefab(prefab: &ModelResource, graph: &mut Graph, root: Handle<Node>) {
    for node in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let node = &mut graph[node];
        if node.resource().as_ref() == Some(prefab) {
            set_field(node, "resource", None::<ModelResource>);
            // What it inherited would not be saved.
            node.as_reflect_mut(&mut |node| {
                mark_inheritable_properties_modified(node, &[TypeId::of::<UntypedResource>()])
            });
        }
    }
}

/// Copies a node and all below it, under the same parent. Returns the copy, and each node's copy.
/// The engine's `copy_node_inplace` would double the grandchildren.
pub(crate) fn copy_beside(graph: &mut Graph, node: Handle<Node>) -> (Handle<Node>, NodeHandleMap<Node>) {
    let copy_into = |from: &Graph, node: Handle<Node>, to: &mut Graph| {
        from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {})
    };
    let mut scratch = Graph::default();
    let (between, first) = copy_into(graph, node, &mut scratch);
    let (copy, second) = copy_into(&scratch, between, graph);
    graph.link_nodes(copy, graph[node].parent());
    let mut copies = NodeHandleMap::default();
    for (original, between) in first.inner() {
        copies.insert(*original, second.inner()[between]);
    }
    (copy, copies)
}

/// The engine offers these fields through reflection only.
fn set_field(node: &mut Base, field: &str, value: impl Reflect) {
    node.set_field(field, Box::new(value), &mut |result| {
        if result.is_err() {
            Log::err(format!("Super Item: this version of the engine has no node field {field:?}."));
        }
    });
}
