use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Sends a named event for the game to act on.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SendSignal {
    /// The name that the event carries.
    pub name: Name,
}

impl Reaction for SendSignal {
    const KIND: Kind = Kind {
        name: "Send Signal",
        category: "Game",
        description: "Sends a named event for the game to act on.",
    };

    fn summary(&self) -> String {
        format!("signal {}", self.name)
    }

    fn react(&self, _: Handle<Node>, ctx: &mut Context) {
        ctx.signal(self.name.clone());
    }
}
