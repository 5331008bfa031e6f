use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Runs a list of Reactions.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct RunReactions {
    /// The Reactions, in order.
    pub reactions: Vec<ReactionEntry>,
}

impl Processor for RunReactions {
    const KIND: Kind =
        Kind { name: "Run Reactions", category: "Flow", description: "Runs a list of Reactions." };
    type State = ();

    fn summary(&self) -> String {
        self.reactions.iter().map(|entry| &**entry.reaction.summary()).collect::<Vec<_>>().join(", ")
    }

    fn check(&self, check: &mut Check) {
        if self.reactions.is_empty() {
            check.warning("reactions", "Run Reactions has none to run", "Add one.");
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        ctx.react(&self.reactions);
        Progress::Done
    }
}
