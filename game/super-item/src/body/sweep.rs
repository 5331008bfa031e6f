//! Sweeping a Trigger along its true arc. The engine's shape cast only translates and returns one
//! hit, so the arc is cut into short steps, and each is recast past its victims.

use super::{
    casts::{Attacker, Caster, middle_of},
    few::{self, Few},
    placement::pack_groups,
};
use crate::{
    space::{TINY, turn_toward},
    state::turn::Turn,
    vocabulary::{damage::Hit, time::Time},
};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        node::Node,
    },
};
use parry3d::shape::{Ball, Capsule, Cone, Cuboid, Cylinder, Shape};
use serde::{Deserialize, Serialize};

/// Clips are sampled this many times a second, so that a long tick still follows the arc.
const SAMPLE_RATE: f32 = 240.0;
/// The most samples in one sweep, and the most casts between two samples.
const MAX_STEPS: f32 = 256.0;
/// A Trigger thinner than this, in metres, is stepped as if it were this thick.
const LEAST_THICKNESS: f32 = 0.02;
/// A character that moves farther than this in a sweep, and faster than the next, has teleported.
const TELEPORT_METRES: f32 = 0.5;
const TELEPORT_SPEED: f32 = 40.0;

/// One swing's memory: where its Trigger was, and whom it has struck. Start from the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Swing {
    last: Option<Sample>,
    #[serde(with = "few")]
    struck: Few<Handle<Node>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Sample {
    time: Time,
    trigger: Isometry3<f32>,
    holder: Vector3<f32>,
}

/// Calls `work` with the collider's shape at this scale, which the engine's own physics ignores.
fn with_shape<R>(
    shape: &ColliderShape,
    scale: Vector3<f32>,
    work: impl FnOnce(&dyn Shape) -> R,
) -> Option<R> {
    let scaled = |vector: &Vector3<f32>| vector.component_mul(&scale).into();
    let size = scale.abs();
    Some(match shape {
        ColliderShape::Ball(ball) => work(&Ball::new(ball.radius * size.max())),
        ColliderShape::Cuboid(cuboid) => work(&Cuboid::new(cuboid.half_extents.component_mul(&size).into())),
        ColliderShape::Capsule(capsule) => {
            work(&Capsule::new(scaled(&capsule.begin), scaled(&capsule.end), capsule.radius * size.min()))
        }
        ColliderShape::Cylinder(cylinder) => {
            work(&Cylinder::new(cylinder.half_height.abs() * size.y, cylinder.radius.abs() * size.xz().max()))
        }
        ColliderShape::Cone(cone) => {
            work(&Cone::new(cone.half_height * size.y, cone.radius * size.xz().max()))
        }
        _ => return None,
    })
}

struct Sweeper<'a> {
    caster: Caster<'a>,
    shape: &'a dyn Shape,

    /// The turn, in radians, that moves the shape's far end by its own thickness.
    safe_angle: f32,
    struck: &'a mut Few<Handle<Node>>,
    hits: Few<Hit>,
}

impl Sweeper<'_> {
    fn between(&mut self, from: &Sample, to: &Sample) {
        let (start, end) = (from.trigger, to.trigger);
        let steps = (start.rotation.angle_to(&end.rotation) / self.safe_angle).ceil().clamp(1.0, MAX_STEPS);
        let travel = (end.translation.vector - start.translation.vector) / steps;
        for step in (0..steps as u32).map(|step| step as f32) {
            let position = start.translation.vector + travel * step;
            let rotation = turn_toward(&start.rotation, &end.rotation, (step + 0.5) / steps);
            let cast = (self.shape, &Isometry3::from_parts(position.into(), rotation), travel);
            while let Some((hit, share)) =
                self.caster.first_on_sweep(cast, true, |victim, _| !self.struck.contains(&victim))
            {
                self.struck.push(hit.victim);
                // A blow pushes its victim away from the attacker, whichever way the blade moves.
                let away = (middle_of(self.caster.graph, hit.victim) - to.holder)
                    .component_mul(&Vector3::new(1.0, 0.0, 1.0));
                let direction = away.try_normalize(TINY).unwrap_or(hit.direction);
                self.hits.push(Hit {
                    direction,
                    time: from.time.toward(to.time, (step + share) / steps),
                    ..hit
                });
            }
        }
    }
}

impl Turn<'_> {
    /// The new hits of a swing up to now, or `None` if the node is no hit volume.
    pub fn sweep(&self, trigger: Handle<Node>, swing: &mut Swing) -> Option<Few<Hit>> {
        let graph = &self.scene.graph;
        let collider = graph.try_get_of_type::<Collider>(trigger).ok()?;
        let pose = self.pose_at(trigger, self.now);
        let holder = self.pose_at(self.character, self.now).isometry.translation.vector;
        let end = Sample { time: self.now, trigger: pose.isometry, holder };
        let start = swing.last.replace(end).unwrap_or(end);
        let seconds = end.time.since(start.time);

        // Clips give the pose at any time, but what the game moved is known only at the two ends.
        // That difference is taken as a turn about the holder and a shift, which fade out evenly.
        let clips_start = self.pose_at(trigger, start.time).isometry;
        let teleported = self.me().jumped.is_some_and(|jumped| jumped >= start.time)
            || (start.holder - holder).norm() > TELEPORT_METRES.max(TELEPORT_SPEED * seconds);
        let seen_start = if teleported { clips_start } else { start.trigger };
        let turned = seen_start.rotation * clips_start.rotation.inverse();
        let shifted =
            seen_start.translation.vector - holder - turned * (clips_start.translation.vector - holder);
        let sample = |share: f32| {
            let time = start.time.toward(end.time, share);
            let by_clips = self.pose_at(trigger, time).isometry;
            let turn = turn_toward(&turned, &UnitQuaternion::identity(), share);
            let position = holder + turn * (by_clips.translation.vector - holder) + shifted * (1.0 - share);
            Sample { time, trigger: Isometry3::from_parts(position.into(), turn * by_clips.rotation), holder }
        };

        let attacker = Attacker {
            groups: pack_groups(collider.collision_groups()),
            ..self.world.attacker(self.character)
        };
        with_shape(collider.shape(), pose.scale, |shape| {
            let bounds = shape.compute_local_aabb();
            let reach = bounds.mins.abs().max(bounds.maxs.abs()).length();
            let thickness = (2.0 * shape.ccd_thickness()).max(LEAST_THICKNESS);
            let mut sweeper = Sweeper {
                caster: Caster { world: self.world, graph, attacker: &attacker, time: self.now },
                shape,
                safe_angle: thickness / reach.max(thickness),
                struck: &mut swing.struck,
                hits: Few::new(),
            };
            let samples = (seconds * SAMPLE_RATE).ceil().clamp(1.0, MAX_STEPS);
            let mut from = sample(0.0);
            for index in 1..=samples as u32 {
                let to = sample(index as f32 / samples);
                sweeper.between(&from, &to);
                from = to;
            }
            sweeper.hits.sort_by_key(|hit| (hit.time, hit.victim));
            sweeper.hits
        })
    }
}
