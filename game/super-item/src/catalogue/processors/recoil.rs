use crate::prelude::*;
use fyrox::core::{algebra::Vector2, reflect::prelude::*};
use serde::{Deserialize, Serialize};

/// Kicks the owner's aim, which then settles.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Recoil {
    /// Degrees upward.
    pub up: Number,
    /// The most degrees to the left or right, at random.
    pub sideways: Number,
    /// Seconds until all recoil has faded.
    pub recovery: Number,
}

impl Default for Recoil {
    fn default() -> Self {
        Self { up: 1.5.into(), sideways: 0.5.into(), recovery: 0.3.into() }
    }
}

impl Processor for Recoil {
    const KIND: Kind = Kind {
        name: "Recoil",
        category: "Ranged",
        description: "Kicks the owner's aim, which then settles.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("kick the aim up {} degrees", self.up)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        let [up, sideways, recovery] =
            [&self.up, &self.sideways, &self.recovery].map(|number| ctx.number(number));
        let left = sideways * (2.0 * ctx.random() - 1.0);
        ctx.kick(Vector2::new(left, up), recovery);
        Progress::Done
    }
}
