//! A Processor of your own. Register it with `register_processor::<Leech>()`.

use fyrox::core::reflect::prelude::*;
use fyrox_super_item::prelude::*;
use serde::{Deserialize, Serialize};

/// Heals the item's owner.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Leech {
    /// The Health that the owner gains.
    pub amount: Number,
}

impl Processor for Leech {
    const KIND: Kind =
        Kind { name: "Leech", category: "Magic", description: "Heals the owner, as on a hit." };
    // What it remembers during one activation. This is saved with the game.
    type State = ();

    fn summary(&self) -> String {
        format!("leech {}", self.amount)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let (owner, amount) = (ctx.owner(), ctx.number(&self.amount));
        ctx.change_stat(owner, &StatId::HEALTH, amount, 0.0);
        Progress::Done
    }

    fn check(&self, check: &mut Check) {
        if self.amount == 0.0.into() {
            check.warning("amount", "Leech has no Amount", "Raise it.");
        }
    }
}
