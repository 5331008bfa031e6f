//! A humanoid's bones, and clips that are baked from where its hands should be. It faces +Z, and
//! its left is +X.

use crate::{
    glb::{Bone, Clip, Model},
    look::{V, turn},
};
use fyrox::core::algebra::{UnitQuaternion, Vector3};

/// Keys between two poses. Joints turn evenly between keys, so a hand needs a few to keep its path.
const KEYS_PER_STEP: usize = 3;

/// A figure's proportions, in metres.
#[derive(Clone, Copy)]
pub struct Build {
    pub hips: f32,
    /// The left shoulder's X and height.
    pub shoulder: [f32; 2],
    pub upper_arm: f32,
    pub forearm: f32,
}

/// Poses are written for this build, and scaled for others.
pub const KNIGHT: Build = Build { hips: 0.95, shoulder: [0.24, 1.43], upper_arm: 0.3, forearm: 0.32 };

impl Build {
    /// How far each leg is from the middle.
    pub fn stance(self) -> f32 {
        self.shoulder[0] * 0.45
    }

    pub fn knee(self) -> f32 {
        self.hips / 2.0
    }

    fn arm(self) -> f32 {
        self.upper_arm + self.forearm
    }
}

pub struct Rig {
    pub build: Build,
    pub hips: Bone,
    pub spine: Bone,
    pub chest: Bone,
    pub head: Bone,
    /// Upper arm, forearm and hand, left then right.
    pub arms: [[Bone; 3]; 2],
    /// Thigh and shin, left then right.
    pub legs: [[Bone; 2]; 2],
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
    /// How far the thighs spread, in degrees.
    pub straddle: f32,
    /// How far the hips have travelled forward, in metres.
    pub step: f32,
}

impl Pose {
    pub fn mirrored(self) -> Self {
        let [left, right] = self.hands.map(|hand| hand.map(Hand::mirrored));
        let lower = self.lower.map(|([a, b, c, d], drop, tilt)| ([c, d, a, b], drop, tilt));
        Self { hands: [right, left], chest: self.chest.map(|[x, y, z]| [x, -y, -z]), lower, ..self }
    }
}

impl Rig {
    /// Adds the bones to the model. `name` is given each part, and its side if it has one.
    pub fn new(model: &mut Model, build: Build, name: fn(&str, Option<&str>) -> String) -> Self {
        let [wide, high] = build.shoulder;
        let mut bone = |part, side, parent, x, y| model.bone(name(part, side), parent, [x, y, 0.0]);
        let hips = bone("Hips", None, None, 0.0, build.hips);
        let spine = bone("Spine", None, Some(hips), 0.0, build.hips + 0.06);
        let chest = bone("Chest", None, Some(spine), 0.0, build.hips + 0.2);
        let head = bone("Head", None, Some(chest), 0.0, high + 0.08);
        let sides = [(Some("Left"), 1.0), (Some("Right"), -1.0)];
        let arms = sides.map(|(side, sign)| {
            let upper = bone("UpperArm", side, Some(chest), wide * sign, high);
            let lower = bone("Forearm", side, Some(upper), wide * sign, high - build.upper_arm);
            [upper, lower, bone("Hand", side, Some(lower), wide * sign, high - build.arm())]
        });
        let legs = sides.map(|(side, sign)| {
            let thigh = bone("Thigh", side, Some(hips), build.stance() * sign, build.hips - 0.05);
            [thigh, bone("Shin", side, Some(thigh), build.stance() * sign, build.knee())]
        });
        Self { build, hips, spine, chest, head, arms, legs }
    }

    /// The turn of each bone that the poses move, `share` of the way from one to the other.
    fn turns(&self, from: &Pose, to: &Pose, share: f32) -> Vec<(Bone, UnitQuaternion<f32>)> {
        let between = |from: V, to: V| -> V { Vector3::from(from).lerp(&to.into(), share).into() };
        let mut turns = Vec::new();
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            if let (Some(from), Some(to)) = (from.hands[side], to.hands[side]) {
                let hand = Hand(between(from.0, to.0), between(from.1, to.1));
                turns.extend(self.arms[side].into_iter().zip(self.reach(hand, sign)));
            }
        }
        if let (Some(from), Some(to)) = (from.chest, to.chest) {
            let [bend, twist, lean] = between(from, to);
            turns.extend([
                (self.chest, turn([bend, twist, lean])),
                (self.head, turn([0.0, -0.8 * twist, 0.0])),
            ]);
        }
        if let (Some(lower), Some(next)) = (from.lower, to.lower) {
            let swing = |from: f32, to: f32, spread| turn(between([from, 0.0, spread], [to, 0.0, spread]));
            let spreads = [1.0, -0.7, -1.0, 0.7].map(|share| share * from.straddle);
            let legs = self.legs.into_iter().flatten().enumerate();
            turns.extend(legs.map(|(at, bone)| (bone, swing(lower.0[at], next.0[at], spreads[at]))));
            turns.push((self.hips, swing(lower.2, next.2, 0.0)));
        }
        turns
    }

    /// A clip through these poses, at these times. One pose alone is held for half a second.
    pub fn clip(&self, name: &str, poses: &[(f32, Pose)]) -> Clip {
        if let [(_, pose)] = *poses {
            return self.clip(name, &[(0.0, pose), (0.5, pose)]);
        }
        let mut keys = vec![(poses[0].0, self.turns(&poses[0].1, &poses[0].1, 0.0))];
        for step in poses.windows(2) {
            let [(start, from), (end, to)] = [step[0], step[1]];
            let shares = (1..=KEYS_PER_STEP).map(|key| key as f32 / KEYS_PER_STEP as f32);
            keys.extend(shares.map(|share| (start + (end - start) * share, self.turns(&from, &to, share))));
        }
        let track = |index: usize| keys.iter().map(|(time, turns)| (*time, turns[index].1)).collect();
        let turns = keys[0].1.iter().enumerate().map(|(index, (bone, _))| (*bone, track(index))).collect();
        let shift = |(time, pose): &(f32, Pose)| {
            Some((*time, Vector3::new(0.0, -pose.lower?.1 * self.build.hips / KNIGHT.hips, pose.step)))
        };
        let shifts = poses.iter().map(shift).collect::<Option<_>>().map(|keys| (self.hips, keys));
        Clip { name: name.into(), turns, shifts: shifts.into_iter().collect() }
    }

    /// The local turns of the upper arm, forearm and hand that put the hand there, elbow out and down.
    fn reach(&self, Hand(place, degrees): Hand, sign: f32) -> [UnitQuaternion<f32>; 3] {
        let Build { shoulder, upper_arm, forearm, .. } = self.build;
        let place =
            (Vector3::from(place) - Vector3::y() * KNIGHT.shoulder[1]) * self.build.arm() / KNIGHT.arm();
        let line = place - Vector3::x() * shoulder[0] * sign;
        let (length, way) = (line.norm().min(self.build.arm() - 0.002), line.normalize());
        let along = (length * length + upper_arm * upper_arm - forearm * forearm) / (2.0 * length);
        let pole = Vector3::new(0.6 * sign, -0.7, -0.5);
        let out = (pole - way * pole.dot(&way)).normalize();
        let elbow = way * along + out * (upper_arm * upper_arm - along * along).max(0.0).sqrt();
        // A bone hangs along its -Y, and both bend about the same X.
        let hinge = way.cross(&out);
        let point = |bone: Vector3<f32>| UnitQuaternion::face_towards(&hinge.cross(&-bone), &-bone);
        let (upper, fore) = (point(elbow), point(way * length - elbow));
        [upper, upper.inverse() * fore, fore.inverse() * turn(degrees)]
    }
}
