use crate::catalogue::Comparison;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Compares the Action's charge level, from 0 to 1, with a number.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ChargeIs {
    /// How it must compare.
    pub comparison: Comparison,
    /// What it is compared with.
    pub level: Number,
}

impl Default for ChargeIs {
    fn default() -> Self {
        Self { comparison: Comparison::default(), level: 1.0.into() }
    }
}

impl Condition for ChargeIs {
    const KIND: Kind = Kind {
        name: "Charge Is",
        category: "Action",
        description: "Compares the Action's charge level, from 0 to 1, with a number.",
    };

    fn summary(&self) -> String {
        format!("charge {} {}", self.comparison.sign(), self.level)
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<Comparison>();
    }

    fn explain(&self, _: Handle<Node>, view: &View) -> Option<String> {
        Some(format!("charge {}", self.comparison.failure(view.charge(), view.number(&self.level)?)))
    }

    fn test(&self, _: Handle<Node>, view: &View) -> bool {
        view.number(&self.level).is_some_and(|level| self.comparison.holds(view.charge(), level))
    }
}
