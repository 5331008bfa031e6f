//! The two humanoids. Each faces +Z with its arms down, and its left is +X.

use crate::{
    glb::{Model, Ring},
    look::*,
    rig::{Build, KNIGHT, Rig},
};
use fyrox::core::color::Color;

const SKIN: Color = Color::opaque(232, 184, 148);
const BLUE: Color = Color::opaque(52, 104, 190);
const HIDE: Color = Color::opaque(112, 150, 72);
const BONE: Color = Color::opaque(240, 232, 205);

const ORC: Build = Build { hips: 0.76, shoulder: [0.34, 1.34], upper_arm: 0.37, forearm: 0.4 };

pub fn knight() -> (Model, Rig) {
    let mut model = Model::new(1.0);
    let rig = Rig::new(&mut model, KNIGHT, |part, side| match side {
        Some(side) => format!("{}.{}", part.to_lowercase(), side[..1].to_lowercase()),
        None => part.to_lowercase(),
    });
    body(&mut model, &rig, [BLUE, BLUE, SKIN, IRON], 1.0);
    let (head, neck) = (rig.head, KNIGHT.shoulder[1] + 0.08);
    let level = |up: f32, ahead: f32, width: f32, depth: f32| ([0.0, neck + up, ahead], [width, depth]);
    model.solid(
        SKIN,
        8,
        head,
        &[level(-0.04, 0.0, 0.06, 0.06), level(0.03, 0.015, 0.09, 0.1), level(0.16, 0.01, 0.11, 0.115)],
    );
    model.solid(
        STEEL,
        8,
        head,
        &[level(0.135, 0.0, 0.135, 0.145), level(0.22, 0.0, 0.12, 0.13), level(0.29, 0.0, 0.04, 0.05)],
    );
    model.solid(STEEL, 8, head, &[level(0.02, -0.06, 0.115, 0.085), level(0.14, -0.04, 0.13, 0.1)]);
    model.solid(STEEL, 4, head, &[level(0.06, 0.125, 0.018, 0.012), level(0.15, 0.135, 0.025, 0.012)]);
    model.solid(
        CRIMSON,
        4,
        head,
        &[level(0.28, 0.04, 0.02, 0.03), level(0.36, -0.04, 0.03, 0.06), level(0.3, -0.2, 0.015, 0.02)],
    );
    for x in [-0.048, 0.048] {
        model.solid(
            IRON,
            4,
            head,
            &[([x, neck + 0.1, 0.09], [0.02; 2]), ([x, neck + 0.1, 0.119], [0.02; 2])],
        );
    }
    (model, rig)
}

/// Its bones have Mixamo's names and a centimetre armature.
pub fn orc() -> (Model, Rig) {
    let mut model = Model::new(0.01);
    let rig = Rig::new(&mut model, ORC, |part, side| {
        let renamed = [
            ("Chest", "Spine1"),
            ("UpperArm", "Arm"),
            ("Forearm", "ForeArm"),
            ("Thigh", "UpLeg"),
            ("Shin", "Leg"),
        ];
        let part = renamed.iter().find(|(ours, _)| *ours == part).map_or(part, |(_, theirs)| theirs);
        format!("mixamorig:{}{part}", side.unwrap_or_default())
    });
    body(&mut model, &rig, [CRIMSON, HIDE, HIDE, WOOD], 1.5);
    let (head, neck) = (rig.head, ORC.shoulder[1] + 0.06);
    let level = |up: f32, ahead: f32, width: f32, depth: f32| ([0.0, neck + up, ahead], [width, depth]);
    model.solid(
        HIDE,
        8,
        head,
        &[
            level(-0.02, 0.09, 0.15, 0.16),
            level(0.1, 0.08, 0.17, 0.18),
            level(0.22, 0.05, 0.14, 0.15),
            level(0.29, 0.03, 0.07, 0.08),
        ],
    );
    for sign in [-1.0, 1.0] {
        let spike = |[x, up, z]: V, size: f32| ([x * sign, neck + up, z], [size; 2]);
        model.solid(BONE, 4, head, &[spike([0.08, 0.02, 0.24], 0.028), spike([0.095, 0.14, 0.29], 0.005)]);
        model.solid(HIDE, 4, head, &[spike([0.14, 0.14, 0.04], 0.055), spike([0.29, 0.26, -0.03], 0.008)]);
        model.solid(BRASS, 4, head, &[spike([0.06, 0.175, 0.18], 0.026), spike([0.06, 0.175, 0.215], 0.026)]);
    }
    (model, rig)
}

/// Everything but the head. `girth` widens the trunk and limbs.
fn body(model: &mut Model, rig: &Rig, [tunic, sleeve, skin, hose]: [Color; 4], girth: f32) {
    let Build { hips, shoulder: [wide, high], upper_arm, forearm } = rig.build;
    let trunk =
        |y: f32, width: f32, depth: f32, bones| Ring([0.0, y, 0.0], [width * girth, depth * girth], bones);
    let [pelvis, spine, chest] = [rig.hips, rig.spine, rig.chest];
    let rings = [
        trunk(hips - 0.17, 0.215, 0.15, [pelvis; 2]),
        trunk(hips + 0.04, 0.165, 0.12, [pelvis, spine]),
        trunk((hips + high) / 2.0, 0.185, 0.135, [spine, chest]),
        trunk(high - 0.06, 0.225, 0.145, [chest; 2]),
        trunk(high + 0.07, 0.13, 0.09, [chest; 2]),
    ];
    model.tube(tunic, 8, &rings);
    model.tube(
        LEATHER,
        8,
        &[trunk(hips - 0.01, 0.19, 0.14, [pelvis; 2]), trunk(hips + 0.06, 0.18, 0.135, [pelvis, spine])],
    );

    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        let ([upper, lower, hand], [thigh, shin]) = (rig.arms[side], rig.legs[side]);
        let arm =
            |down: f32, radius: f32, bones| Ring([wide * sign, high - down, 0.0], [radius * girth; 2], bones);
        let wrist = upper_arm + forearm;
        model.tube(
            STEEL,
            8,
            &[arm(-0.085, 0.04, [upper, chest]), arm(-0.04, 0.09, [upper; 2]), arm(0.08, 0.1, [upper; 2])],
        );
        model.tube(
            sleeve,
            6,
            &[
                arm(0.0, 0.068, [upper; 2]),
                arm(upper_arm - 0.07, 0.06, [upper; 2]),
                arm(upper_arm, 0.055, [upper, lower]),
                arm(upper_arm + 0.08, 0.052, [lower; 2]),
            ],
        );
        model.tube(
            LEATHER,
            6,
            &[arm(upper_arm + 0.07, 0.062, [lower; 2]), arm(wrist - 0.04, 0.045, [lower; 2])],
        );
        model.tube(
            skin,
            6,
            &[
                arm(wrist - 0.055, 0.035, [hand; 2]),
                arm(wrist, 0.058, [hand; 2]),
                arm(wrist + 0.055, 0.035, [hand; 2]),
            ],
        );

        let (x, knee) = (rig.build.stance() * sign, rig.build.knee());
        let leg = |y: f32, radius: f32, bones| Ring([x, y, 0.0], [radius * girth; 2], bones);
        model.tube(
            hose,
            6,
            &[
                leg(hips - 0.05, 0.1, [thigh, pelvis]),
                leg(knee + 0.1, 0.08, [thigh; 2]),
                leg(knee, 0.072, [thigh, shin]),
                leg(knee - 0.1, 0.068, [shin; 2]),
            ],
        );
        model.tube(
            LEATHER,
            6,
            &[leg(knee - 0.08, 0.085, [shin; 2]), leg(0.12, 0.062, [shin; 2]), leg(0.0, 0.07, [shin; 2])],
        );
        model.solid(
            LEATHER,
            6,
            shin,
            &[([x, 0.06, 0.0], [0.07 * girth, 0.06]), ([x, 0.04, 0.2 * girth], [0.055 * girth, 0.04])],
        );
    }
}
