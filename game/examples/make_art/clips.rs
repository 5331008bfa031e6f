//! The humanoids' clips.

use crate::{
    glb::Clip,
    look::{V, turn},
    rig::{Hand, Pose, Rig},
};
use fyrox::core::algebra::Vector3;

const REST: Hand = Hand([-0.3, 0.95, 0.16], [-25.0, 0.0, 0.0]);

type Keys = Vec<(f32, Pose)>;
type Clips = Vec<(&'static str, Keys)>;

fn right(place: V, turn: V) -> Pose {
    Pose { hands: [None, Some(Hand(place, turn))], ..Pose::default() }
}

fn at_rest() -> Pose {
    right(REST.0, REST.1)
}

impl Pose {
    fn left(self, place: V, turn: V) -> Self {
        Self { hands: [Some(Hand(place, turn)), self.hands[1]], ..self }
    }

    /// Bends the chest forward, and twists it to the left, in degrees.
    fn chest(self, bend: f32, twist: f32) -> Self {
        Self { chest: Some([bend, twist, 0.0]), ..self }
    }

    /// Twists the chest to the left while the hands stay where they are.
    fn bladed(self, twist: f32) -> Self {
        let keep = |Hand(place, [pitch, yaw, roll])| {
            Hand((turn([0.0, -twist, 0.0]) * Vector3::from(place)).into(), [pitch, yaw - twist, roll])
        };
        Self { hands: self.hands.map(|hand| hand.map(keep)), ..self }.chest(0.0, twist)
    }

    /// Puts the left hand on the right hand's item, this far along it.
    fn gripping(self, along: f32) -> Self {
        let Some(Hand(place, degrees)) = self.hands[1] else {
            return self;
        };
        self.left((Vector3::from(place) + turn(degrees) * Vector3::z() * along).into(), degrees)
    }

    fn lower(self, legs: [f32; 4], drop: f32, tilt: f32) -> Self {
        Self { lower: Some((legs, drop, tilt)), ..self }
    }
}

fn standing() -> Pose {
    let left = REST.mirrored();
    at_rest().left(left.0, left.1).chest(0.0, 0.0).lower([-4.0, 6.0, 2.0, 4.0], 0.005, 0.0)
}

pub fn all(rig: &Rig) -> Vec<Clip> {
    let clips = [gaits(), stances(), handling(), attacks(), moves()];
    clips.iter().flatten().map(|(name, keys)| rig.clip(name, keys)).collect()
}

fn gaits() -> Clips {
    let stride = right([-0.3, 1.05, 0.3], [-40.0, 0.0, 0.0])
        .left([0.3, 0.97, -0.05], [-15.0, 0.0, 0.0])
        .chest(8.0, 6.0)
        .lower([-38.0, 20.0, 28.0, 35.0], 0.07, 0.0);
    let passing = standing().chest(8.0, 0.0).lower([0.0, 10.0, -20.0, 85.0], 0.0, 0.0);
    let run = [
        (0.0, stride),
        (0.16, passing),
        (0.32, stride.mirrored()),
        (0.48, passing.mirrored()),
        (0.64, stride),
    ];
    let idle = [(0.0, standing()), (1.2, standing().chest(2.0, 0.0)), (2.4, standing())];
    let fallen =
        right([-0.6, 1.2, 0.0], [0.0, -90.0, 0.0]).left([0.6, 1.2, 0.0], [0.0, 90.0, 0.0]).chest(0.0, 0.0);
    let fall = [(0.0, fallen.lower([0.0, 5.0, -15.0, 30.0], 0.8, -90.0))];
    let stroke = |x: f32, z| {
        right([-x, 1.4, z], [0.0; 3]).left([x, 1.4, z], [0.0; 3]).chest(10.0, 0.0).lower([20.0; 4], 1.2, 10.0)
    };
    let swim = [(0.0, stroke(0.15, 0.55)), (0.6, stroke(0.7, 0.2)), (1.2, stroke(0.15, 0.55))];
    let seated = both(right([-0.22, 1.08, 0.25], [-20.0, 0.0, 0.0])).chest(4.0, 0.0).lower(
        [-42.0, 62.0, -42.0, 62.0],
        0.0,
        0.0,
    );
    let ride = [(0.0, Pose { straddle: 40.0, ..seated })];
    let gaits = [("Idle", &idle[..]), ("Run", &run), ("Fall", &fall), ("Swim", &swim), ("Ride", &ride)];
    gaits.map(|(name, keys)| (name, keys.to_vec())).into()
}

fn still(pose: Pose) -> Keys {
    vec![(0.0, pose)]
}

/// The same pose in both hands.
fn both(pose: Pose) -> Pose {
    Pose { hands: [pose.mirrored().hands[0], pose.hands[1]], ..pose }
}

fn blade_ready() -> Pose {
    right([-0.4, 1.08, 0.25], [-58.0, -30.0, 0.0])
}

fn axe_ready() -> Pose {
    right([-0.12, 1.15, 0.33], [-55.0, -40.0, 0.0]).gripping(-0.2).chest(0.0, -10.0)
}

fn axe_raised() -> Pose {
    right([-0.18, 1.75, 0.15], [-135.0, 0.0, 0.0]).gripping(-0.2).chest(-10.0, -20.0)
}

fn arm_cocked() -> Pose {
    right([-0.4, 1.65, -0.15], [-10.0, 25.0, 0.0]).chest(-5.0, -25.0)
}

fn attacks() -> Clips {
    let ready = blade_ready().chest(0.0, 0.0);
    let swing =
        |from, through, to| vec![(0.0, ready), (0.16, from), (0.25, through), (0.34, to), (0.58, ready)];
    let on_right = right([-0.55, 1.45, 0.15], [-25.0, -95.0, 70.0]).chest(0.0, -30.0);
    let ahead = right([-0.15, 1.3, 0.58], [-8.0, 0.0, 80.0]).chest(6.0, 0.0);
    let on_left = right([0.2, 1.15, 0.35], [8.0, 75.0, 80.0]).chest(8.0, 35.0);
    let drawn_back = right([-0.38, 1.2, -0.05], [0.0, 30.0, 0.0]).chest(0.0, -30.0);
    let lunged = right([-0.35, 1.35, 0.58], [-8.0, -20.0, 0.0]).chest(10.0, 30.0);
    let overhead = right([-0.2, 1.85, 0.1], [-130.0, 0.0, 0.0]).chest(-10.0, -10.0);
    let level = right([-0.1, 1.4, 0.56], [-15.0, 0.0, 0.0]).chest(10.0, 0.0);
    let low = right([-0.1, 1.1, 0.45], [20.0, 0.0, 0.0]).chest(18.0, 5.0);
    let [axe_level, axe_low] = [level, low].map(|pose| pose.gripping(-0.2));
    let chop =
        vec![(0.0, axe_ready()), (0.3, axe_raised()), (0.4, axe_level), (0.5, axe_low), (0.85, axe_ready())];
    let fell = vec![(0.0, axe_raised()), (0.14, axe_level), (0.24, axe_low), (0.7, axe_ready())];
    let resting = at_rest().chest(0.0, 0.0);
    let thrown = right([-0.2, 1.55, 0.55], [0.0, -15.0, 0.0]).chest(10.0, 15.0);
    let planted = |pose: Pose, step| Pose { step, lower: standing().lower, ..pose };
    let striding = |step| Pose { step, ..lunged.lower([25.0, 20.0, -45.0, 45.0], 0.11, 0.0) };
    let thrust = swing(drawn_back, lunged, lunged).into_iter().map(|(time, _)| time);
    let thrust = thrust.zip([
        planted(ready, 0.0),
        planted(drawn_back, 0.0),
        striding(0.3),
        striding(0.4),
        planted(ready, 0.4),
    ]);
    vec![
        ("Thrust", thrust.collect()),
        ("Slash", swing(on_right, ahead, on_left)),
        ("Backslash", swing(on_left, ahead, on_right)),
        ("Cleave", swing(overhead, level, low)),
        ("Chop", chop),
        ("Fell", fell),
        ("Punch", vec![(0.0, resting), (0.08, drawn_back), (0.18, lunged), (0.4, resting)]),
        ("Throw", vec![(0.0, arm_cocked()), (0.12, thrown), (0.4, resting)]),
    ]
}

fn pistol_aim() -> Pose {
    right([-0.3, 1.44, 0.6], [0.0; 3])
}

/// The poses that are held.
fn stances() -> Clips {
    let pistol = right([-0.36, 1.18, 0.36], [8.0, 0.0, 0.0]);
    let long_gun = |height| right([-0.2, height, 0.2], [0.0; 3]).gripping(0.28).bladed(-35.0);
    let bow = right([-0.08, 1.47, 0.46], [0.0; 3]).left([-0.06, 1.45, 0.68], [0.0; 3]).bladed(-60.0);
    let poses = [
        ("Pistol Ready", pistol),
        ("Two Pistols Ready", both(pistol)),
        ("Blade Ready", blade_ready()),
        ("Axe Ready", axe_ready()),
        ("Long Gun Ready", long_gun(1.17)),
        ("Bow Ready", Pose::default().left([0.36, 1.05, 0.25], [25.0, 0.0, 0.0])),
        ("Pistol Aim", pistol_aim()),
        ("Two Pistols Aim", both(pistol_aim())),
        ("Long Gun Aim", long_gun(1.42)),
        ("Bow Aim", bow),
        ("Axe Aim", axe_raised()),
        ("Throw Aim", arm_cocked()),
    ];
    poses.map(|(name, pose)| (name, still(pose))).into()
}

fn handling() -> Clips {
    let kick = right([-0.3, 1.46, 0.53], [-14.0, 0.0, 0.0]);
    let (tilted, at_belt) = (right([-0.1, 1.25, 0.33], [-45.0, 25.0, 0.0]), [0.2, 0.98, 0.05]);
    let feeding = |seconds: f32| {
        let keys = [
            (0.0, tilted.gripping(0.1)),
            (0.35, tilted.left(at_belt, [0.0; 3])),
            (0.75, tilted.left([-0.06, 1.2, 0.4], [0.0; 3])),
            (1.0, tilted.gripping(0.1)),
        ];
        keys.map(|(share, pose)| (share * seconds, pose.chest(0.0, 0.0))).to_vec()
    };
    let left = |place, degrees| still(Pose::default().left(place, degrees));
    vec![
        ("Pistol Kick", vec![(0.0, kick), (0.1, pistol_aim()), (0.3, pistol_aim())]),
        ("Pistol Reload", feeding(1.0)),
        ("Long Gun Reload", feeding(1.4)),
        ("Shell Reload", feeding(0.45)),
        ("Guard", left([0.08, 1.32, 0.4], [0.0, -65.0, 0.0])),
        ("Carry", left([0.45, 1.35, 0.3], [10.0, 0.0, -10.0])),
    ]
}

fn moves() -> Clips {
    let sip = right([-0.06, 1.58, 0.24], [-110.0, 0.0, 0.0]);
    let there_and_back = |pose: Pose| vec![(0.0, at_rest()), (0.25, pose), (0.5, at_rest())];
    let upright = Pose { hands: at_rest().hands, ..standing() };
    let stoop = right([-0.15, 1.2, 0.55], [-50.0, 0.0, 0.0]).chest(55.0, 10.0);
    let stoop = stoop.lower([-75.0, 110.0, -45.0, 115.0], 0.42, 10.0);
    let reeling = both(right([-0.55, 1.5, 0.1], [-80.0, -40.0, 0.0])).chest(-25.0, 0.0);
    vec![
        ("Drink", vec![(0.0, at_rest()), (0.25, sip), (0.65, sip), (0.8, at_rest())]),
        ("Reach Back", there_and_back(right([-0.22, 1.62, -0.1], [-150.0, 0.0, 0.0]))),
        ("Reach Hip", there_and_back(right([-0.24, 0.98, -0.02], [70.0, 0.0, 0.0]))),
        ("Stoop", vec![(0.0, upright), (0.22, stoop), (0.45, upright)]),
        ("Reel", vec![(0.0, reeling), (0.9, reeling)]),
    ]
}
