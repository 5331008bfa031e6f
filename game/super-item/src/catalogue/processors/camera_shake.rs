use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// Asks the game to shake the camera, with a Camera Shake event.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct CameraShake {
    /// How hard, in degrees.
    pub strength: Number,
    /// For how long.
    pub seconds: Number,
}

impl Default for CameraShake {
    fn default() -> Self {
        Self { strength: 1.0.into(), seconds: 0.2.into() }
    }
}

impl Processor for CameraShake {
    const KIND: Kind = Kind {
        name: "Camera Shake",
        category: "Presentation",
        description: "Asks the game to shake the camera, with a Camera Shake event.",
    };
    type State = ();

    fn summary(&self) -> String {
        format!("shake the camera for {} s", self.seconds)
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        self.react(ctx.owner(), ctx);
        Progress::Done
    }
}

impl Reaction for CameraShake {
    const KIND: Kind = <Self as Processor>::KIND;

    fn summary(&self) -> String {
        Processor::summary(self)
    }

    fn react(&self, _: Handle<Node>, ctx: &mut Context) {
        let (strength, seconds) = (ctx.number(&self.strength), ctx.number(&self.seconds));
        ctx.emit(EventKind::CameraShake { strength, seconds });
    }
}
