//! Pooled prefab instances that show projectiles.

use crate::{definition::prefab::Prefab, state::world::World, vocabulary::event::Severity};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{pool::Handle, uuid::Uuid},
    fxhash::FxHashMap,
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Visuals {
    /// Hidden instances that are ready for reuse, with their prefabs.
    idle: Vec<Visual>,
    /// Stored Actions name prefabs by UUID only, so nothing else keeps them loaded.
    #[serde(skip)]
    prefabs: FxHashMap<Uuid, UntypedResource>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Visual {
    prefab: Uuid,
    pub node: Handle<Node>,
}

impl Visuals {
    /// The loaded or loading form of a prefab that a Processor names.
    pub fn request(&mut self, prefab: &Prefab, resources: &ResourceManager) -> Prefab {
        Prefab(prefab.0.as_ref().map(|prefab| {
            let known = self.prefabs.entry(prefab.resource_uuid()).or_insert_with(|| {
                let mut prefab = prefab.clone();
                resources.state().request_resource(&mut prefab);
                prefab
            });
            known.clone()
        }))
    }

    pub fn put_back(&mut self, visual: Visual, graph: &mut Graph) {
        if let Ok(node) = graph.try_get_node_mut(visual.node) {
            node.set_visibility(false);
            self.idle.push(visual);
        }
    }
}

impl World {
    /// A visible instance of the prefab, unless it is still loading or cannot load.
    pub fn take_visual(
        &mut self,
        prefab: &Prefab,
        item: Handle<Node>,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) -> Option<Visual> {
        let uuid = prefab.0.as_ref()?.resource_uuid();
        while let Some(place) = self.visuals.idle.iter().rposition(|visual| visual.prefab == uuid) {
            let visual = self.visuals.idle.swap_remove(place);
            if let Ok(node) = scene.graph.try_get_node_mut(visual.node) {
                node.set_visibility(true);
                return Some(visual);
            }
        }
        let prefab = self.visuals.request(prefab, resources);
        if prefab.is_loading() {
            return None;
        }
        let Some(model) = prefab.loaded() else {
            let problem =
                "its projectile's Visual did not load, so shots cannot be seen. Choose a prefab that exists.";
            self.report(&scene.graph, item, Severity::Warning, problem);
            return None;
        };
        Some(Visual { prefab: uuid, node: model.instantiate(scene) })
    }
}
