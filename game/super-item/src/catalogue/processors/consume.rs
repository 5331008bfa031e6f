use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Uses up one of the item's stack, or else the item itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Consume {}

impl Processor for Consume {
    const KIND: Kind = Kind {
        name: "Consume",
        category: "Resources",
        description: "Uses up one of the item's stack, or else the item itself.",
    };
    type State = ();

    fn summary(&self) -> String {
        "use it up".into()
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        ctx.consume();
        Progress::Done
    }
}
