use crate::catalogue::shared::joined;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Not one of these Conditions passes.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct NoneOf {
    /// The Conditions.
    pub conditions: Vec<ConditionEntry>,
}

impl Condition for NoneOf {
    const KIND: Kind =
        Kind { name: "Not", category: "Logic", description: "Not one of these Conditions passes." };

    fn summary(&self) -> String {
        format!("not {}", joined(&self.conditions, " or "))
    }

    fn check(&self, check: &mut Check) {
        if self.conditions.is_empty() {
            check.warning("conditions", "Not has no Conditions", "Add one.");
        }
    }

    fn is_steady(&self) -> bool {
        self.conditions.iter().all(ConditionEntry::is_steady)
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        !self.conditions.iter().any(|entry| entry.enabled && entry.passes(subject, view))
    }
}
