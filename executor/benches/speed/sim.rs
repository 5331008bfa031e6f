//! One scene in its own headless engine.

use crate::report::{ROUNDS, timed};
use fyrox::{
    asset::Resource,
    core::futures::executor::block_on,
    engine::{ApplicationLoopController, executor::Executor},
    scene::{
        collider::{ColliderBuilder, ColliderShape},
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
pub use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node},
    script::{ScriptContext, ScriptTrait},
};
pub use fyrox_super_item::{catalogue::*, prelude::*};
use std::{
    cell::{Cell, RefCell},
    sync::LazyLock,
};

pub const DT: f32 = 1.0 / 64.0;
pub const TICKS_PER_ROUND: usize = 24;

static OFFSETS: LazyLock<Resource<Offsets>> = LazyLock::new(|| Resource::new_embedded(Offsets::default()));

thread_local! {
    /// The events of the hand-written scripts.
    pub static EVENTS: RefCell<Vec<Handle<Node>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "87757ccd-f3e9-48ea-8377-0e7c3c3cf1ac")]
pub struct Empty;

impl ScriptTrait for Empty {}

type Drive = Box<dyn FnMut(&mut Scene, usize)>;

pub struct Sim {
    pub engine: Executor,
    scene: Handle<Scene>,
    cursor: EventCursor,
    /// Which of Super Item's events count as work.
    pub counts: fn(&EventKind) -> bool,
    /// Such events so far, with those of the hand-written scripts.
    pub work: usize,
    /// The game's own part of each tick, which is given that tick's number.
    pub drive: Drive,
    ticks: usize,
}

impl Sim {
    pub fn new() -> Self {
        let mut engine = Executor::new(None);
        engine.add_plugin(game::Game::default());
        engine.resource_manager.update_or_load_registry();
        let scene = engine.scenes.add(Scene::new());
        engine.register_scripted_scene(scene);
        Self {
            engine,
            scene,
            cursor: EventCursor::default(),
            counts: |_| false,
            work: 0,
            drive: Box::new(|_, _| ()),
            ticks: 0,
        }
    }

    pub fn scene(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.scene]
    }

    pub fn graph(&mut self) -> &mut Graph {
        &mut self.scene().graph
    }

    pub fn prefab(&self, name: &str) -> ModelResource {
        block_on(self.engine.resource_manager.request::<Model>(format!("data/{name}.rgs"))).unwrap()
    }

    /// Returns the seconds that the tick took.
    pub fn tick(&mut self) -> f64 {
        let seconds = timed(|| {
            (self.drive)(&mut self.engine.scenes[self.scene], self.ticks);
            let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
            self.engine.update(DT, controller, &mut 0.0, Default::default());
        });
        self.ticks += 1;
        self.work += EVENTS.with_borrow_mut(|events| events.drain(..).count());
        for event in self.engine.scenes[self.scene].graph.item_events(&mut self.cursor) {
            assert!(!matches!(event.kind, EventKind::Problem { .. }), "{event:?}");
            self.work += usize::from((self.counts)(&event.kind));
        }
        seconds
    }

    /// Ticks, and then forgets the work done.
    pub fn warm_up(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| _ = self.tick());
        self.work = 0;
    }
}

/// Runs the rivals in turn for each round, and returns the seconds of each one's every tick.
pub fn race<const N: usize>(mut rivals: [&mut Sim; N], mut after_round: impl FnMut()) -> [Vec<f64>; N] {
    let mut ticks = [(); N].map(|()| Vec::new());
    for round in 0..ROUNDS {
        for rival in (0..N).map(|turn| (turn + round) % N) {
            // Every tick but the first finds its own scene in the caches, as a game's does.
            ticks[rival].extend((0..TICKS_PER_ROUND).map(|_| rivals[rival].tick()));
        }
        after_round();
    }
    ticks
}

/// Each round's mean tick, times `scale`.
pub fn rounds(ticks: &[f64], scale: f64) -> impl Iterator<Item = f64> {
    ticks.chunks(TICKS_PER_ROUND).map(move |round| round.iter().sum::<f64>() / round.len() as f64 * scale)
}

/// A place on a square grid of 100 columns.
pub fn grid(index: usize, spacing: f32) -> Vector3<f32> {
    Vector3::new((index % 100) as f32, 0.0, (index / 100) as f32) * spacing
}

pub fn base(at: Vector3<f32>) -> BaseBuilder {
    BaseBuilder::new().with_local_transform(TransformBuilder::new().with_local_position(at).build())
}

pub fn add_node(graph: &mut Graph, at: Vector3<f32>, script: impl ScriptTrait) -> Handle<Node> {
    PivotBuilder::new(base(at).with_script(script)).build(graph).to_base()
}

pub fn add_box(graph: &mut Graph, at: Vector3<f32>, half: Vector3<f32>) {
    let shape = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(ColliderShape::cuboid(half.x, half.y, half.z))
        .build(graph);
    RigidBodyBuilder::new(base(at).with_child(shape)).with_body_type(RigidBodyType::Static).build(graph);
}

/// A node with a Manager, which holds the first item and has the others holstered.
pub fn add_character(graph: &mut Graph, at: Vector3<f32>, items: &[&SuperItem]) -> Handle<Node> {
    let node = add_node(graph, at, SuperItemManager::default());
    let items: Vec<_> = items.iter().map(|item| add_node(graph, at, (*item).clone())).collect();
    let manager = graph[node].try_get_script_mut::<SuperItemManager>().unwrap();
    *manager.equip_points = vec![EquipPoint::new(EquipPointId::RIGHT_HAND, Side::Right, node)];
    *manager.offsets = Some(OFFSETS.clone());
    *manager.holsters = vec![Holster::new("Back", vec![node; items.len()])];
    items[1..].iter().for_each(|item| graph.command(node, Command::Holster(*item)));
    graph.command(node, Command::Equip(items[0]));
    node
}

/// A node with this script, which carries the gun and two nodes with empty scripts.
pub fn add_stand_in(graph: &mut Graph, at: Vector3<f32>, script: impl ScriptTrait, gun: Handle<Node>) {
    let node = add_node(graph, at, script);
    for item in [gun, add_node(graph, Vector3::zeros(), Empty), add_node(graph, Vector3::zeros(), Empty)] {
        graph.link_nodes(item, node);
    }
}

pub fn item(actions: impl IntoIterator<Item = Action>) -> SuperItem {
    let mut item = SuperItem::new("Item", actions);
    item.holster.primary = "Back".into();
    item
}
