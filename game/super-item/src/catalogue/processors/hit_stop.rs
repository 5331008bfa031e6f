use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Freezes the owner's animation and timers for a moment, to give a blow weight.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct HitStop {
    /// For how long.
    pub seconds: Number,
}

impl Default for HitStop {
    fn default() -> Self {
        Self { seconds: 0.06.into() }
    }
}

impl Processor for HitStop {
    const KIND: Kind = Kind {
        name: "Hit Stop",
        category: "Presentation",
        description: "Freezes the owner's animation and timers for a moment, to give a blow weight.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("freeze for {} s", self.seconds)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        self.react(ctx.owner(), ctx);
        Progress::Done
    }
}

impl Reaction for HitStop {
    const KIND: Kind = <Self as Processor>::KIND;

    fn summary(&self) -> String {
        Processor::summary(self)
    }

    fn react(&self, _: Handle<Node>, ctx: &mut Context) {
        let seconds = ctx.number(&self.seconds);
        ctx.hit_stop(seconds);
    }
}
