//! The engine, its one scene and the passing of time.

use crate::line::Record;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, log::Log, pool::Handle},
    engine::{ApplicationLoopController, executor::Executor},
    plugin::PluginRegistrationContext,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_super_item::ItemGraph;
use std::cell::Cell;

/// A scene on the real engine, stepped by hand. It has no floor until [`Stage::add_floor`].
pub struct Stage {
    /// The character that commands go to.
    pub hero: Handle<Node>,
    /// The length of a tick, in seconds. It starts at 0.02, so that times are round.
    pub dt: f32,
    pub(crate) engine: Executor,
    pub(crate) scene: Handle<Scene>,
    pub(crate) record: Record,
}

impl Default for Stage {
    fn default() -> Self {
        Self::new()
    }
}

impl Stage {
    /// A stage whose hero, "Hero", is at the origin and faces +Z. See [`Stage::add_character`].
    pub fn new() -> Self {
        let mut stage = Self::empty();
        stage.hero = stage.add_character("Hero", Vector3::zeros());
        stage
    }

    /// A stage with no hero yet.
    pub fn empty() -> Self {
        Self::with_engine(|engine| {
            fyrox_super_item::register(&PluginRegistrationContext {
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                resource_manager: &engine.resource_manager,
            });
            // There is no data folder to scan, and loading waits for the registry.
            engine.resource_manager.state().resource_registry.lock().status_flag().mark_as_loaded();
        })
    }

    pub(crate) fn with_engine(prepare: impl FnOnce(&mut Executor)) -> Self {
        Log::enable_writing_to_stdout(false);
        let mut engine = Executor::new(None);
        prepare(&mut engine);
        let scene = engine.scenes.add(Scene::new());
        engine.register_scripted_scene(scene);
        Self { hero: Handle::NONE, dt: 0.02, engine, scene, record: Record::default() }
    }

    /// The scene.
    pub fn scene(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.scene]
    }

    /// The scene's graph.
    pub fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }

    /// The scene's graph, to change.
    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.scene().graph
    }

    /// The engine's resources.
    pub fn resources(&self) -> &ResourceManager {
        &self.engine.resource_manager
    }

    /// Plays one tick of game time.
    pub fn tick(&mut self) {
        self.warm_up();
        self.engine_tick(self.dt);
    }

    /// Plays the whole number of ticks that is nearest to this many seconds.
    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / self.dt).round() as u32).for_each(|_| self.tick());
    }

    /// Ticks until the item clock runs. No game time passes. For our own tests; it is no promise.
    #[doc(hidden)]
    pub fn warm_up(&mut self) {
        for _ in 0..10 {
            if self.graph().item_time().is_some() {
                return;
            }
            self.engine_tick(self.dt);
        }
        panic!("the item clock never started. Add a character or an item first");
    }

    /// One tick of the engine, whether or not the item clock runs. For our own tests; it is no promise.
    #[doc(hidden)]
    pub fn engine_tick(&mut self, dt: f32) {
        // Otherwise the speed of the disk would decide on which tick a file is there.
        while self.resources().state().count_pending_resources() > 0 {
            std::thread::yield_now();
        }
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.update(dt, controller, &mut 0.0, Default::default());
        self.record.read(&self.engine.scenes[self.scene].graph);
    }
}
