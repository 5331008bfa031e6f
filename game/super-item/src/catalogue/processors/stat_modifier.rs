use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Raises or lowers a stat until the Action ends, or for as long as the item is equipped.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct StatModifier {
    /// The owner's stat, or else the item's. If it has a Max, that is what changes.
    #[reflect(tag = "required")]
    pub stat: StatId,
    /// What is added first.
    pub add: Number,
    /// What it is then multiplied by.
    pub multiply: Number,
}

impl Default for StatModifier {
    fn default() -> Self {
        Self { stat: StatId::DAMAGE_SCALE, add: 0.0.into(), multiply: 1.0.into() }
    }
}

impl Processor for StatModifier {
    const KIND: Kind = Kind {
        name: "Stat Modifier",
        category: "Resources",
        description: "Raises or lowers a stat until the Action ends, or for as long as the item is equipped.",
    };
    type State = bool;

    fn summary(&self) -> String {
        format!("add {1} to {0}, and multiply it by {2}", self.stat, self.add, self.multiply)
    }

    fn check(&self, check: &mut Check) {
        if self.add == 0.0.into() && self.multiply == 1.0.into() {
            check.warning("multiply", "Stat Modifier changes nothing", "Set Add or Multiply.");
        }
    }

    fn run(&self, applied: &mut bool, ctx: &mut ProcessorContext) -> Progress {
        if !std::mem::replace(applied, true) {
            let holder = ctx.view().stat_subject(ctx.owner(), &self.stat);
            let (add, multiply) = (ctx.number(&self.add), ctx.number(&self.multiply));
            ctx.modify_stat(holder, &self.stat, add, multiply);
        }
        Progress::Done
    }
}
