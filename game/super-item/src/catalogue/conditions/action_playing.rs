use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// An Action is playing on the item, or on anything that the character holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ActionPlaying {
    /// Its Name. Leave empty for any.
    pub action: Name,
}

impl Condition for ActionPlaying {
    const KIND: Kind = Kind {
        name: "Action Playing",
        category: "Action",
        description: "An Action is playing on the item, or on anything that the character holds.",
    };

    fn summary(&self) -> String {
        format!("{} is playing", if self.action.is_none() { "an Action" } else { self.action.as_str() })
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let plays = |node| {
            view.item(node)
                .is_some_and(|item| item.playing().any(|name| self.action.is_none() || *name == self.action))
        };
        plays(subject) || view.character(subject).is_some_and(|character| character.held().any(plays))
    }
}
