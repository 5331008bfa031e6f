use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Aims until the Action ends: the owner strafes, its camera zooms and its shots stray less.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct TakeAim {
    /// How much the camera should magnify.
    pub zoom: Number,
    /// What the spread of shots is scaled by.
    pub spread: Number,
}

impl Default for TakeAim {
    fn default() -> Self {
        Self { zoom: 1.3.into(), spread: 0.3.into() }
    }
}

impl Processor for TakeAim {
    const KIND: Kind = Kind {
        name: "Aim",
        category: "Character",
        description: "Aims until the Action ends: the owner strafes, its camera zooms and its shots stray less.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("aim with zoom {}", self.zoom)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let (zoom, spread) = (ctx.number(&self.zoom), ctx.number(&self.spread));
        ctx.aim(zoom, spread);
        Progress::Done
    }
}
