use crate::catalogue::shared::joined;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// At least one of these Conditions passes.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct AnyOf {
    /// The Conditions.
    pub conditions: Vec<ConditionEntry>,
}

impl Condition for AnyOf {
    const KIND: Kind =
        Kind { name: "Any", category: "Logic", description: "At least one of these Conditions passes." };

    fn summary(&self) -> String {
        joined(&self.conditions, " or ")
    }

    fn check(&self, check: &mut Check) {
        if self.conditions.is_empty() {
            check.warning("conditions", "Any has no Conditions", "Add one.");
        }
    }

    fn is_steady(&self) -> bool {
        self.conditions.iter().all(ConditionEntry::is_steady)
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        self.conditions.iter().any(|entry| entry.enabled && entry.passes(subject, view))
    }
}
