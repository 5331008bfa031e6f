//! The check of nodes as they enter play.

use super::{Cast, Problem, check_node};
use crate::vocabulary::event::Severity;
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    fxhash::FxHashSet,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct ArrivalCheck {
    cast: Cast,
    /// The nodes of prefabs that have been checked as their prefab has them.
    checked: FxHashSet<(u64, Handle<Node>)>,
}

fn overrides_its_prefab(node: &Node) -> bool {
    let mut overrides = false;
    for script in node.scripts() {
        script.fields_ref(&mut |fields| {
            for field in fields.iter().map(|field| field.value.field_value_as_reflect()) {
                field.as_inheritable_variable(&mut |it| overrides |= it.is_some_and(|it| it.is_modified()));
            }
        });
    }
    overrides
}

impl ArrivalCheck {
    /// Notes a character, so that the items that arrive with it or later are checked against it.
    pub fn meet(&mut self, graph: &Graph, node: Handle<Node>) {
        if let Ok(node) = graph.try_get_node(node) {
            self.cast.add(node);
        }
    }

    /// For when prefabs have been reloaded.
    pub fn forget_prefabs(&mut self) {
        self.checked.clear();
    }

    /// Its errors and invalid Masters. Other warnings may be meant, so play tells only of those that
    /// come to matter. A thousand instances of one prefab cost one check.
    pub fn problems(&mut self, graph: &Graph, handle: Handle<Node>) -> Vec<Problem> {
        let Ok(node) = graph.try_get_node(handle) else {
            return Vec::new();
        };
        let original = node.resource().map(|prefab| (prefab.key(), node.original_handle_in_resource()));
        if original.is_some_and(|original| !overrides_its_prefab(node) && !self.checked.insert(original)) {
            return Vec::new();
        }
        let mut problems = check_node(graph, handle, &self.cast);
        problems.retain(|problem| {
            // The rules report a starting item as they place it.
            let is_source = problem.path.contains("starting_item") || problem.path.ends_with("default_item");
            !is_source && (problem.severity == Severity::Error || problem.path.ends_with(".master"))
        });
        problems
    }
}
