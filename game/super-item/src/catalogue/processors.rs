//! The built-in Processors.

mod block_actions;
mod charge;
mod damager;
mod play_mode;
mod projectile_fire;
mod reload;
mod spend;
mod wait;

pub use block_actions::*;
pub use charge::*;
pub use damager::*;
pub use play_mode::*;
pub use projectile_fire::*;
pub use reload::*;
pub use spend::*;
pub use wait::*;

use crate::prelude::register_processor;

pub(super) fn register() {
    register_processor::<BlockActions>();
    register_processor::<Charge>();
    register_processor::<Damager>();
    register_processor::<PlayMode>();
    register_processor::<ProjectileFire>();
    register_processor::<Reload>();
    register_processor::<Spend>();
    register_processor::<Wait>();
}
