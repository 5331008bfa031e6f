use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Puts the character in a Stance.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SetStance {
    /// The Stance.
    pub stance: StanceId,
}

impl Reaction for SetStance {
    const KIND: Kind =
        Kind { name: "Set Stance", category: "Character", description: "Puts the character in a Stance." };

    fn summary(&self) -> String {
        format!("set Stance {}", self.stance)
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        ctx.command(subject, Command::SetStance(self.stance.clone()));
    }
}
