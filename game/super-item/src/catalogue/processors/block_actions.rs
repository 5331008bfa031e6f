use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Stops other Actions, on any of the owner's items, until this one ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct BlockActions {
    /// The Action IDs to block.
    pub ids: Vec<ActionId>,
}

impl Processor for BlockActions {
    const KIND: Kind = Kind {
        name: "Block Actions",
        category: "Flow",
        description: "Blocks Action IDs on all of the owner's items until this Action ends.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("block {}", self.ids.iter().map(ActionId::as_str).collect::<Vec<_>>().join(", "))
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        self.ids.iter().for_each(|id| ctx.block(id));
        Progress::Done
    }
}
