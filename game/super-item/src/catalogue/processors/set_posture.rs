use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Puts the owner in a Stance or State, and by default takes it back when the Action ends.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SetPosture {
    /// The Stance. Leave empty to keep it.
    pub stance: StanceId,
    /// The State. Leave empty to keep it.
    pub state: StateId,
    /// Go back when the Action ends, unless something else has changed it since.
    pub restore: bool,
}

impl Default for SetPosture {
    fn default() -> Self {
        Self { stance: StanceId::default(), state: StateId::default(), restore: true }
    }
}

impl Processor for SetPosture {
    const KIND: Kind = Kind {
        name: "Set Stance Or State",
        category: "Character",
        description: "Puts the owner in a Stance or State, and by default takes it back when the Action ends.",
    };
    type State = Option<StateId>;

    fn summary(&self) -> String {
        format!("set {}", [self.stance.as_str(), self.state.as_str()].join(" ").trim())
    }

    fn check(&self, check: &mut Check) {
        if self.stance.is_none() && self.state.is_none() {
            check.warning("stance", "Set Stance Or State names neither", "Choose one.");
        }
    }

    fn run(&self, before: &mut Self::State, ctx: &mut ProcessorContext) -> Progress {
        let owner = ctx.owner();
        if !self.stance.is_none() && self.restore {
            ctx.hold_stance(&self.stance);
        } else if !self.stance.is_none() {
            ctx.command(owner, Command::SetStance(self.stance.clone()));
        }
        if !self.state.is_none() {
            *before = before.take().or_else(|| Some(ctx.view().character(owner)?.state().clone()));
            ctx.command(owner, Command::SetState(self.state.clone()));
        }
        Progress::Done
    }

    fn stop(&self, before: &mut Self::State, ctx: &mut ProcessorContext) {
        let owner = ctx.owner();
        // In an Action that ends as it starts, the change is still queued, so the old value stands.
        if let Some(state) = before.take().filter(|_| self.restore)
            && ctx.view().character(owner).is_some_and(|now| [&self.state, &state].contains(&now.state()))
        {
            ctx.command(owner, Command::SetState(state));
        }
    }
}
