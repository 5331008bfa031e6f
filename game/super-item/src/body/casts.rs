//! What blows, shots and blasts can strike, and the casts that find it.

use super::placement::{pack_groups, unpack_groups};
use crate::{
    definition::hitbox::Hitbox,
    space::{TINY, ancestry, facing},
    state::world::World,
    vocabulary::{damage::Hit, id::TeamId, time::Time},
};
use fyrox::{
    core::{
        algebra::{Isometry3, Point3, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::{
            Graph,
            physics::{Intersection, QueryFilter, QueryResultsStorage, RayCastOptions},
        },
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use parry3d::shape::{Ball, Shape};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// A shape cast that does not move finds no overlap, so it moves at least this far, in metres.
const NUDGE: f32 = 0.001;
/// What happens at a hit happens this many metres off the surface, so that it is not inside it.
const SURFACE_GAP: f32 = 0.03;

/// Who attacks, as far as it decides what can be hit. It outlives the character.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Attacker {
    pub node: Handle<Node>,
    pub mount: Handle<Node>,
    pub team: TeamId,
    pub groups: [u32; 2],
}

/// Looks at each hit of a ray as the engine finds it, so that no list is needed.
struct EachHit<F>(F);

impl<F: FnMut(Intersection)> QueryResultsStorage for EachHit<F> {
    fn push(&mut self, intersection: Intersection) -> bool {
        (self.0)(intersection);
        true
    }

    fn clear(&mut self) {}

    fn sort_intersections_by<C: FnMut(&Intersection, &Intersection) -> Ordering>(&mut self, _: C) {}
}

/// A cast that starts inside a collider gives a normal of 0, or NaN at the very middle of a ball.
fn unit_or(normal: Vector3<f32>, otherwise: Vector3<f32>) -> Vector3<f32> {
    if normal.norm().is_normal() { normal.normalize() } else { otherwise }
}

/// The Hitbox that speaks for this collider.
pub(crate) fn hitbox_of(graph: &Graph, collider: Handle<Node>) -> Option<&Hitbox> {
    ancestry(graph, collider).find_map(|node| node.try_get_script())
}

/// Casts on behalf of one attacker.
pub(crate) struct Caster<'a> {
    pub world: &'a World,
    pub graph: &'a Graph,
    pub attacker: &'a Attacker,
    pub time: Time,
}

impl World {
    pub fn attacker(&self, node: Handle<Node>) -> Attacker {
        let character = &self.characters[node];
        let (team, layers) = (character.definition.team.clone(), character.definition.layers);
        Attacker { node, mount: character.mount, team, groups: pack_groups(layers) }
    }
}

impl Caster<'_> {
    /// Whom a hit on this collider counts against: its character, or else its body. Sensors,
    /// team-mates, and the attacker's own body, gear and mount cannot be hit.
    fn victim_of(&self, collider: &Collider, spares_attacker: bool) -> Option<Handle<Node>> {
        let is_hitbox = collider.has_script::<Hitbox>();
        let mut character = None;
        for node in ancestry(self.graph, collider.handle()).map(|node| node.handle()) {
            let is_own = node == self.attacker.node || node == self.attacker.mount;
            let is_carried = self.world.items.get(node).is_some_and(|item| item.carried.is_some());
            if (is_own && spares_attacker) || is_carried {
                return None;
            }
            character = character.or_else(|| Some((node, self.world.characters.get(node)?)));
        }
        if !collider.is_enabled() || (collider.is_sensor() && !is_hitbox) {
            return None;
        }
        let Some((node, character)) = character else {
            return Some(collider.parent());
        };
        let team = &self.attacker.team;
        let is_ally = node != self.attacker.node && !team.is_none() && character.definition.team == *team;
        (!is_ally && (is_hitbox || !character.has_hitboxes)).then_some(node)
    }

    /// The first thing on a line that `wanted` accepts.
    pub fn first_on_line(
        &self,
        from: Vector3<f32>,
        to: Vector3<f32>,
        wanted: impl Fn(Handle<Node>) -> bool,
    ) -> Option<Hit> {
        let length = (to - from).norm();
        if !length.is_normal() {
            return None;
        }
        let (direction, groups) = ((to - from) / length, unpack_groups(self.attacker.groups));
        let ray = RayCastOptions {
            ray_origin: from.into(),
            ray_direction: direction,
            max_len: length,
            groups,
            sort_results: false,
        };
        let (mut first, mut nearest) = (None, (f32::INFINITY, Handle::NONE));
        self.graph.physics.cast_ray(
            ray,
            &mut EachHit(|found: Intersection| {
                // Ties go by handle, since the physics world's order changes with a load.
                if (found.toi, found.collider.to_base()) < nearest
                    && let Ok(collider) = self.graph.try_get(found.collider)
                    && let Some(victim) = self.victim_of(collider, true).filter(|victim| wanted(*victim))
                {
                    let normal = unit_or(found.normal, -direction);
                    let (collider, point) = (collider.handle(), found.position.coords);
                    first = Some(Hit { victim, collider, point, normal, direction, time: self.time });
                    nearest = (found.toi, collider);
                }
            }),
        );
        first
    }

    /// The first thing that a moving shape meets, and at what share of its travel. `wanted` is
    /// given the victim and the collider.
    pub fn first_on_sweep(
        &self,
        (shape, pose, travel): (&dyn Shape, &Isometry3<f32>, Vector3<f32>),
        spares_attacker: bool,
        wanted: impl Fn(Handle<Node>, Handle<Node>) -> bool,
    ) -> Option<(Hit, f32)> {
        let victim = |collider: &Collider| {
            self.victim_of(collider, spares_attacker).filter(|victim| wanted(*victim, collider.handle()))
        };
        let predicate = |_, collider: &Collider| victim(collider).is_some();
        let groups = Some(unpack_groups(self.attacker.groups));
        let filter = QueryFilter { groups, predicate: Some(&predicate), ..QueryFilter::default() };
        let travel = if travel.norm() < NUDGE { Vector3::y() * NUDGE } else { travel };
        let (collider, impact) =
            self.graph.physics.cast_shape(self.graph, shape, pose, &travel, 1.0, true, filter)?;
        let direction = travel.normalize();
        let normal = unit_or(*impact.normal1, -direction);
        let victim = victim(self.graph.try_get_of_type(collider).ok()?)?;
        Some((
            Hit { victim, collider, point: impact.witness1.coords, normal, direction, time: self.time },
            impact.toi,
        ))
    }

    /// Whether scenery stands on the line. Characters and loose bodies hide nothing.
    pub fn is_walled_off(&self, from: Vector3<f32>, to: Vector3<f32>, goal: Handle<Node>) -> bool {
        let is_wall = |victim| {
            let body = self.graph.try_get_of_type::<RigidBody>(victim);
            victim != goal
                && !self.world.characters.contains(victim)
                && body.is_ok_and(|body| body.body_type() != RigidBodyType::Dynamic)
        };
        self.first_on_line(from, to, is_wall).is_some()
    }

    /// One hit for each character and loose body within the radius that no wall hides.
    pub fn in_area(&self, centre: Vector3<f32>, radius: f32, spares_attacker: bool) -> Vec<Hit> {
        let (mut hits, mut hidden) = (Vec::<Hit>::new(), Vec::new());
        let ball = (&Ball::new(radius) as &dyn Shape, &Isometry3::from(centre), Vector3::zeros());
        let can_be_moved = |victim| {
            let body = self.graph.try_get_of_type::<RigidBody>(victim);
            self.world.characters.contains(victim)
                || body.is_ok_and(|body| body.body_type() == RigidBodyType::Dynamic)
        };
        while let Some((hit, _)) = self.first_on_sweep(ball, spares_attacker, |victim, collider| {
            can_be_moved(victim)
                && !hidden.contains(&collider)
                && !hits.iter().any(|hit| hit.victim == victim)
        }) {
            let point = middle_of(self.graph, hit.collider);
            if self.is_walled_off(centre, point, hit.victim) {
                hidden.push(hit.collider);
            } else {
                let direction = (point - centre).try_normalize(TINY).unwrap_or(Vector3::y());
                hits.push(Hit { point, direction, normal: -direction, ..hit });
            }
        }
        // The physics world finds them in an order that a load changes.
        let distance = |hit: &Hit| (hit.point - centre).norm();
        hits.sort_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.victim.cmp(&b.victim)));
        hits
    }
}

/// The middle of a collider, or of a node's first collider, or else the node's place.
pub(crate) fn middle_of(graph: &Graph, node: Handle<Node>) -> Vector3<f32> {
    let Ok(node) = graph.try_get_node(node) else {
        return Vector3::zeros();
    };
    let children = node.children().iter().map(|child| &graph[*child]);
    let collider = std::iter::once(node).chain(children).find_map(|node| node.cast::<Collider>());
    collider.map_or(node.global_position(), |collider| match collider.shape() {
        ColliderShape::Capsule(capsule) => {
            collider
                .global_transform()
                .transform_point(&Point3::from((capsule.begin + capsule.end) / 2.0))
                .coords
        }
        _ => collider.global_position(),
    })
}

impl Hit {
    /// A pose just off the surface, with +Z out of it, for an effect or a blast.
    pub fn pose(&self) -> Isometry3<f32> {
        facing(self.point + self.normal * SURFACE_GAP, self.normal)
    }
}
