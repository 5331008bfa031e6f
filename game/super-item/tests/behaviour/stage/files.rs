//! Prefabs and other assets, in a folder that goes with the Stage.

use super::*;
use fyrox::{
    asset::{Resource, TypedResourceData, event::ResourceEvent, manager::ResourceManager},
    core::{futures::executor::block_on, uuid::Uuid, visitor::Visitor},
    resource::model::{ModelResource, ModelResourceExtension},
    scene::Scene,
};
use std::path::{Path, PathBuf};

pub(super) struct Folder(PathBuf);

impl Folder {
    /// Nothing is written until a test makes a file.
    pub fn new(resources: &ResourceManager) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(Uuid::new_v4().to_string());
        resources.state().resource_registry.lock().set_path(path.join("resources.registry"));
        Self(path)
    }
}

impl std::ops::Drop for Folder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

fn to_bytes(scene: &mut Scene) -> Vec<u8> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_binary_to_vec().unwrap()
}

impl Stage {
    /// Writes a file and waits for the engine to load it, or to fail.
    pub fn asset<T: TypedResourceData>(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Resource<T> {
        let (uuid, path) = (Uuid::new_v4(), self.folder.0.join(name));
        std::fs::create_dir_all(&self.folder.0).unwrap();
        std::fs::write(&path, bytes).unwrap();
        let resource = {
            let mut state = self.resources().state();
            state.resource_registry.lock().modify().register(uuid, path);
            state.request_uuid(uuid)
        };
        let _ = block_on(resource.clone());
        resource.into()
    }

    /// Writes an asset's file anew, and waits for the engine to reload it as its file watcher would.
    pub fn rewrite<T: TypedResourceData>(&mut self, asset: &Resource<T>, bytes: impl AsRef<[u8]>) {
        let resources = self.resources();
        std::fs::write(resources.resource_path(asset).unwrap(), bytes).unwrap();
        let (sender, events) = std::sync::mpsc::channel();
        resources.state().event_broadcaster.add(sender);
        resources.state().reload_resource(asset.clone().into_untyped());
        events.iter().find(|event| matches!(event, ResourceEvent::Reloaded(_)));
    }

    /// Saves an edit to an item's prefab.
    pub fn rewrite_item(&mut self, prefab: &ModelResource, item: SuperItem) {
        let mut scene = Scene::new();
        build_item(&mut scene.graph, item, Vector3::zeros());
        self.rewrite(prefab, to_bytes(&mut scene));
        // The engine passes it on to the instances at the end of a tick.
        self.tick();
    }

    /// Saves a new scene as a prefab, and loads it.
    pub fn prefab(&mut self, name: &str, build: impl FnOnce(&mut Scene)) -> ModelResource {
        let mut scene = Scene::new();
        build(&mut scene);
        self.asset(&format!("{name}.rgs"), to_bytes(&mut scene))
    }

    /// A prefab with this item below its root, as the editor makes one.
    pub fn item_prefab(&mut self, item: SuperItem) -> ModelResource {
        let name = item.identity.id.to_string();
        self.prefab(&name, |scene| _ = build_item(&mut scene.graph, item, Vector3::zeros()))
    }

    pub fn instantiate(&mut self, prefab: &ModelResource, position: Vector3<f32>) -> Node {
        let root = prefab.instantiate(self.scene());
        self.move_to(root, position);
        root
    }

    pub fn save_and_load(&mut self) {
        let saved = self.save();
        self.load(&saved);
    }
}
