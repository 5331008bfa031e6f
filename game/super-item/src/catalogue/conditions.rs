//! The built-in Conditions.

mod action_playing;
mod aim_angle;
mod all_of;
mod any_of;
mod charge_is;
mod has_focus;
mod has_item;
mod has_target;
mod is_riding;
mod line_of_sight;
mod mode_playing;
mod none_of;
mod other_hand;
mod released_by;
mod same_team;
mod stance_is;
mod stat_is;
mod state_is;
mod target_angle;
mod target_distance;

pub use action_playing::*;
pub use aim_angle::*;
pub use all_of::*;
pub use any_of::*;
pub use charge_is::*;
pub use has_focus::*;
pub use has_item::*;
pub use has_target::*;
pub use is_riding::*;
pub use line_of_sight::*;
pub use mode_playing::*;
pub use none_of::*;
pub use other_hand::*;
pub use released_by::*;
pub use same_team::*;
pub use stance_is::*;
pub use stat_is::*;
pub use state_is::*;
pub use target_angle::*;
pub use target_distance::*;

use crate::prelude::register_condition;

pub(super) fn register() {
    register_condition::<ActionPlaying>();
    register_condition::<AimAngle>();
    register_condition::<AllOf>();
    register_condition::<AnyOf>();
    register_condition::<ChargeIs>();
    register_condition::<HasFocus>();
    register_condition::<HasItem>();
    register_condition::<HasTarget>();
    register_condition::<IsRiding>();
    register_condition::<LineOfSight>();
    register_condition::<ModePlaying>();
    register_condition::<NoneOf>();
    register_condition::<OtherHand>();
    register_condition::<ReleasedBy>();
    register_condition::<SameTeam>();
    register_condition::<StanceIs>();
    register_condition::<StatIs>();
    register_condition::<StateIs>();
    register_condition::<TargetAngle>();
    register_condition::<TargetDistance>();
}
