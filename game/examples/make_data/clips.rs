//! The figure's clips, and the Modes that play them.

use crate::{
    rig::{Hand, Pose, Rig},
    shapes::V,
};
use fyrox::scene::animation::{Animation, AnimationContainer};
use fyrox_super_item::prelude::*;

const REST: Hand = Hand([-0.3, 0.95, 0.16], [-25.0, 0.0, 0.0]);

type Keys = Vec<(f32, Pose)>;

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

    fn lower(self, legs: [f32; 4], drop: f32, tilt: f32) -> Self {
        Self { lower: Some((legs, drop, tilt)), ..self }
    }
}

pub fn standing() -> Pose {
    let left = REST.mirrored();
    at_rest().left(left.0, left.1).chest(0.0, 0.0).lower([-4.0, 6.0, 2.0, 4.0], 0.005, 0.0)
}

/// Idle, Run and Fall, for the game's own state machine.
pub fn locomotion(rig: &Rig) -> [Animation; 3] {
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
    [("Idle", &idle[..]), ("Run", &run), ("Fall", &fall)].map(|(name, poses)| {
        let mut clip = rig.clip(name, poses);
        clip.set_enabled(true);
        clip
    })
}

/// Collects clips and the Modes that name them.
struct Library<'a> {
    rig: &'a Rig,
    clips: &'a mut AnimationContainer,
}

impl Library<'_> {
    fn ability(&mut self, id: &str, clip: &str, side: Side, keys: &[(f32, Pose)]) -> Ability {
        if self.clips.find_by_name_ref(clip).is_none() {
            self.clips.add(self.rig.clip(clip, keys));
        }
        let playback = if keys.len() == 1 { Playback::Forever } else { Playback::Once };
        Ability { side, playback, ..Ability::new(id, clip) }
    }

    /// One pose is held for ever; several play once.
    fn one(&mut self, id: &str, keys: Keys) -> Ability {
        self.ability(id, id, Side::Neither, &keys)
    }

    /// The keys are for the right hand, and are mirrored for the left.
    fn pair(&mut self, id: &str, clip: &str, keys: Keys) -> [Ability; 2] {
        let mirrored: Keys = keys.iter().map(|(time, pose)| (*time, pose.mirrored())).collect();
        [
            self.ability(id, &format!("{clip} Right"), Side::Right, &keys),
            self.ability(id, &format!("{clip} Left"), Side::Left, &mirrored),
        ]
    }
}

fn mode(id: &str, layer: u32, movement: f32, abilities: impl IntoIterator<Item = Ability>) -> Mode {
    Mode { layer, movement, ..Mode::new(id, abilities) }
}

pub fn modes(rig: &Rig, clips: &mut AnimationContainer) -> Vec<Mode> {
    let mut library = Library { rig, clips };
    let there_and_back = |pose: Pose| vec![(0.0, at_rest()), (0.25, pose), (0.5, at_rest())];
    let reach_back =
        library.pair("Back", "Reach Back", there_and_back(right([-0.22, 1.62, -0.1], [-150.0, 0.0, 0.0])));
    let reach_hip =
        library.pair("Hip", "Reach Hip", there_and_back(right([-0.24, 0.98, -0.02], [70.0, 0.0, 0.0])));
    let stoop = right([-0.15, 1.2, 0.55], [-50.0, 0.0, 0.0]).chest(55.0, 10.0).lower(
        [-75.0, 110.0, -45.0, 115.0],
        0.42,
        10.0,
    );
    let upright = Pose { hands: at_rest().hands, ..standing() };

    let blade_ready = right([-0.4, 1.08, 0.25], [-58.0, -30.0, 0.0]);
    let slash = vec![
        (0.0, blade_ready.chest(0.0, 0.0)),
        (0.16, right([-0.55, 1.45, 0.15], [-25.0, -95.0, 70.0]).chest(0.0, -30.0)),
        (0.25, right([-0.15, 1.25, 0.58], [0.0, 0.0, 80.0]).chest(6.0, 0.0)),
        (0.34, right([0.2, 1.1, 0.35], [12.0, 75.0, 80.0]).chest(8.0, 35.0)),
        (0.55, blade_ready.chest(0.0, 0.0)),
    ];
    let pistol_ready = right([-0.36, 1.18, 0.36], [8.0, 0.0, 0.0]);
    let pistol_aim = right([-0.3, 1.44, 0.6], [0.0; 3]);
    let kick =
        vec![(0.0, right([-0.3, 1.46, 0.53], [-14.0, 0.0, 0.0])), (0.1, pistol_aim), (0.3, pistol_aim)];
    let reloading = right([-0.1, 1.25, 0.33], [-45.0, 25.0, 0.0]);
    let reload = vec![
        (0.0, pistol_ready.left([0.3, 0.95, 0.16], [0.0; 3])),
        (0.3, reloading.left([0.2, 0.98, 0.05], [0.0; 3])),
        (0.7, reloading.left([-0.08, 1.14, 0.33], [0.0; 3])),
        (1.0, pistol_ready.left([0.3, 0.95, 0.16], [0.0; 3])),
    ];
    let guard = Pose::default().left([0.08, 1.32, 0.4], [0.0, -65.0, 0.0]);

    let quick = |ability| Ability { blend: 0.04, ..ability };
    vec![
        mode(
            "Ready",
            0,
            1.0,
            library
                .pair("Pistol", "Pistol Ready", vec![(0.0, pistol_ready)])
                .into_iter()
                .chain([library.one("Blade", vec![(0.0, blade_ready)])]),
        ),
        mode("Aim", 1, 0.55, library.pair("Pistol", "Pistol Aim", vec![(0.0, pistol_aim)])),
        mode("Guard", 2, 0.5, [library.one("Shield", vec![(0.0, guard)])]),
        mode("Shoot", 3, 1.0, library.pair("Pistol", "Pistol Kick", kick).map(quick)),
        mode("Attack", 3, 0.35, [library.one("Slash", slash)]),
        mode("Reload", 3, 0.7, [library.one("Magazine", reload)]),
        mode("Reach", 4, 1.0, reach_back.into_iter().chain(reach_hip)),
        mode("Pick Up", 5, 0.0, [library.one("Stoop", vec![(0.0, upright), (0.22, stoop), (0.45, upright)])]),
    ]
}
