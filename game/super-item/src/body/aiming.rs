//! Where a character's shots go.

use super::casts::Caster;
use crate::{
    space::{TINY, facing},
    state::{character::CharacterState, turn::Turn},
    vocabulary::{command::Aim, time::Time},
};
use fyrox::core::algebra::{Isometry3, UnitQuaternion, Vector2, Vector3};
use serde::{Deserialize, Serialize};

/// How far the crosshair reaches, in metres.
const AIM_RANGE: f32 = 1000.0;

/// A kick to the aim, which fades evenly.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kick {
    pub degrees: Vector2<f32>,
    pub since: Time,
    pub until: Time,
}

impl Kick {
    /// Degrees to the left, and up.
    pub fn at(&self, time: Time) -> Vector2<f32> {
        self.degrees * (self.until.since(time) / self.until.since(self.since).max(TINY)).min(1.0)
    }
}

impl CharacterState {
    /// The line of the crosshair with the recoil added, and a unit direction.
    pub fn kicked_aim(&self, time: Time) -> Option<Aim> {
        let aim = self.aim?;
        Some(Aim { direction: self.kicked(aim.direction.try_normalize(TINY)?, time), ..aim })
    }

    fn kicked(&self, direction: Vector3<f32>, time: Time) -> Vector3<f32> {
        let kick = self.recoil.at(time).map(f32::to_radians);
        if kick == Vector2::zeros() {
            return direction;
        }
        facing(Vector3::zeros(), direction)
            * (UnitQuaternion::from_euler_angles(-kick.y, kick.x, 0.0) * Vector3::z())
    }
}

impl Turn<'_> {
    pub fn line_of_fire(&self, muzzle: &Isometry3<f32>) -> (Vector3<f32>, Vector3<f32>) {
        let attacker = self.world.attacker(self.character);
        let caster =
            Caster { world: self.world, graph: &self.scene.graph, attacker: &attacker, time: self.now };
        let tip = muzzle.translation.vector;
        let root = self.pose_at(self.character, self.now).isometry.translation.vector;
        let body = Vector3::new(root.x, tip.y, root.z);
        let start = if caster.first_on_line(body, tip, |_| true).is_some() { body } else { tip };
        let Some(Aim { origin, direction }) = self.me().kicked_aim(self.now) else {
            return (start, self.me().kicked(muzzle.rotation * Vector3::z(), self.now));
        };
        // Whatever stands between a trailing camera and the muzzle is not being aimed at.
        let level = origin + direction * (start - origin).dot(&direction);
        let far = level + direction * AIM_RANGE;
        let mark =
            caster.first_on_line(level, far, |_| true).map(|hit| hit.point).filter(|mark| *mark != level);
        (start, (mark.unwrap_or(far) - start).try_normalize(TINY).unwrap_or(direction))
    }
}
