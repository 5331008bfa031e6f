use crate::catalogue::Comparison;
use crate::catalogue::shared::owner_and_other;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Compares the distance from the owner to the Target with a number.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct TargetDistance {
    /// How it must compare.
    pub comparison: Comparison,
    /// What it is compared with.
    pub metres: Number,
}

impl Default for TargetDistance {
    fn default() -> Self {
        Self { comparison: Comparison::AtMost, metres: 2.0.into() }
    }
}

fn distance(subject: Handle<Node>, view: &View) -> Option<f32> {
    let place = |node| Some(view.graph().try_get_node(node).ok()?.global_position());
    let (owner, other) = owner_and_other(subject, view)?;
    Some((place(other)? - place(owner)?).norm())
}

impl Condition for TargetDistance {
    const KIND: Kind = Kind {
        name: "Target Distance",
        category: "Target",
        description: "Compares the distance from the owner to the Target with a number.",
    };

    fn summary(&self) -> String {
        format!("distance {} {} m", self.comparison.sign(), self.metres)
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<Comparison>();
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        if let Some(item) = gizmo.point(&PointId::default()) {
            gizmo.sphere(item, gizmo.number(&self.metres));
        }
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        Some(format!(
            "distance {} m",
            self.comparison.failure(distance(subject, view)?, view.number(&self.metres)?)
        ))
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        distance(subject, view)
            .zip(view.number(&self.metres))
            .is_some_and(|(distance, metres)| self.comparison.holds(distance, metres))
    }
}
