use crate::catalogue::shared::{bearing, owner_and_other};
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The Target is within an angle of the way that the owner faces.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct TargetAngle {
    /// The most degrees to either side.
    pub degrees: Number,
}

impl Default for TargetAngle {
    fn default() -> Self {
        Self { degrees: 45.0.into() }
    }
}

impl Condition for TargetAngle {
    const KIND: Kind = Kind {
        name: "Target Angle",
        category: "Target",
        description: "The Target is within an angle of the way that the owner faces.",
    };

    fn summary(&self) -> String {
        format!("within {} degrees of ahead", self.degrees)
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(item) = gizmo.point(&PointId::default()) {
            gizmo.cone(item, gizmo.number(&self.degrees), 2.0);
        }
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let angle = owner_and_other(subject, view)
            .and_then(|(owner, other)| bearing(owner, view.middle(other) - view.middle(owner), view));
        angle.zip(view.number(&self.degrees)).is_some_and(|(angle, most)| angle.abs() <= most)
    }
}
