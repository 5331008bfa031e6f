//! Ready-made things to put on the stage.

use crate::{Stage, nodes};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{collider::ColliderShape, node::Node},
};
use fyrox_super_item::{Damageable, SuperItem};

impl Stage {
    /// Adds a character that faces +Z: a kinematic capsule with 100 Health.
    ///
    /// It has the Equip Points "Right Hand" (1 m above its origin), "Left Hand" and the Worn
    /// "Finger", and the Holsters "Back" (three Slots) and "Hip" (one). Its Mode "Swing" sweeps the
    /// right hand from -X through +Z to +X in 0.2 s, with the signal "Attack" half way.
    pub fn add_character(&mut self, name: &str, position: Vector3<f32>) -> Handle<Node> {
        nodes::build_character(self.graph_mut(), name, position)
    }

    /// Adds an item that was built in code, on a weightless body that is named for its Item ID.
    ///
    /// It gains the Points "Muzzle", 0.5 m ahead, and "Blade", a Trigger 2 m long.
    pub fn add_item(&mut self, item: SuperItem, position: Vector3<f32>) -> Handle<Node> {
        nodes::build_item(self.graph_mut(), item, position)
    }

    /// Adds a floor at height 0, 100 m square, for dynamic bodies to stand on.
    pub fn add_floor(&mut self) -> Handle<Node> {
        nodes::build_scenery(self.graph_mut(), "Floor", ColliderShape::cuboid(50.0, 1.0, 50.0), -Vector3::y())
    }

    /// Adds something to hit: an upright post, 2 m tall and 5 cm thick, with 100 Health.
    pub fn add_post(&mut self, name: &str, x: f32, z: f32) -> Handle<Node> {
        let shape = ColliderShape::cylinder(1.0, 0.025);
        let post = nodes::build_scenery(self.graph_mut(), name, shape, Vector3::new(x, 1.0, z));
        self.graph_mut()[post].add_script(Damageable::new(100.0));
        post
    }
}
