//! An Action Set: a group of Actions, one of which is current on each item.

use super::{action::Action, filter::BodyFilter, ik::Ik};
use crate::{
    extend::{condition::ConditionEntry, processor::ProcessorEntry, reaction::ReactionEntry},
    vocabulary::id::Name,
};
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// A group of Actions. An item's first set is its Default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ActionSet {
    /// What events and commands call it.
    pub name: Name,
    /// Untick to switch it off without deleting it.
    pub active: bool,
    /// Entering one of these States, Modes or Stances force-ends its Actions.
    pub interrupts: BodyFilter,
    /// Its Actions. A press tries them in this order.
    pub actions: Vec<Action>,
    /// Tests of the holder that every Action in the set must pass.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<ConditionEntry>,
    /// Responses to an interruption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on_interrupt: Vec<ReactionEntry>,
    /// Processors that run while the set is current and the item is held.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub while_equipped: Vec<ProcessorEntry>,
    /// When it becomes current by itself.
    pub auto: AutoActivation,
    /// What it asks of its holder's limbs while it is current.
    #[serde(skip_serializing_if = "Ik::is_default")]
    pub ik: Ik,
}

impl Default for ActionSet {
    fn default() -> Self {
        Self {
            name: Name::new("Default"),
            active: true,
            interrupts: BodyFilter::default(),
            actions: Vec::new(),
            conditions: Vec::new(),
            on_interrupt: Vec::new(),
            while_equipped: Vec::new(),
            auto: AutoActivation::default(),
            ik: Ik::default(),
        }
    }
}

impl ActionSet {
    /// A set with this Name and these Actions.
    pub fn new(name: impl Into<Name>, actions: impl IntoIterator<Item = Action>) -> Self {
        Self { name: name.into(), actions: actions.into_iter().collect(), ..Self::default() }
    }

    /// The place of the Action's Master in this set, or why its Master is ignored.
    #[doc(hidden)]
    pub fn master_of(&self, action: &Action) -> Result<Option<usize>, BadMaster> {
        let Some(key) = action.master else {
            return Ok(None);
        };
        if key == action.key {
            return Err(BadMaster::Itself);
        }
        let index = self.actions.iter().position(|other| other.key == key).ok_or(BadMaster::Missing)?;
        let master = &self.actions[index];
        if master.master.is_some() || master.parallel {
            return Err(BadMaster::NotMain);
        }
        Ok(Some(index))
    }
}

/// Why an Action's Master is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMaster {
    /// No Action of the set has that key.
    #[error("is not in its set")]
    Missing,
    /// The Action names itself.
    #[error("is the Action itself")]
    Itself,
    /// The Master could never be the playing Main.
    #[error("is a Secondary or Parallel Action")]
    NotMain,
}

/// When a set becomes current by itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct AutoActivation {
    /// Leave this set out of every automatic test. It can still be selected by hand.
    pub ignore: bool,
    /// The events on which it is tested.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<SetTrigger>,
    /// It becomes current if these pass.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<ConditionEntry>,
    /// The Default returns if these pass and no set claims the event. An empty list never passes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub off: Vec<ConditionEntry>,
}

/// An event on which sets are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Reflect, strum_macros::VariantArray)]
pub enum SetTrigger {
    /// The character equipped an item.
    Equip,
    /// The character unequipped an item.
    Unequip,
    /// The character entered a State.
    State,
    /// The character entered a Stance.
    Stance,
    /// The Target changed.
    Target,
    /// A Mode started or ended.
    Mode,
    /// The interactor's focus changed.
    Interactor,
    /// The rider sent a notice.
    Riding,
    /// Code or a Reaction asked for a test.
    External,
}
