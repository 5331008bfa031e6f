use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Plays a Mode on the character.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct StartMode {
    /// The Mode.
    pub mode: ModeId,
    /// Its Ability. Leave empty for the first.
    pub ability: AbilityId,
    /// Replace even a Mode of higher priority.
    pub forced: bool,
}

impl Reaction for StartMode {
    const KIND: Kind =
        Kind { name: "Play Mode", category: "Character", description: "Plays a Mode on the character." };

    fn summary(&self) -> String {
        format!("play {} {}", self.mode, self.ability).trim_end().into()
    }

    fn check(&self, check: &mut Check) {
        if self.mode.is_none() {
            check.warning("mode", "Play Mode names no Mode, so nothing plays", "Choose one.");
        }
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        // A swing also hits dummies and walls, which have no Modes to play.
        if ctx
            .view()
            .character(subject)
            .is_some_and(|character| subject == ctx.owner() || !character.definition().modes.is_empty())
        {
            ctx.command(
                subject,
                Command::PlayMode(ModeRequest {
                    mode: self.mode.clone(),
                    ability: self.ability.clone(),
                    forced: self.forced,
                }),
            );
        }
    }
}
