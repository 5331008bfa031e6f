use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character is in this Stance.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct StanceIs {
    /// The Stance.
    pub stance: StanceId,
}

impl Condition for StanceIs {
    const KIND: Kind =
        Kind { name: "Stance Is", category: "Character", description: "The character is in this Stance." };

    fn summary(&self) -> String {
        format!("Stance is {}", self.stance)
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        Some(format!("Stance is {}, not {}", view.character(subject)?.stance(), self.stance))
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(|character| *character.stance() == self.stance)
    }
}
