//! Where the engine calls in.

mod input;
pub(crate) mod item_graph;
pub(crate) mod starter_controller;
pub(crate) mod world;

use crate::definition::{damageable::Damageable, item::SuperItem, manager::SuperItemManager};
use fyrox::{
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use world::ItemWorld;

/// These scripts only announce themselves. The world script does their work, so an idle item or
/// character costs little more than an empty script.
macro_rules! announces_itself {
    ($($script:ty),*) => {$(
        impl ScriptTrait for $script {
            fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
                ItemWorld::of_mut(&mut ctx.scene.graph).arrivals.push(ctx.handle);
                Ok(())
            }
        }
    )*};
}

announces_itself!(SuperItem, SuperItemManager, Damageable);
