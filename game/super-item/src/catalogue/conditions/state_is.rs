use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character is in this State.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct StateIs {
    /// The State.
    pub state: StateId,
}

impl Condition for StateIs {
    const KIND: Kind =
        Kind { name: "State Is", category: "Character", description: "The character is in this State." };

    fn summary(&self) -> String {
        format!("State is {}", self.state)
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        Some(format!("State is {}, not {}", view.character(subject)?.state(), self.state))
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(|character| *character.state() == self.state)
    }
}
