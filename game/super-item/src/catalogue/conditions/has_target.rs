use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character has a Target.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct HasTarget {}

impl Condition for HasTarget {
    const KIND: Kind =
        Kind { name: "Has Target", category: "Target", description: "The character has a Target." };

    fn summary(&self) -> String {
        "has a Target".into()
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(|character| character.target().is_some())
    }
}
