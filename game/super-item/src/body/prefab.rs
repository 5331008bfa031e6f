//! Taking an item out of the prefab instance that it was authored in.

use super::pose::ancestry;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{log::Log, pool::Handle, reflect::Reflect, variable::mark_inheritable_properties_modified},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{base::Base, graph::Graph, node::Node},
};
use std::any::TypeId;

/// Loading a saved game re-creates any node that is missing from its prefab instance, so an item
/// that left one would be doubled. This prepares the instance for the item to leave.
pub(crate) fn free_from_instance(graph: &mut Graph, item: Handle<Node>) {
    let prefab = graph[item].resource();
    let instance = ancestry(graph, item)
        .find(|node| prefab.is_some() && node.is_resource_instance_root() && node.resource() == prefab)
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
    let parent = graph[item].parent();
    let copy = Graph::from_hierarchy(item, graph);
    let (stand_in, _) =
        copy.copy_node(copy.get_root(), graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
    graph.link_nodes(stand_in, parent);
    graph[stand_in].set_enabled(false);
    graph.update_hierarchical_data_for_descendants(stand_in);
    for node in graph.traverse_handle_iter(item).collect::<Vec<_>>() {
        let node = &mut graph[node];
        if node.resource() == prefab {
            set_field(node, "resource", None::<ModelResource>);
            node.as_reflect_mut(&mut |node| {
                mark_inheritable_properties_modified(node, &[TypeId::of::<UntypedResource>()])
            });
        }
    }
}

/// The engine offers these fields through reflection only.
fn set_field(node: &mut Base, field: &str, value: impl Reflect) {
    node.set_field(field, Box::new(value), &mut |result| {
        if result.is_err() {
            Log::err(format!("Super Item: this version of the engine has no node field {field:?}."));
        }
    });
}
