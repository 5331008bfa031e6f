use crate::catalogue::shared::joined;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Every one of these Conditions passes.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct AllOf {
    /// The Conditions.
    pub conditions: Vec<ConditionEntry>,
}

impl Condition for AllOf {
    const KIND: Kind =
        Kind { name: "All", category: "Logic", description: "Every one of these Conditions passes." };

    fn summary(&self) -> String {
        joined(&self.conditions, " and ")
    }

    fn check(&self, check: &mut Check) {
        if self.conditions.is_empty() {
            check.warning("conditions", "All has no Conditions", "Add one.");
        }
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        Some(self.conditions.iter().find(|entry| !entry.passes(subject, view))?.explain(subject, view))
    }

    fn is_steady(&self) -> bool {
        self.conditions.iter().all(ConditionEntry::is_steady)
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        self.conditions.iter().all(|entry| entry.passes(subject, view))
    }
}
