use crate::prelude::*;
use fyrox::{core::reflect::prelude::*, graph::SceneGraph};
use serde::{Deserialize, Serialize};

/// Shows or hides one of the item's Points, and by default takes that back when the Action ends.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ShowPoint {
    /// The Point.
    #[reflect(tag = "required")]
    pub point: PointId,
    /// Hide it instead.
    pub hide: bool,
    /// Go back when the Action ends, or the item is put away.
    pub restore: bool,
}

impl Default for ShowPoint {
    fn default() -> Self {
        Self { point: PointId::default(), hide: false, restore: true }
    }
}

impl ShowPoint {
    /// Returns whether it was visible.
    fn set(&self, visible: bool, ctx: &mut Context) -> Option<bool> {
        let node = ctx.point_node(&self.point)?;
        Some(ctx.scene().graph.try_get_node_mut(node).ok()?.set_visibility(visible))
    }
}

impl Processor for ShowPoint {
    const KIND: Kind = Kind {
        name: "Show Point",
        category: "Presentation",
        description: "Shows or hides one of the item's Points, and by default takes that back when the Action ends.",
    };
    type State = Option<bool>;

    fn summary(&self) -> String {
        format!("{} {}", if self.hide { "hide" } else { "show" }, self.point)
    }

    fn run(&self, before: &mut Option<bool>, ctx: &mut ProcessorContext) -> Progress {
        *before = before.or(self.set(!self.hide, ctx));
        Progress::Done
    }

    fn stop(&self, before: &mut Option<bool>, ctx: &mut ProcessorContext) {
        if let Some(visible) = before.take().filter(|_| self.restore) {
            self.set(visible, ctx);
        }
    }
}
