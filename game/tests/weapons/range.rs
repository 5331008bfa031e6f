//! The real player prefab with real item prefabs, facing a dummy that cannot die.

use fyrox::{
    asset::io::FsResourceIo,
    core::{algebra::Vector3, futures::executor::block_on, log::Log, pool::Handle},
    engine::{ApplicationLoopController, executor::Executor},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene, SceneLoader,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        node::Node,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use fyrox_super_item::prelude::*;
use std::{cell::Cell, path::Path, sync::Mutex};

const DT: f32 = 0.02;
const HEALTH: f32 = 1000.0;

pub struct Range {
    engine: Executor,
    scene: Handle<Scene>,
    pub player: Handle<Node>,
    dummy: Handle<Node>,
    cursor: EventCursor,
    pub events: Vec<ItemEvent>,
}

fn add_box(graph: &mut Graph, at: Vector3<f32>, half: Vector3<f32>) -> Handle<Node> {
    let collider = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(ColliderShape::cuboid(half.x, half.y, half.z))
        .build(graph);
    let base =
        BaseBuilder::new().with_local_transform(TransformBuilder::new().with_local_position(at).build());
    RigidBodyBuilder::new(base.with_child(collider))
        .with_body_type(RigidBodyType::Static)
        .build(graph)
        .to_base()
}

impl Range {
    /// The dummy is a broad board this far ahead, so that totals depend on neither aim nor spread.
    pub fn new(distance: f32) -> Self {
        static REGISTRY: Mutex<()> = Mutex::new(());
        std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap();
        Log::enable_writing_to_stdout(false);
        let mut engine = Executor::new(None);
        engine.add_plugin(game::Game::default());
        {
            let _one_writer = REGISTRY.lock();
            engine.resource_manager.update_or_load_registry();
        }
        let mut scene = Scene::new();
        add_box(&mut scene.graph, -Vector3::y(), Vector3::new(50.0, 1.0, 50.0));
        let dummy =
            add_box(&mut scene.graph, Vector3::new(0.0, 1.0, distance + 0.1), Vector3::new(4.0, 3.0, 0.1));
        scene.graph[dummy].add_script(Damageable::new(HEALTH));
        let scene = engine.scenes.add(scene);
        let mut range = Self {
            engine,
            scene,
            player: Handle::NONE,
            dummy,
            cursor: EventCursor::default(),
            events: Vec::new(),
        };
        range.player = range.spawn("characters/player", Vector3::zeros());
        range.engine.register_scripted_scene(scene);
        range.wait(0.2);
        range
    }

    pub fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }

    pub fn spawn(&mut self, prefab: &str, at: Vector3<f32>) -> Handle<Node> {
        let prefab =
            block_on(self.engine.resource_manager.request::<Model>(format!("data/{prefab}.rgs"))).unwrap();
        prefab.instantiate_at(&mut self.engine.scenes[self.scene], at, Default::default())
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.engine.scenes[self.scene].graph
    }

    /// Picks a new item up, and waits until it is in its place.
    pub fn take(&mut self, item: &str) -> Handle<Node> {
        let item = self.spawn(&format!("starter/items/{item}"), Vector3::new(-20.0, 0.3, 0.0));
        self.send(Command::Pick(item), 0.8);
        item
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / DT).round() as u32 {
            while self.engine.resource_manager.state().count_pending_resources() > 0 {
                std::thread::yield_now();
            }
            self.engine.update(
                DT,
                ApplicationLoopController::Headless { running: &Cell::new(true) },
                &mut 0.0,
                Default::default(),
            );
            self.events.extend_from_slice(self.engine.scenes[self.scene].graph.item_events(&mut self.cursor));
        }
        assert_eq!(self.events.iter().find(|event| matches!(event.kind, EventKind::Problem { .. })), None);
    }

    /// Goes on from a saved game, once its clock runs.
    pub fn save_and_load(&mut self, path: &Path) {
        let engine = &mut self.engine;
        game::quick_save::save(&mut engine.scenes[self.scene], path).unwrap();
        let (types, resources) = (engine.dyn_type_constructors.clone(), engine.resource_manager.clone());
        let loading = SceneLoader::from_file(
            path,
            &FsResourceIo,
            engine.serialization_context.clone(),
            types,
            resources,
        );
        let scene = block_on(block_on(loading).unwrap().0.finish());
        engine.scenes.remove(self.scene);
        (self.scene, self.cursor) = (engine.scenes.add(scene), EventCursor::default());
        engine.register_scripted_scene(self.scene);
        self.wait(2.0 * DT);
    }

    /// Sends the player a command, and lets this many seconds pass.
    pub fn send(&mut self, command: Command, seconds: f32) {
        self.engine.scenes[self.scene].graph.command(self.player, command);
        self.wait(seconds);
    }

    pub fn hold(&mut self, id: ActionId, seconds: f32, afterwards: f32) {
        self.send(Command::Press(id.clone()), seconds);
        self.send(Command::Release(id), afterwards);
    }

    pub fn tap(&mut self, id: ActionId, afterwards: f32) {
        self.hold(id, 0.0, afterwards);
    }

    pub fn set(&mut self, stat: &str, value: f32) {
        self.send(Command::SetStat(self.player, stat.into(), value), DT);
    }

    /// The damage that the dummy has taken, to the nearest tenth.
    pub fn dealt(&self) -> f32 {
        ((HEALTH - self.stat(self.dummy, "Health")) * 10.0).round() / 10.0
    }

    pub fn stat(&self, node: Handle<Node>, id: &str) -> f32 {
        let (graph, id) = (self.graph(), id.into());
        graph
            .item(node)
            .map_or_else(|| graph.character(node)?.stat(&id), |item| item.stat(&id))
            .unwrap()
            .value
    }

    pub fn own(&self, id: &str) -> f32 {
        self.stat(self.player, id)
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|event| event.kind == kind).count()
    }

    pub fn is_held(&self, item: Handle<Node>) -> bool {
        self.graph().character(self.player).unwrap().held().any(|held| held == item)
    }

    pub fn nodes_named(&self, name: &str) -> usize {
        self.graph().linear_iter().filter(|node| node.name() == name && node.global_visibility()).count()
    }
}
