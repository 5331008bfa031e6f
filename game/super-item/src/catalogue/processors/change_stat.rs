use crate::catalogue::ModifyStat;
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Adds to a stat or takes from it, at once or over time.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ChangeStat {
    /// Whose stat it is.
    pub recipient: Subject,
    /// The change.
    pub change: ModifyStat,
}

impl Processor for ChangeStat {
    const KIND: Kind = Kind {
        name: "Modify Stat",
        category: "Resources",
        description: "Adds to a stat or takes from it, at once or over time.",
    };
    type State = ();

    fn summary(&self) -> String {
        Reaction::summary(&self.change)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let recipient = ctx.view().subject(self.recipient, ctx.owner());
        if recipient.is_some() {
            self.change.react(recipient, ctx);
        }
        Progress::Done
    }
}
