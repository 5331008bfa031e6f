use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character is in the saddle.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct IsRiding {}

impl Condition for IsRiding {
    const KIND: Kind =
        Kind { name: "Is Riding", category: "Character", description: "The character is in the saddle." };

    fn summary(&self) -> String {
        "is riding".into()
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(Character::is_riding)
    }
}
