//! A jointed figure, and clips that are baked from where its hands should be. It faces +Z, and
//! its left is +X.

use crate::shapes::{Shape::*, *};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        math::curve::{CurveKey, CurveKeyKind},
        pool::Handle,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        track::{Track, TrackBinding},
        value::ValueBinding,
    },
    scene::{animation::Animation, graph::Graph, node::Node},
};

const SKIN: Color = Color::opaque(232, 184, 148);
const HIP_HEIGHT: f32 = 0.95;
const SHOULDER: V = [0.24, 1.43, 0.0];
const UPPER_ARM: f32 = 0.3;
const FOREARM: f32 = 0.32;
const LEG: f32 = 0.44;
/// Keys between two poses. Joints turn evenly between keys, so a hand needs a few to keep its path.
const KEYS_PER_STEP: usize = 3;

pub struct Rig {
    pub hips: Handle<Node>,
    pub spine: Handle<Node>,
    pub chest: Handle<Node>,
    /// Upper arm, forearm and hand, left then right.
    pub arms: [[Handle<Node>; 3]; 2],
    /// Thigh and shin, left then right.
    legs: [[Handle<Node>; 2]; 2],
}

/// A hand's place with the chest upright, and its turn in degrees. A held item points along its +Z.
#[derive(Clone, Copy)]
pub struct Hand(pub V, pub V);

impl Hand {
    pub fn mirrored(self) -> Self {
        let Self([x, y, z], [pitch, yaw, roll]) = self;
        Self([-x, y, z], [pitch, -yaw, -roll])
    }
}

/// The parts of the figure that a clip moves, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// Left, then right.
    pub hands: [Option<Hand>; 2],
    pub chest: Option<V>,
    /// How far each thigh and shin swing back, in degrees; then the hips' drop and their tilt.
    pub lower: Option<([f32; 4], f32, f32)>,
}

impl Pose {
    pub fn mirrored(self) -> Self {
        let [left, right] = self.hands.map(|hand| hand.map(Hand::mirrored));
        let lower = self.lower.map(|([a, b, c, d], drop, tilt)| ([c, d, a, b], drop, tilt));
        Self { hands: [right, left], chest: self.chest.map(|[x, y, z]| [x, -y, -z]), lower }
    }
}

impl Rig {
    pub fn build(graph: &mut Graph, root: Handle<Node>, cloth: Color) -> Self {
        let hips = Under(graph, root).pivot("Hips", [0.0, HIP_HEIGHT, 0.0]);
        Under(graph, hips).mesh("Belt", Cube, LEATHER, [0.0, 0.02, 0.0], [0.35, 0.16, 0.23]);
        let spine = Under(graph, hips).pivot("Spine", [0.0, 0.08, 0.0]);
        let chest = Under(graph, spine).pivot("Chest", [0.0; 3]);
        let height = |y: f32| y - HIP_HEIGHT - 0.08;
        let mut torso = Under(graph, chest);
        torso.mesh("Waist", Cube, cloth, [0.0, height(1.12), 0.0], [0.32, 0.22, 0.2]);
        torso.mesh("Torso", Cube, cloth, [0.0, height(1.35), 0.0], [0.4, 0.3, 0.24]);
        let head = torso.pivot("Head", [0.0, height(1.52), 0.0]);
        let mut face = Under(graph, head);
        face.mesh("Face", Cube, SKIN, [0.0, 0.12, 0.0], [0.21, 0.23, 0.21]);
        face.mesh("Helmet", Cube, STEEL, [0.0, 0.2, -0.015], [0.245, 0.13, 0.25]);
        face.mesh("Visor", Cube, IRON, [0.0, 0.115, 0.105], [0.17, 0.03, 0.02]);

        let sides = [("Left", 1.0), ("Right", -1.0)];
        let arms = sides.map(|(side, sign)| {
            let upper = Under(graph, chest)
                .pivot(&format!("{side}Arm"), [SHOULDER[0] * sign, height(SHOULDER[1]), 0.0]);
            Under(graph, upper).mesh("Pauldron", Ball, STEEL, [0.0; 3], [0.17; 3]);
            Under(graph, upper).mesh(
                "Sleeve",
                Cube,
                cloth,
                [0.0, -UPPER_ARM / 2.0, 0.0],
                [0.1, UPPER_ARM, 0.1],
            );
            let fore = Under(graph, upper).pivot(&format!("{side}ForeArm"), [0.0, -UPPER_ARM, 0.0]);
            Under(graph, fore).mesh(
                "Bracer",
                Cube,
                LEATHER,
                [0.0, -FOREARM * 0.4, 0.0],
                [0.085, FOREARM * 0.9, 0.085],
            );
            let hand = Under(graph, fore).pivot(&format!("{side}Hand"), [0.0, -FOREARM, 0.0]);
            Under(graph, hand).mesh("Fist", Ball, SKIN, [0.0; 3], [0.105; 3]);
            [upper, fore, hand]
        });
        let legs = sides.map(|(side, sign)| {
            let thigh = Under(graph, hips).pivot(&format!("{side}UpLeg"), [0.1 * sign, -0.05, 0.0]);
            Under(graph, thigh).mesh("Trouser", Cube, IRON, [0.0, -LEG / 2.0, 0.0], [0.15, LEG, 0.16]);
            let shin = Under(graph, thigh).pivot(&format!("{side}Leg"), [0.0, -LEG, 0.0]);
            Under(graph, shin).mesh("Boot", Cube, LEATHER, [0.0, -LEG / 2.0, 0.0], [0.13, LEG, 0.14]);
            Under(graph, shin).mesh("Foot", Cube, LEATHER, [0.0, 0.02 - LEG, 0.06], [0.135, 0.08, 0.26]);
            [thigh, shin]
        });
        Self { hips, spine, chest, arms, legs }
    }

    /// The turn of each bone that the poses move, `share` of the way from one to the other.
    pub fn turns(&self, from: &Pose, to: &Pose, share: f32) -> Vec<(Handle<Node>, UnitQuaternion<f32>)> {
        let between = |from: V, to: V| -> V { Vector3::from(from).lerp(&to.into(), share).into() };
        let mut turns = Vec::new();
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            if let (Some(from), Some(to)) = (from.hands[side], to.hands[side]) {
                let hand = Hand(between(from.0, to.0), between(from.1, to.1));
                turns.extend(self.arms[side].into_iter().zip(reach(hand, sign)));
            }
        }
        turns.extend(from.chest.zip(to.chest).map(|(from, to)| (self.chest, turn(between(from, to)))));
        if let (Some(from), Some(to)) = (from.lower, to.lower) {
            let swing = |from: f32, to: f32| turn([from + (to - from) * share, 0.0, 0.0]);
            turns.extend(
                self.legs
                    .into_iter()
                    .flatten()
                    .enumerate()
                    .map(|(at, bone)| (bone, swing(from.0[at], to.0[at]))),
            );
            turns.push((self.hips, swing(from.2, to.2)));
        }
        turns
    }

    /// A disabled clip through these poses, at these times.
    pub fn clip(&self, name: &str, poses: &[(f32, Pose)]) -> Animation {
        let mut keys = vec![(poses[0].0, self.turns(&poses[0].1, &poses[0].1, 0.0))];
        for step in poses.windows(2) {
            let [(start, from), (end, to)] = [step[0], step[1]];
            let shares = (1..=KEYS_PER_STEP).map(|key| key as f32 / KEYS_PER_STEP as f32);
            keys.extend(shares.map(|share| (start + (end - start) * share, self.turns(&from, &to, share))));
        }

        let mut clip = Animation::default();
        for (index, (bone, first)) in keys[0].1.iter().enumerate() {
            // Curves blend each component, so each key must be on the same side as the last.
            let mut last = first.coords;
            let values = keys.iter().map(|(time, turns)| {
                last = turns[index].1.coords * turns[index].1.coords.dot(&last).signum();
                (*time, last.as_slice().to_vec())
            });
            add_track(&mut clip, *bone, TrackValueKind::UnitQuaternion, ValueBinding::Rotation, values);
        }
        if poses[0].1.lower.is_some() {
            let values = poses
                .iter()
                .filter_map(|(time, pose)| Some((*time, vec![0.0, HIP_HEIGHT - pose.lower?.1, 0.0])));
            add_track(&mut clip, self.hips, TrackValueKind::Vector3, ValueBinding::Position, values);
        }
        clip.set_name(name);
        clip.set_time_slice(0.0..keys[keys.len() - 1].0.max(0.5 * f32::from(poses.len() == 1)));
        clip.set_enabled(false);
        clip
    }
}

fn add_track(
    clip: &mut Animation,
    bone: Handle<Node>,
    kind: TrackValueKind,
    binding: ValueBinding,
    keys: impl Iterator<Item = (f32, Vec<f32>)>,
) {
    let mut curves = TrackDataContainer::new(kind);
    for (time, values) in keys {
        for (curve, value) in curves.curves_mut().iter_mut().zip(values) {
            curve.add_key(CurveKey::new(time, value, CurveKeyKind::Linear));
        }
    }
    clip.add_track_with_binding(TrackBinding::new(bone), Track::new(curves, binding));
}

/// The local turns of the upper arm, forearm and hand that put the hand there, elbow out and down.
fn reach(Hand(place, degrees): Hand, sign: f32) -> [UnitQuaternion<f32>; 3] {
    let line = Vector3::from(place) - Vector3::new(SHOULDER[0] * sign, SHOULDER[1], SHOULDER[2]);
    let (length, way) = (line.norm().min(UPPER_ARM + FOREARM - 0.002), line.normalize());
    let along = (length * length + UPPER_ARM * UPPER_ARM - FOREARM * FOREARM) / (2.0 * length);
    let pole = Vector3::new(0.6 * sign, -0.7, -0.5);
    let out = (pole - way * pole.dot(&way)).normalize();
    let elbow = way * along + out * (UPPER_ARM * UPPER_ARM - along * along).max(0.0).sqrt();
    // A bone hangs along its -Y, and both bend about the same X.
    let hinge = way.cross(&out);
    let point = |bone: Vector3<f32>| UnitQuaternion::face_towards(&hinge.cross(&-bone), &-bone);
    let (upper, fore) = (point(elbow), point(way * length - elbow));
    [upper, upper.inverse() * fore, fore.inverse() * turn(degrees)]
}
