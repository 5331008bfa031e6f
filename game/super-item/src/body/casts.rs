//! What blows and shots can strike, and the ray that finds it.

use super::pose::ancestry;
use crate::state::world::World;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::{Collider, InteractionGroups},
        graph::{Graph, physics::RayCastOptions},
        node::Node,
    },
};

/// The first thing on a line.
pub(crate) struct RayHit {
    pub victim: Handle<Node>,
    pub point: Vector3<f32>,
    pub distance: f32,
}

impl World {
    /// Whom a hit on this collider counts against: its character, or else its body. Sensors and
    /// the attacker's own body and gear cannot be hit.
    pub fn victim_of(
        &self,
        graph: &Graph,
        collider: &Collider,
        attacker: Handle<Node>,
    ) -> Option<Handle<Node>> {
        if collider.is_sensor() || !collider.is_enabled() {
            return None;
        }
        let mut victim = None;
        for node in ancestry(graph, collider.handle()).map(|node| node.handle()) {
            if node == attacker {
                return None;
            }
            victim = victim.or(self.characters.contains(node).then_some(node));
        }
        victim.or(Some(collider.parent()))
    }

    pub fn first_on_line(
        &mut self,
        graph: &Graph,
        from: Vector3<f32>,
        to: Vector3<f32>,
        attacker: Handle<Node>,
        groups: InteractionGroups,
    ) -> Option<RayHit> {
        let line = to - from;
        if !line.norm().is_normal() {
            return None;
        }
        let ray = RayCastOptions {
            ray_origin: from.into(),
            ray_direction: line,
            max_len: line.norm(),
            groups,
            sort_results: false,
        };
        graph.physics.cast_ray(ray, &mut self.ray_hits);
        let hits = self.ray_hits.iter().filter_map(|hit| {
            let victim = self.victim_of(graph, graph.try_get(hit.collider).ok()?, attacker)?;
            Some(RayHit { victim, point: hit.position.coords, distance: hit.toi })
        });
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
