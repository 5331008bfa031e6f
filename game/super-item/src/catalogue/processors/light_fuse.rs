use crate::catalogue::shared::check_instant;
use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Lights a fuse on the item, which burns on through a throw, a drop or an interruption.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct LightFuse {
    /// How long it burns. Lighting it again changes nothing.
    pub seconds: Number,
    /// Processors that run at once where the item then is. End them with Consume.
    pub on_fuse: Vec<ProcessorEntry>,
}

impl Default for LightFuse {
    fn default() -> Self {
        Self { seconds: 3.0.into(), on_fuse: Vec::new() }
    }
}

impl Processor for LightFuse {
    const KIND: Kind = Kind {
        name: "Light Fuse",
        category: "Ranged",
        description: "Lights a fuse on the item, which burns on through a throw, a drop or an interruption.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("light a fuse of {} s", self.seconds)
    }

    fn check(&self, check: &mut Check) {
        check_instant(&self.on_fuse, "on_fuse", check);
        if self.on_fuse.is_empty() {
            check.warning(
                "on_fuse",
                "Light Fuse has nothing to set off",
                "Add a Processor, such as Area Damage.",
            );
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let seconds = ctx.number(&self.seconds);
        ctx.light_fuse(seconds);
        Progress::Done
    }

    fn outcome(&self, _: Outcome, ctx: &mut Context) {
        ctx.run(&self.on_fuse);
    }
}
