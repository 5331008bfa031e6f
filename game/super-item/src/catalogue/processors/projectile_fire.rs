use crate::prelude::*;
use fyrox::core::{
    algebra::{UnitQuaternion, Vector3},
    reflect::prelude::*,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Launches a projectile toward the owner's crosshair, or along the muzzle if there is none.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ProjectileFire {
    /// The Point that it leaves from. Leave empty for the item's own node.
    pub muzzle: PointId,
    /// The Health that its victim loses.
    pub damage: Number,
    /// Its speed, in metres a second.
    pub speed: Number,
    /// How much of the scene's gravity it feels: 0 for none, 1 for all.
    pub gravity: Number,
    /// The most that it strays from the aim, in degrees.
    pub spread: Number,
    /// Seconds until it vanishes, if it has hit nothing.
    pub lifetime: Number,
    /// The prefab that shows it in flight, with +Z forward.
    pub visual: Prefab,
}

impl Default for ProjectileFire {
    fn default() -> Self {
        Self {
            muzzle: PointId::default(),
            damage: 10.0.into(),
            speed: 50.0.into(),
            gravity: 0.0.into(),
            spread: 0.0.into(),
            lifetime: 5.0.into(),
            visual: Prefab::default(),
        }
    }
}

/// A unit vector within this many degrees of `aim`, spread evenly over that cone.
fn scatter(aim: Vector3<f32>, degrees: f32, ctx: &mut Context) -> Vector3<f32> {
    let (tilt, spin) = (degrees.to_radians() * ctx.random().sqrt(), TAU * ctx.random());
    let up = if aim.y.abs() < 0.9 { Vector3::y() } else { Vector3::x() };
    UnitQuaternion::face_towards(&aim, &up)
        * Vector3::new(tilt.sin() * spin.cos(), tilt.sin() * spin.sin(), tilt.cos())
}

impl Processor for ProjectileFire {
    const KIND: Kind = Kind {
        name: "Projectile Fire",
        category: "Ranged",
        description: "Launches a projectile toward the crosshair.",
    };
    type State = ();

    fn summary(&self) -> String {
        let muzzle = if self.muzzle.is_none() { "the item" } else { self.muzzle.as_str() };
        format!("fire from {muzzle} for {} damage", self.damage)
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        let Some(muzzle) = gizmo.point(&self.muzzle) else {
            return;
        };
        gizmo.cone(muzzle, gizmo.number(&self.spread), 3.0);
        if gizmo.is_selected() {
            let [speed, gravity, lifetime] =
                [&self.speed, &self.gravity, &self.lifetime].map(|it| gizmo.number(it));
            gizmo.arc(muzzle, speed, gravity, lifetime);
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let Some(muzzle) = ctx.point(&self.muzzle) else {
            return Progress::Done;
        };
        let (position, aim) = ctx.line_of_fire(&muzzle);
        let spread = ctx.number(&self.spread);
        let projectile = Projectile {
            position,
            velocity: scatter(aim, spread, ctx) * ctx.number(&self.speed),
            gravity: ctx.number(&self.gravity),
            damage: ctx.number(&self.damage),
            lifetime: ctx.number(&self.lifetime),
            visual: Some(&self.visual),
        };
        ctx.launch(projectile);
        Progress::Done
    }
}
