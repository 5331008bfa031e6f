use crate::prelude::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Asks the owner's controller to turn toward the Target until the Action ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct FaceTarget {}

impl Processor for FaceTarget {
    const KIND: Kind = Kind {
        name: "Face Target",
        category: "Character",
        description: "Asks the owner's controller to turn toward the Target until the Action ends.",
    };
    type State = ();

    fn summary(&self) -> String {
        "face the Target".into()
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        ctx.face_target();
        Progress::Done
    }
}
