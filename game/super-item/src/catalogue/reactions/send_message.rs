use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Sends a named script message to its subject's scripts.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SendMessage {
    /// The name that the NamedMessage carries.
    pub name: Name,
}

impl Reaction for SendMessage {
    const KIND: Kind = Kind {
        name: "Send Message",
        category: "Game",
        description: "Sends a named script message to its subject's scripts.",
    };

    fn summary(&self) -> String {
        format!("send the message {}", self.name)
    }

    fn check(&self, check: &mut Check) {
        if self.name.is_none() {
            check.warning("name", "Send Message has no Name", "Give it one.");
        }
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        ctx.send_message(subject, self.name.clone());
    }
}
