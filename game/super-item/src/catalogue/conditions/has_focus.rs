use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character's interactor has an item in focus.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct HasFocus {}

impl Condition for HasFocus {
    const KIND: Kind = Kind {
        name: "Has Focus",
        category: "Character",
        description: "The character's interactor has an item in focus.",
    };

    fn summary(&self) -> String {
        "has an item in focus".into()
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(|character| character.focus().is_some())
    }
}
