//! Short files to copy into a game, one for each task, and the plugin that registers them.

pub mod ai;
pub mod condition;
pub mod controller;
pub mod health;
pub mod hud;
pub mod inventory;
#[cfg(doctest)]
mod manual;
pub mod processor;

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
};
use fyrox_super_item::prelude::*;

/// A game's plugin. The editor calls its `register` too.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        fyrox_super_item::register(&context);
        register_processor::<processor::Leech>();
        register_condition::<condition::Above>();
        let scripts = &context.serialization_context.script_constructors;
        scripts.add::<controller::Controller>("Controller");
        scripts.add::<ai::Sentry>("Sentry");
        scripts.add::<health::Hull>("Hull");
        Ok(())
    }
}
