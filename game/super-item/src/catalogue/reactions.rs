//! The built-in Reactions.

mod modify_stat;
mod send_signal;
mod set_stance;
mod set_state;
mod super_item_reaction;

pub use modify_stat::*;
pub use send_signal::*;
pub use set_stance::*;
pub use set_state::*;
pub use super_item_reaction::*;

use crate::prelude::register_reaction;

pub(super) fn register() {
    register_reaction::<ModifyStat>();
    register_reaction::<SendSignal>();
    register_reaction::<SetStance>();
    register_reaction::<SetState>();
    register_reaction::<SuperItemReaction>();
}
