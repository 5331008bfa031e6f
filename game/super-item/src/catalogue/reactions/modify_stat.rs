use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Adds to a stat, or takes from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ModifyStat {
    /// The stat. If the owner lacks it, the item's is used.
    #[reflect(tag = "required")]
    pub stat: StatId,
    /// How much.
    pub amount: Number,
    /// Take that much away instead.
    pub subtract: bool,
    /// Spread the change over this many seconds. It goes on whatever becomes of the item.
    pub seconds: Number,
}

impl Reaction for ModifyStat {
    const KIND: Kind =
        Kind { name: "Modify Stat", category: "Resources", description: "Adds to a stat, or takes from it." };

    fn summary(&self) -> String {
        format!("{} {} {}", self.stat, if self.subtract { "-" } else { "+" }, self.amount)
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        let holder = ctx.view().stat_subject(subject, &self.stat);
        let change = ctx.number(&self.amount) * if self.subtract { -1.0 } else { 1.0 };
        let seconds = ctx.number(&self.seconds);
        ctx.change_stat(holder, &self.stat, change, seconds);
    }
}
