//! Bending limbs and spines. It works on local transforms, so it shows in the frame that it runs in.

use super::pose::PosedBones;
use crate::{
    definition::{rig::Limb, stat::amount},
    space::{TINY, turn_toward, world_pose},
};
use fyrox::{
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::f32::consts::{PI, TAU};

/// Turns bones, and records them so that the turns can be taken back.
pub(crate) struct Solver<'a> {
    pub graph: &'a mut Graph,
    pub posed: &'a mut PosedBones,
}

/// A unit vector at right angles to this one.
fn across(way: &Vector3<f32>) -> Vector3<f32> {
    way.cross(&Vector3::y()).try_normalize(TINY).unwrap_or(Vector3::x())
}

/// The least turn from one direction to another, or none if either has no length.
fn between(from: &Vector3<f32>, to: &Vector3<f32>) -> UnitQuaternion<f32> {
    let Some((from, to)) = from.try_normalize(TINY).zip(to.try_normalize(TINY)) else {
        return UnitQuaternion::identity();
    };
    // `rotation_between` uses an arc cosine, which is too coarse for the last millimetre.
    let cross = from.cross(&to);
    UnitQuaternion::from_scaled_axis(
        cross.try_normalize(TINY * TINY).unwrap_or_else(|| across(&from)) * cross.norm().atan2(from.dot(&to)),
    )
}

/// Radians to the left, and up.
fn heading(way: &Vector3<f32>) -> Vector2<f32> {
    Vector2::new(way.x.atan2(way.z), way.y.atan2(way.xz().norm()))
}

/// A turn of the upper body: radians left and up, starting from a bearing.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Twist {
    bearing: f32,
    angles: Vector2<f32>,
}

impl Twist {
    /// From one direction toward another, both in the character's axes, by at most this angle.
    pub fn toward(from: &Vector3<f32>, to: &Vector3<f32>, max_degrees: f32) -> Self {
        let (from, to) = (heading(from), heading(to));
        let angles = Vector2::new((to.x - from.x + PI).rem_euclid(TAU) - PI, to.y - from.y);
        let angles = angles.map(|angle| if angle.is_finite() { angle } else { 0.0 });
        Self { bearing: from.x, angles: angles.cap_magnitude(amount(max_degrees).to_radians()) }
    }

    /// Yaw and pitch are kept apart, so that the body stays upright however far it turns.
    fn part(&self, share: f32) -> UnitQuaternion<f32> {
        let yaw = |angle: f32| UnitQuaternion::from_axis_angle(&Vector3::y_axis(), angle);
        yaw(self.bearing + self.angles.x * share)
            * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), -self.angles.y * share)
            * yaw(-self.bearing)
    }
}

impl Solver<'_> {
    fn pose(&self, node: Handle<Node>) -> Isometry3<f32> {
        world_pose(self.graph, node).isometry
    }

    /// Adds a turn in the world's axes, and returns it in the bone's own.
    fn turn(&mut self, bone: Handle<Node>, turn: UnitQuaternion<f32>) -> UnitQuaternion<f32> {
        let Ok(node) = self.graph.try_get_node(bone) else {
            return UnitQuaternion::identity();
        };
        let axes = self.pose(node.parent()).rotation * **node.local_transform().pre_rotation();
        let local = axes.inverse() * turn * axes;
        self.posed.change(self.graph, bone, |pose| {
            pose.rotation = UnitQuaternion::new_normalize(*(local * pose.rotation))
        });
        local
    }

    /// Shares a twist out over the spine, and tells `turned` what each bone took.
    pub fn twist(
        &mut self,
        character: Handle<Node>,
        spine: &[Handle<Node>],
        twist: Twist,
        weight: f32,
        mut turned: impl FnMut(Handle<Node>, UnitQuaternion<f32>),
    ) {
        let axes = self.pose(character).rotation;
        let up_to = |bones: usize| twist.part(weight * bones as f32 / spine.len() as f32);
        for (below, bone) in spine.iter().enumerate() {
            turned(
                *bone,
                self.turn(*bone, axes * up_to(below + 1) * up_to(below).inverse() * axes.inverse()),
            );
        }
    }

    /// Brings `palm`, a node at the limb's end, this share of the way to the goal. With no
    /// rotation to match, the hand keeps the one that it has. `pole` is in the world's axes.
    pub fn reach(
        &mut self,
        limb: &Limb,
        palm: Handle<Node>,
        goal: (Vector3<f32>, Option<UnitQuaternion<f32>>),
        pole: Vector3<f32>,
        weight: f32,
    ) {
        let bones = [limb.upper, limb.lower, limb.end];
        if weight <= 0.0
            || !goal.0.norm().is_finite()
            || !bones.iter().all(|bone| self.graph.is_valid_handle(*bone))
        {
            return;
        }
        let (hand, palm) = (self.pose(limb.end), self.pose(palm));
        let [shoulder, elbow, wrist] =
            [self.pose(limb.upper), self.pose(limb.lower), hand].map(|pose| pose.translation.vector);
        let hand_turn = goal.1.map_or(UnitQuaternion::identity(), |rotation| {
            turn_toward(&palm.rotation, &rotation, weight) * palm.rotation.inverse()
        });
        let line = palm.translation.vector.lerp(&goal.0, weight)
            - hand_turn * (palm.translation.vector - wrist)
            - shoulder;

        let (upper, lower) = ((elbow - shoulder).norm(), (wrist - elbow).norm());
        // An arm that the animation holds straighter than its limit comes within it by degrees.
        let limit = (upper + lower) * amount(limb.reach).min(1.0);
        let longest = limit + ((wrist - shoulder).norm() - limit).max(0.0) * (1.0 - weight);
        let length = line.norm().min(longest).max((upper - lower).abs()).max(TINY);
        let way = line.try_normalize(TINY).or((wrist - shoulder).try_normalize(TINY)).unwrap_or(Vector3::z());
        let aside = |vector: Vector3<f32>| (vector - way * vector.dot(&way)).try_normalize(TINY);
        let as_animated = aside(between(&(wrist - shoulder), &way) * (elbow - shoulder));
        let bend =
            as_animated.zip(aside(pole)).and_then(|(animated, pole)| aside(animated.lerp(&pole, weight)));
        let bend = bend.or(aside(pole)).or(as_animated).unwrap_or_else(|| across(&way));
        let along = ((length * length + upper * upper - lower * lower) / (2.0 * length)).clamp(-upper, upper);
        let new_elbow = way * along + bend * (upper * upper - along * along).max(0.0).sqrt();

        let first = between(&(elbow - shoulder), &new_elbow);
        let second = between(&(first * (wrist - elbow)), &(way * length - new_elbow));
        self.turn(limb.upper, first);
        self.turn(limb.lower, second);
        self.turn(limb.end, hand_turn * (second * first).inverse());
    }
}
