//! Finds mistakes before play. The inspector, the Problems panel, the command line and loading
//! all use this one implementation.

mod arrivals;
mod character;
mod fit;
mod item;
mod numbers;
mod part;
mod problem;
mod rig;

pub(crate) use arrivals::ArrivalCheck;
pub use character::clip_names;
pub use part::Check;
pub use problem::Problem;

use crate::definition::{damageable::Damageable, item::SuperItem, manager::SuperItemManager, stat::Stat};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{pool::Handle, reflect::Reflect, uuid::Uuid},
    fxhash::FxHashSet,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use problem::Report;
use std::sync::Arc;

/// The characters that items are checked against.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    characters: Vec<Member>,
    /// The stats of everything that can be hit.
    stats: Vec<Stat>,
    /// The project's files, if they are known. On WebAssembly, a script cannot keep their manager.
    files: Option<Arc<FxHashSet<Uuid>>>,
}

#[derive(Clone, Debug)]
struct Member {
    name: String,
    manager: SuperItemManager,
    /// Whether it shares a scene with the items, so that each of them must fit it.
    present: bool,
}

impl Cast {
    /// The characters of a scene. Every item in it must fit each of them.
    pub fn of(graph: &Graph) -> Self {
        let mut cast = Self::default();
        graph.linear_iter().for_each(|node| cast.add(node));
        cast
    }

    /// Adds the characters of other files. They matter only where the scene has none, as in an
    /// item's prefab, and the item then need only fit one of them.
    /// It also takes their list of files, if it has none.
    pub fn add_absent_cast(&mut self, other: &Self) {
        self.files = self.files.take().or_else(|| other.files.clone());
        self.add_stats(&other.stats);
        other.characters.iter().for_each(|member| self.add_member(&member.name, &member.manager, false));
    }

    /// Also looks for the prefabs and sounds that items name, among this project's files.
    pub fn with_files(self, files: &ResourceManager) -> Self {
        let list = || Arc::new(files.state().resource_registry.lock().inner().keys().copied().collect());
        Self { files: files.registry_is_loaded().then(list), ..self }
    }

    /// Whether it has no character that can hold an item.
    pub fn is_empty(&self) -> bool {
        self.characters.is_empty()
    }

    fn lacks_file(&self, asset: &UntypedResource) -> bool {
        self.files.as_ref().is_some_and(|files| !files.contains(&asset.resource_uuid()))
    }

    fn add(&mut self, node: &Node) {
        if let Some(manager) = node.try_get_script::<SuperItemManager>() {
            self.add_stats(&manager.stats);
            self.add_member(node.name(), manager, true);
        } else if let Some(body) = node.try_get_script::<Damageable>() {
            self.add_stats(&body.stats);
        }
    }

    fn add_stats(&mut self, stats: &[Stat]) {
        for stat in stats {
            if !self.stats.iter().any(|known| known.id == stat.id) {
                self.stats.push(stat.clone());
            }
        }
    }

    fn add_member(&mut self, name: &str, manager: &SuperItemManager, present: bool) {
        // A crowd of one prefab is reported once, under the name of its first.
        if !self.characters.iter().any(|known| fit::fits_alike(&known.manager, manager)) {
            self.characters.push(Member { name: name.to_owned(), manager: manager.clone(), present });
        }
    }
}

/// The problems of one node's scripts.
pub fn check_node(graph: &Graph, node: Handle<Node>, cast: &Cast) -> Vec<Problem> {
    let Ok(found) = graph.try_get_node(node) else {
        return Vec::new();
    };
    let mut report = Report::new(graph, node);
    if let Some(item) = found.try_get_script::<SuperItem>() {
        item::check(item, cast, report.about(item));
    }
    character::check(found, &mut report);
    let scripts = [
        found.try_get_script::<SuperItem>().map(|script| script as &dyn Reflect),
        found.try_get_script::<SuperItemManager>().map(|script| script as &dyn Reflect),
        found.try_get_script::<Damageable>().map(|script| script as &dyn Reflect),
    ];
    scripts.into_iter().flatten().for_each(|script| numbers::check(script, report.about(script)));
    report.problems
}

/// The problems of every node in a scene or prefab.
pub fn check_graph(graph: &Graph, cast: &Cast) -> Vec<Problem> {
    let scripted = graph.pair_iter().filter(|(_, node)| node.has_scripts_assigned());
    scripted.flat_map(|(node, _)| check_node(graph, node, cast)).collect()
}
