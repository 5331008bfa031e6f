use crate::catalogue::shared::place_for;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Shows a prefab for a while. Its instances are reused.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnEffect {
    /// The prefab.
    pub effect: Prefab,
    /// For how long it shows.
    pub seconds: Number,
    /// The Point where it happens. Leave empty for the hit or fuse that it answers, or else the item.
    pub point: PointId,
}

impl Default for SpawnEffect {
    fn default() -> Self {
        Self { effect: Prefab::default(), seconds: 0.5.into(), point: PointId::default() }
    }
}

impl Processor for SpawnEffect {
    const KIND: Kind = Kind {
        name: "Spawn Effect",
        category: "Presentation",
        description: "Shows a prefab for a while. Its instances are reused.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("show an effect for {} s", self.seconds)
    }

    fn check(&self, check: &mut Check) {
        if self.effect.0.is_none() {
            check.warning("effect", "Spawn Effect has no prefab", "Choose one.");
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        self.react(ctx.item(), ctx);
        Progress::Done
    }
}

/// As a Reaction, it happens at the Target if that is its subject.
impl Reaction for SpawnEffect {
    const KIND: Kind = <Self as Processor>::KIND;

    fn summary(&self) -> String {
        Processor::summary(self)
    }

    fn check(&self, check: &mut Check) {
        Processor::check(self, check);
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        if let Some(pose) = place_for(subject, &self.point, ctx) {
            let seconds = ctx.number(&self.seconds);
            ctx.spawn_effect(&self.effect, pose, seconds);
        }
    }
}
