use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Makes another Action Set current, which ends this Action.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SwapSet {
    /// The set.
    #[reflect(tag = "set")]
    pub set: Name,
}

impl Processor for SwapSet {
    const KIND: Kind = Kind {
        name: "Swap Set",
        category: "Flow",
        description: "Makes another Action Set current, which ends this Action.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("swap to the set {}", self.set)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let (owner, item) = (ctx.owner(), ctx.item());
        ctx.command(owner, Command::SelectSet(item, SetChoice::Named(self.set.clone())));
        Progress::Done
    }
}
