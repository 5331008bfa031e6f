use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Puts the character in a State.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SetState {
    /// The State.
    pub state: StateId,
}

impl Reaction for SetState {
    const KIND: Kind =
        Kind { name: "Set State", category: "Character", description: "Puts the character in a State." };

    fn summary(&self) -> String {
        format!("set State {}", self.state)
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        ctx.command(subject, Command::SetState(self.state.clone()));
    }
}
