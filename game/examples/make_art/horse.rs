//! The horse.

use crate::{
    glb::{Bone, Clip, Model, Ring},
    look::*,
};
use fyrox::core::{algebra::Vector3, color::Color};
use std::f32::consts::TAU;

const COAT: Color = Color::opaque(150, 92, 52);
const MANE: Color = Color::opaque(48, 34, 30);

pub fn model() -> Model {
    let mut model = Model::new(1.0);
    let body = model.bone("Body".into(), None, [0.0, 1.1, 0.0]);
    let neck = model.bone("Neck".into(), Some(body), [0.0, 1.25, 0.6]);
    let head = model.bone("Head".into(), Some(neck), [0.0, 1.8, 1.02]);
    let tail = model.bone("Tail".into(), Some(body), [0.0, 1.3, -0.85]);
    let ring = |y, z, width, depth, bones| Ring([0.0, y, z], [width, depth], bones);
    let barrel = [
        (1.17, -0.9, 0.14, 0.16),
        (1.14, -0.65, 0.29, 0.31),
        (1.06, 0.0, 0.27, 0.3),
        (1.1, 0.55, 0.27, 0.34),
        (1.12, 0.8, 0.15, 0.2),
    ];
    model.tube(COAT, 8, &barrel.map(|(y, z, width, depth)| ring(y, z, width, depth, [body; 2])));
    model.tube(
        COAT,
        8,
        &[
            ring(1.15, 0.55, 0.2, 0.28, [body; 2]),
            ring(1.5, 0.8, 0.14, 0.19, [neck; 2]),
            ring(1.84, 1.02, 0.11, 0.13, [neck, head]),
        ],
    );
    model.tube(
        MANE,
        4,
        &[
            ring(1.42, 0.42, 0.03, 0.06, [body, neck]),
            ring(1.7, 0.7, 0.05, 0.11, [neck; 2]),
            ring(1.97, 0.98, 0.04, 0.07, [head; 2]),
        ],
    );
    model.solid(
        COAT,
        8,
        head,
        &[
            ([0.0, 1.86, 0.95], [0.1, 0.1]),
            ([0.0, 1.76, 1.13], [0.125, 0.15]),
            ([0.0, 1.58, 1.38], [0.08, 0.09]),
        ],
    );
    model.solid(MANE, 8, head, &[([0.0, 1.585, 1.37], [0.085, 0.095]), ([0.0, 1.53, 1.45], [0.065, 0.07])]);
    model.tube(
        MANE,
        6,
        &[
            ring(1.3, -0.85, 0.04, 0.04, [tail; 2]),
            ring(1.1, -1.06, 0.09, 0.1, [tail; 2]),
            ring(0.6, -1.12, 0.03, 0.03, [tail; 2]),
        ],
    );
    model.solid(CRIMSON, 8, body, &[([0.0, 1.13, -0.36], [0.305, 0.3]), ([0.0, 1.12, 0.26], [0.295, 0.3])]);
    model.solid(
        LEATHER,
        6,
        body,
        &[
            ([0.0, 1.43, -0.3], [0.16, 0.09]),
            ([0.0, 1.37, -0.05], [0.2, 0.08]),
            ([0.0, 1.44, 0.2], [0.08, 0.08]),
        ],
    );

    let mut legs = Vec::new();
    for (side, sign) in [("Left", 1.0), ("Right", -1.0)] {
        model.solid(
            COAT,
            4,
            head,
            &[([0.07 * sign, 1.9, 1.0], [0.04; 2]), ([0.09 * sign, 2.08, 0.98], [0.006; 2])],
        );
        model.solid(
            MANE,
            4,
            head,
            &[([0.105 * sign, 1.81, 1.14], [0.025; 2]), ([0.105 * sign, 1.78, 1.18], [0.025; 2])],
        );
        for (end, z) in [("Fore", 0.52), ("Hind", -0.62)] {
            let x = 0.17 * sign;
            let upper = model.bone(format!("{side}{end}Leg"), Some(body), [x, 1.0, z]);
            let lower = model.bone(format!("{side}{end}Cannon"), Some(upper), [x, 0.5, z]);
            let leg = |y, radius: f32, bones| Ring([x, y, z], [radius * 0.85, radius], bones);
            model.tube(
                COAT,
                6,
                &[
                    leg(1.1, 0.17, [body, upper]),
                    leg(0.75, 0.1, [upper; 2]),
                    leg(0.5, 0.065, [upper, lower]),
                    leg(0.2, 0.05, [lower; 2]),
                ],
            );
            model.tube(MANE, 6, &[leg(0.21, 0.055, [lower; 2]), leg(0.0, 0.085, [lower; 2])]);
            legs.push((upper, lower, if z > 0.0 { 0.5 } else { 0.0 } + 0.06 * sign));
        }
    }
    model.clips = [("Idle", 3.0, 0.0), ("Run", 0.6, 1.0)]
        .map(|(name, seconds, effort)| gait(name, seconds, effort, [body, neck, tail], &legs))
        .into();
    model
}

/// One cycle. Each leg is its two bones and its share of the cycle's lead.
fn gait(
    name: &str,
    seconds: f32,
    effort: f32,
    [body, neck, tail]: [Bone; 3],
    legs: &[(Bone, Bone, f32)],
) -> Clip {
    let keys = || (0..=12).map(|key| (key as f32 / 12.0 * seconds, key as f32 / 12.0 * TAU));
    let swing = |bone, degrees: &dyn Fn(f32) -> V| {
        (bone, keys().map(|(time, phase)| (time, turn(degrees(phase)))).collect())
    };
    let mut turns = vec![
        swing(neck, &|phase| [10.0 * effort + (2.0 + 4.0 * effort) * phase.sin(), 0.0, 0.0]),
        swing(tail, &|phase| [40.0 * effort, 0.0, 10.0 * phase.sin()]),
    ];
    for &(upper, lower, lead) in legs {
        turns.push(swing(upper, &|phase| [effort * (34.0 * (phase + lead * TAU).sin() - 6.0), 0.0, 0.0]));
        turns.push(swing(lower, &|phase| [effort * 65.0 * (-(phase + lead * TAU).cos()).max(0.0), 0.0, 0.0]));
    }
    let shifts = vec![(
        body,
        keys().map(|(time, phase)| (time, Vector3::y() * 0.025 * effort * phase.cos())).collect(),
    )];
    Clip { name: name.into(), turns, shifts }
}
