//! The built-in Conditions.

mod has_focus;
mod has_target;
mod is_riding;
mod mode_playing;
mod released_by;
mod stance_is;
mod stat_is;
mod state_is;

pub use has_focus::*;
pub use has_target::*;
pub use is_riding::*;
pub use mode_playing::*;
pub use released_by::*;
pub use stance_is::*;
pub use stat_is::*;
pub use state_is::*;

use crate::prelude::register_condition;

pub(super) fn register() {
    register_condition::<HasFocus>();
    register_condition::<HasTarget>();
    register_condition::<IsRiding>();
    register_condition::<ModePlaying>();
    register_condition::<ReleasedBy>();
    register_condition::<StanceIs>();
    register_condition::<StatIs>();
    register_condition::<StateIs>();
}
