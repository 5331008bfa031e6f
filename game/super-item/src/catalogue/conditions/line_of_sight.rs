use crate::catalogue::shared::owner_and_other;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// No scenery stands between the owner and the Target.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct LineOfSight {}

impl Condition for LineOfSight {
    const KIND: Kind = Kind {
        name: "Line Of Sight",
        category: "Target",
        description: "No scenery stands between the owner and the Target.",
    };

    fn summary(&self) -> String {
        "in sight".into()
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        owner_and_other(subject, view).is_some_and(|(_, other)| view.can_see(other))
    }
}
