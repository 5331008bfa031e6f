//! Why a request did nothing.

use super::id::*;
use serde::{Serialize, Serializer, ser::SerializeMap};
use std::sync::Arc;

/// The check that a request failed. Its text explains it to a person.
#[derive(Clone, Debug, PartialEq, thiserror::Error, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The character has not placed its starting items yet.
    #[error("the character is not ready yet")]
    NotReady,
    /// The character is in the Death State.
    #[error("the character is dead")]
    Dead,
    /// The character's node or the item's is disabled.
    #[error("the character or item is disabled")]
    Disabled,
    /// The input or Action ID is not in the Manager's Inputs.
    #[error("the Manager's Inputs do not map it")]
    Unmapped,
    /// No held item's current set has such an Action.
    #[error("nothing in hand has such an Action")]
    NoAction,
    /// Only `can_start` says this: a running Processor, such as a Combo, would take the press.
    #[error("{by:?} is playing, and would take the press")]
    Taken {
        /// That Processor's Action.
        by: Name,
    },
    /// The Action already started in this frame.
    #[error("it already started in this frame")]
    JustActivated,
    /// The Action is Primary Hand Only, and the item is in the other hand.
    #[error("it is Primary Hand Only, and the item is in the off hand")]
    OffHand,
    /// The Action is playing, and Interrupt Self is off.
    #[error("it is already playing, and Interrupt Self is off")]
    AlreadyPlaying,
    /// The Action's Rate cooldown is running.
    #[error("Rate, {seconds_left:.2} s left")]
    Rate {
        /// How long until it may start.
        seconds_left: f32,
    },
    /// The item is not in hand, or is being put away.
    #[error("the item is not in hand")]
    NotEquipped,
    /// The Action or its set is switched off.
    #[error("the Action or its set is not Active")]
    Inactive,
    /// Another Action blocks this Action ID.
    #[error("{by:?} blocks it")]
    Blocked {
        /// The Action, set or item that placed the block.
        by: Name,
    },
    /// An Action of higher Priority is playing.
    #[error("{playing:?} has a higher Priority")]
    Priority {
        /// That Action.
        playing: Name,
    },
    /// The Action is a Secondary, and its Master is not the playing Main.
    #[error("its Master {master:?} is not playing")]
    MasterNotPlaying {
        /// The Master.
        master: Name,
    },
    /// The Action has Conditions On Target, and there is no Target.
    #[error("it has Conditions On Target, and there is no Target")]
    NoTarget,
    /// A Condition failed.
    #[error("a Condition on the {list} failed: {condition}")]
    Condition {
        /// The list that holds it.
        list: ConditionList,
        /// Its summary.
        condition: Arc<str>,
    },
    /// No item is in focus.
    #[error("nothing is in reach")]
    NothingInReach,
    /// There is no item to drop, draw or put away.
    #[error("there is no such item to hand")]
    NothingThere,
    /// Another character owns or has claimed the item, or this one already has it.
    #[error("someone already has the item")]
    Owned,
    /// The character is already picking an item up, or in a Quick Use.
    #[error("the character is already busy with an item")]
    Busy,
    /// The item's stats do not fit the character's, or Auto Pick would have to evict something.
    #[error("there is no room for it")]
    NoRoom,
    /// The item's Holster is full and set to Refuse.
    #[error("the Holster {0:?} is full")]
    HolsterFull(HolsterId),
    /// The character lacks the item's Equip Point.
    #[error("the character has no Equip Point {0:?}")]
    NoEquipPoint(EquipPointId),
    /// The Mode is unknown, or one of higher priority is playing on its layer.
    #[error("the Mode {0:?} cannot play now")]
    Mode(ModeId),
}

/// As `reason`, the variant's name in snake case, and `why`, its text.
impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("reason", <&str>::from(self))?;
        map.serialize_entry("why", &format_args!("{self}"))?;
        map.end()
    }
}

/// One of the three lists of Conditions that an Action must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ConditionList {
    /// Conditions On Owner.
    Owner,
    /// Conditions On Target.
    Target,
    /// The Set Conditions.
    Set,
}
