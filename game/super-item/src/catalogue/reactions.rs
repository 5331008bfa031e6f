//! The built-in Reactions.

mod enable_node;
mod modify_stat;
mod send_message;
mod send_signal;
mod set_stance;
mod set_state;
mod set_target;
mod start_mode;
mod super_item_reaction;

pub use enable_node::*;
pub use modify_stat::*;
pub use send_message::*;
pub use send_signal::*;
pub use set_stance::*;
pub use set_state::*;
pub use set_target::*;
pub use start_mode::*;
pub use super_item_reaction::*;

use crate::prelude::register_reaction;

pub(super) fn register() {
    register_reaction::<EnableNode>();
    register_reaction::<ModifyStat>();
    register_reaction::<SendMessage>();
    register_reaction::<SendSignal>();
    register_reaction::<SetStance>();
    register_reaction::<SetState>();
    register_reaction::<SetTarget>();
    register_reaction::<StartMode>();
    register_reaction::<SuperItemReaction>();
    register_reaction::<super::CameraShake>();
    register_reaction::<super::HitStop>();
    register_reaction::<super::PlaySound>();
    register_reaction::<super::SpawnEffect>();
}
