use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// This Mode is playing on the character.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ModePlaying {
    /// The Mode.
    pub mode: ModeId,
}

impl Condition for ModePlaying {
    const KIND: Kind = Kind {
        name: "Mode Playing",
        category: "Character",
        description: "This Mode is playing on the character.",
    };

    fn summary(&self) -> String {
        format!("{} is playing", self.mode)
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        view.character(subject).is_some_and(|character| character.modes().any(|mode| mode.id == self.mode))
    }
}
