//! The real player prefab with real item prefabs, facing a dummy that cannot die.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{collider::ColliderShape, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use fyrox_super_item_stage::{Stage, nodes::build_scenery};
use std::path::Path;

const HEALTH: f32 = 1000.0;

pub struct Range {
    stage: Stage,
    pub player: Handle<Node>,
    dummy: Handle<Node>,
}

impl Range {
    /// The dummy is a broad board this far ahead, so that totals depend on neither aim nor spread.
    pub fn new(distance: f32) -> Self {
        let mut stage = Stage::in_project(concat!(env!("CARGO_MANIFEST_DIR"), "/.."), game::Game::default());
        stage.add_floor();
        let graph = stage.graph_mut();
        let board = ColliderShape::cuboid(4.0, 3.0, 0.1);
        let dummy = build_scenery(graph, "Dummy", board, Vector3::new(0.0, 1.0, distance + 0.1));
        graph[dummy].add_script(Damageable::new(HEALTH));
        let mut range = Self { stage, player: Handle::NONE, dummy };
        range.player = range.spawn("characters/player", Vector3::zeros());
        range.wait(0.2);
        range
    }

    pub fn graph(&self) -> &Graph {
        self.stage.graph()
    }

    pub fn spawn(&mut self, prefab: &str, at: Vector3<f32>) -> Handle<Node> {
        self.stage.add_prefab(format!("data/{prefab}.rgs"), at)
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        self.stage.graph_mut()
    }

    /// Picks a new item up, and waits until it is in its place.
    pub fn take(&mut self, item: &str) -> Handle<Node> {
        let item = self.spawn(&format!("starter/items/{item}"), Vector3::new(-20.0, 0.3, 0.0));
        self.send(Command::Pick(item), 0.8);
        item
    }

    pub fn wait(&mut self, seconds: f32) {
        self.stage.wait(seconds);
        assert_eq!(self.stage.problems(), []);
    }

    /// Goes on from a saved game, once its clock runs.
    pub fn save_and_load(&mut self, path: &Path) {
        game::quick_save::save(self.stage.scene(), path).unwrap();
        self.stage.load(&std::fs::read(path).unwrap());
    }

    /// Sends the player a command, and lets this many seconds pass.
    pub fn send(&mut self, command: Command, seconds: f32) {
        self.stage.graph_mut().command(self.player, command);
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
        self.send(Command::SetStat(self.player, stat.into(), value), self.stage.dt);
    }

    /// The damage that the dummy has taken, to the nearest tenth.
    pub fn dealt(&self) -> f32 {
        ((HEALTH - self.stat(self.dummy, "Health")) * 10.0).round() / 10.0
    }

    pub fn stat(&self, node: Handle<Node>, id: &str) -> f32 {
        self.stage.stat(node, id)
    }

    pub fn own(&self, id: &str) -> f32 {
        self.stat(self.player, id)
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.stage.lines().iter().filter(|line| line.event.kind == kind).count()
    }

    pub fn is_held(&self, item: Handle<Node>) -> bool {
        self.graph().character(self.player).unwrap().held().any(|held| held == item)
    }

    pub fn nodes_named(&self, name: &str) -> usize {
        self.graph().linear_iter().filter(|node| node.name() == name && node.global_visibility()).count()
    }
}
