use crate::catalogue::shared::bearing;
use crate::prelude::*;
use fyrox::{
    core::{
        algebra::{Isometry3, Vector3},
        pool::Handle,
        reflect::prelude::*,
    },
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character aims within these angles of the way that it faces.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct AimAngle {
    /// The most degrees to the left.
    pub left: f32,
    /// The most degrees to the right.
    pub right: f32,
    /// Once this has ended an Action, the aim must come this many degrees back inside, so that it does not flicker.
    pub margin: f32,
}

impl Default for AimAngle {
    fn default() -> Self {
        Self { left: 90.0, right: 90.0, margin: 5.0 }
    }
}

impl Condition for AimAngle {
    const KIND: Kind = Kind {
        name: "Aim Angle",
        category: "Character",
        description: "The character aims within these angles of the way that it faces.",
    };

    fn summary(&self) -> String {
        format!("aim within {} degrees left and {} right", self.left, self.right)
    }

    fn check(&self, check: &mut Check) {
        if self.left + self.right < 2.0 * self.margin {
            check.warning(
                "margin",
                "Aim Angle has a Margin that leaves no room to come back",
                "Make it smaller.",
            );
        }
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(item) = gizmo.point(&PointId::default()) {
            let middle = Isometry3::rotation(Vector3::y() * ((self.left - self.right) / 2.0).to_radians());
            gizmo.cone(item * middle, (self.left + self.right) / 2.0, 2.0);
        }
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        let angle = bearing(subject, view.character(subject)?.aim()?.direction, view)?;
        let (side, most) = if angle > 0.0 { ("left", self.left) } else { ("right", self.right) };
        Some(format!("aim is {:.0} degrees {side}, of at most {most}", angle.abs()))
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let margin = if view.is_armed() { self.margin } else { 0.0 };
        let aim = view.character(subject).and_then(Character::aim);
        aim.and_then(|aim| bearing(subject, aim.direction, view))
            .is_some_and(|angle| (margin - self.right..=self.left - margin).contains(&angle))
    }
}
