//! Writes the demo's models, sounds, scenes and prefabs into `data/`, over any edits made there.
//!
//! Run it from the project's folder: `cargo run -p game --example make_data`

mod arena;
mod character;
mod clips;
mod figures;
mod glb;
mod horse;
mod items;
mod props;
mod rig;
mod shapes;
mod sounds;

use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{futures::executor::block_on, log::Log, pool::Handle, visitor::Visitor},
    engine::executor::Executor,
    resource::model::ModelResource,
    scene::{Scene, graph::Graph, node::Node},
};
use std::{fs, path::Path};

/// The `data` folder.
struct Data(ResourceManager);

impl Data {
    /// Writes a file, and loads it so that other files can refer to it.
    fn write<T: TypedResourceData>(&self, path: &str, write: impl FnOnce(&Path)) -> Resource<T> {
        let path = Path::new("data").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        write(&path);
        self.0.update_or_load_registry();
        block_on(self.0.request::<T>(&path)).unwrap()
    }

    fn scene(&self, path: &str, mut scene: Scene) -> ModelResource {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        self.write(path, |path| visitor.save_ascii_to_file(path).unwrap())
    }

    fn model(&self, path: &str, model: &glb::Model) -> ModelResource {
        self.write(path, |path| fs::write(path, model.to_glb()).unwrap())
    }

    /// Writes a prefab whose root is the node that `build` returns.
    fn prefab_in_scene(&self, path: &str, build: impl FnOnce(&mut Scene) -> Handle<Node>) -> ModelResource {
        let mut scene = Scene::new();
        let root = build(&mut scene);
        scene.graph = Graph::from_hierarchy(root, &scene.graph);
        self.scene(path, scene)
    }

    fn prefab(&self, path: &str, build: impl FnOnce(&mut Graph) -> Handle<Node>) -> ModelResource {
        self.prefab_in_scene(path, |scene| build(&mut scene.graph))
    }
}

fn main() {
    Log::set_log_info(false);
    let mut engine = Executor::new(None);
    engine.add_plugin(game::Game::default());
    let data = Data(engine.resource_manager.clone());
    let items = items::write(&data, &props::write(&data));
    arena::write(&data, &items, &character::write(&data, &items));
}
