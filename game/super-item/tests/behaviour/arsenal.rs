//! The catalogue that weapons are built from.

mod bindings;
mod conditions;
mod damage;
mod faults;
mod melee;
mod presentation;
mod ranged;
mod resources;
mod stacks;

use crate::stage::*;
use std::f32::consts::PI;

const RATES: [f32; 3] = [5.0, 50.0, 144.0];

/// An item whose Attack runs this one Processor.
fn tool(processor: impl Into<ProcessorEntry>) -> SuperItem {
    item("Tool").actions([Action { trigger: "Blade".into(), ..attack() }.with(processor)])
}

/// A sword whose swing uses this Damager, for 20 damage over the whole arc.
fn blade(damager: Damager) -> SuperItem {
    let damager = Damager { damage: 20.0.into(), window: 0.2.into(), ..damager };
    item("Sword").actions([Action { trigger: "Blade".into(), ..attack() }
        .with(PlayMode::new("Swing", ""))
        .with(damager)])
}

fn with_stats(item: SuperItem, stats: impl Into<Vec<Stat>>) -> SuperItem {
    item.but(|item| *item.stats = stats.into())
}

fn blast(damage: f32) -> AreaDamage {
    AreaDamage { damage: damage.into(), radius: 3.0.into(), ..AreaDamage::default() }
}

#[track_caller]
fn assert_about(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.01, "{found} is not about {expected}");
}

impl Stage {
    /// Taps Attack, and lets this many seconds pass.
    fn attack_and_wait(&mut self, seconds: f32) {
        self.tap(ATTACK);
        self.wait(seconds);
    }

    /// A character this far ahead of the hero, facing it.
    fn add_rival(&mut self, z: f32) -> Node {
        let rival = self.add_character("Rival", at(0.0, 0.0, z));
        self.turn(rival, PI);
        rival
    }

    fn turn(&mut self, node: Node, radians: f32) {
        let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), radians);
        // The engine writes a moving body's pose back, and gets a half turn wrong.
        self.graph_mut()[node].as_rigid_body_mut().set_body_type(RigidBodyType::Static);
        self.graph_mut()[node].local_transform_mut().set_rotation(rotation);
    }

    fn arm(&mut self, character: Node, item: SuperItem) -> Node {
        let item = self.spawn(item);
        self.send_to(character, Equip(item));
        item
    }

    /// A wide "Floor" whose top is at Y = 0.
    fn add_floor(&mut self) -> Node {
        self.add_scenery("Floor", ColliderShape::cuboid(60.0, 0.5, 60.0), at(0.0, -0.5, 0.0))
    }

    /// A prefab with one node of this name, and a way to find the instances on show.
    fn marker(&mut self, name: &'static str) -> Prefab {
        self.prefab(name, |scene| {
            let root = scene.graph.get_root();
            build_pivot(&mut scene.graph, root, name, Vector3::zeros());
        })
        .into()
    }

    fn shown(&self, name: &str) -> Vec<Vector3<f32>> {
        let shown = self.graph().linear_iter().filter(|node| node.name() == name && node.global_visibility());
        shown.map(|node| node.global_position()).collect()
    }
}
