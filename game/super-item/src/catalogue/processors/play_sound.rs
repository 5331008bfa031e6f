use crate::catalogue::shared::place_for;
use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Plays a sound once.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct PlaySound {
    /// The sound.
    pub sound: Sound,
    /// Its volume, where 1 is as recorded.
    pub volume: Number,
    /// The Point where it happens. Leave empty for the hit or fuse that it answers, or else the item.
    pub point: PointId,
}

impl Default for PlaySound {
    fn default() -> Self {
        Self { sound: Sound::default(), volume: 1.0.into(), point: PointId::default() }
    }
}

impl Processor for PlaySound {
    const KIND: Kind =
        Kind { name: "Play Sound", category: "Presentation", description: "Plays a sound once." };
    type State = ();

    fn summary(&self) -> String {
        "play a sound".into()
    }

    fn check(&self, check: &mut Check) {
        if self.sound.0.is_none() {
            check.warning("sound", "Play Sound has no sound", "Choose one.");
        }
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        self.react(ctx.item(), ctx);
        Progress::Done
    }
}

/// As a Reaction, it happens at the Target if that is its subject.
impl Reaction for PlaySound {
    const KIND: Kind = <Self as Processor>::KIND;

    fn summary(&self) -> String {
        Processor::summary(self)
    }

    fn check(&self, check: &mut Check) {
        Processor::check(self, check);
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        if let Some(pose) = place_for(subject, &self.point, ctx) {
            let volume = ctx.number(&self.volume);
            ctx.play_sound(&self.sound, pose.translation.vector, volume);
        }
    }
}
