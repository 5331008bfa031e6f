//! A project's files, and saved games.

use crate::Stage;
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle, visitor::Visitor},
    graph::SceneGraph,
    plugin::Plugin,
    resource::model::{Model, ModelResourceExtension},
    scene::{SceneLoader, node::Node},
};
use fyrox_super_item::{EventCursor, SuperItem, SuperItemManager};
use std::{path::Path, sync::Mutex};

impl Stage {
    /// A stage with a game's scripts and files, and no hero yet. Only the plugin's `register` is
    /// called, which must register Super Item.
    ///
    /// `folder` holds the game's `data`. Give it as an absolute path: it becomes the working
    /// directory of the whole process, since that is where the engine looks for files.
    #[track_caller]
    pub fn in_project(folder: impl AsRef<Path>, plugin: impl Plugin + 'static) -> Self {
        // Tests run side by side, and each scan writes the registry's file.
        static SCAN: Mutex<()> = Mutex::new(());
        let folder = folder.as_ref();
        assert!(folder.join("data").is_dir(), "there is no data folder in {}", folder.display());
        std::env::set_current_dir(folder).expect("the project's folder can be entered");
        Self::with_engine(|engine| {
            engine.add_plugin(plugin);
            let _alone = SCAN.lock();
            engine.resource_manager.update_or_load_registry();
        })
    }

    /// Instantiates a prefab of the project, such as `data/sword.rgs`. Returns its first character
    /// or item, or else its root.
    #[track_caller]
    pub fn add_prefab(&mut self, path: impl AsRef<Path>, position: Vector3<f32>) -> Handle<Node> {
        let path = path.as_ref();
        let prefab = match block_on(self.resources().request::<Model>(path)) {
            Ok(prefab) => prefab,
            Err(error) => panic!("{} does not load: {error}", path.display()),
        };
        let root = prefab.instantiate_at(self.scene(), position, Default::default());
        let mut is_ours =
            |node: &Node| node.has_script::<SuperItemManager>() || node.has_script::<SuperItem>();
        self.graph().find(root, &mut is_ours).map_or(root, |(node, _)| node)
    }

    /// The scene as a saved game.
    pub fn save(&mut self) -> Vec<u8> {
        let mut visitor = Visitor::new();
        self.scene().save("Scene", &mut visitor).expect("the scene can be saved");
        visitor.save_binary_to_vec().expect("the scene can be saved")
    }

    /// Replaces the scene with a saved one. Handles stay as they were, and no game time passes.
    pub fn load(&mut self, saved: &[u8]) {
        self.open(saved);
        self.warm_up();
    }

    /// The same, before any tick. For our own tests; it is no promise.
    #[doc(hidden)]
    pub fn open(&mut self, saved: &[u8]) {
        let engine = &mut self.engine;
        let loader = SceneLoader::load(
            "Scene",
            engine.serialization_context.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
            &mut Visitor::load_from_memory(saved).expect("it is a saved game"),
            None,
        );
        let scene = block_on(loader.expect("it is a saved game").finish());
        engine.scenes.remove(self.scene);
        self.scene = engine.scenes.add(scene);
        engine.register_scripted_scene(self.scene);
        self.record.cursor = EventCursor::default();
    }
}
