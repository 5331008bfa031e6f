use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Pays a cost. If it cannot, the Processors after it do not run.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Spend {
    /// The stat that pays: the item's, or else the owner's.
    #[reflect(tag = "required")]
    pub stat: StatId,
    /// The cost.
    pub amount: Number,
    /// The cost is for each second. Run it On Updated; the last payment takes whatever is left.
    pub per_second: bool,
}

impl Default for Spend {
    fn default() -> Self {
        Self { stat: StatId::ROUNDS, amount: 1.0.into(), per_second: false }
    }
}

impl Processor for Spend {
    const KIND: Kind = Kind {
        name: "Spend",
        category: "Resources",
        description: "Pays a cost from a stat, or stops the Processors after it.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("spend {} {}{}", self.amount, self.stat, if self.per_second { " a second" } else { "" })
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let mut cost = ctx.number(&self.amount);
        if self.per_second {
            let left = ctx.number(&self.stat.clone().into());
            cost = if left > 0.0 { left.min(cost * ctx.delta()) } else { f32::MAX };
        }
        if ctx.pay(&self.stat, cost) { Progress::Done } else { Progress::Unpaid }
    }
}
