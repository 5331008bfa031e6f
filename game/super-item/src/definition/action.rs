//! An Action: one thing that an item does in answer to one input.

use super::ik::Ik;
use crate::{
    extend::{condition::ConditionEntry, processor::ProcessorEntry, reaction::ReactionEntry},
    vocabulary::id::{ActionId, Name, PointId},
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Decides whether and when its Processors run. They decide what happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    /// Its identity, which survives renaming and reordering. Master refers to it.
    #[reflect(hidden)]
    pub key: Uuid,
    /// What events, commands and animation signals call it.
    pub name: Name,
    /// Untick to switch it off without deleting it.
    pub active: bool,
    /// Connects it to an input, through the Manager's Inputs.
    #[reflect(display_name = "Action ID")]
    pub id: ActionId,
    /// Whether the input is held or toggled.
    pub activation: Activation,
    /// The least time between two starts, in seconds. 0 for no cooldown.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub rate: f32,
    /// Seconds between runs of its On Updated Processors. 0 runs them every frame.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub update_rate: f32,
    /// Seconds until it is released. 0 plays it until the input is let go.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub duration: f32,
    /// For how many seconds a press is retried that came too early.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub input_buffer: f32,
    /// A playing Action cannot be replaced by one of lower Priority on the same item.
    pub priority: i32,
    /// Exit when released. If off, it plays on until something ends it.
    pub stop_on_release: bool,
    /// A press while it plays restarts it.
    pub interrupt_self: bool,
    /// If Conditions end it while the input is held, restart when they pass again.
    pub restart_on_conditions: bool,
    /// If another Action displaces it while the input is held, restart when that one exits.
    pub resume_while_held: bool,
    /// Skip it while the item is in its Secondary Equip Point beside another.
    pub primary_hand_only: bool,
    /// Play beside any other Action, neither replacing it nor being replaced.
    pub parallel: bool,
    /// The Action that must be playing for this one to start, which makes this a Secondary.
    pub master: Option<Uuid>,
    /// The Point whose collider is the hit volume of its Damagers.
    pub trigger: PointId,
    /// Log its starts, exits and refusals, and draw its gizmos even while it is not open in the inspector.
    pub debug: bool,
    /// What it does, in order.
    pub processors: Vec<ProcessorEntry>,
    /// Tests of the character that holds the item.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions_on_owner: Vec<ConditionEntry>,
    /// Tests of the Target. They fail when there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions_on_target: Vec<ConditionEntry>,
    /// Responses to its events.
    pub reactions: ActionReactions,
    /// What it asks of its holder's limbs while it plays.
    #[serde(skip_serializing_if = "Ik::is_default")]
    pub ik: Ik,
}

impl Default for Action {
    fn default() -> Self {
        Self {
            key: Uuid::new_v4(),
            name: Name::default(),
            active: true,
            id: ActionId::default(),
            activation: Activation::Pressed,
            rate: 0.0,
            update_rate: 0.0,
            duration: 0.0,
            input_buffer: 0.0,
            priority: 0,
            stop_on_release: true,
            interrupt_self: false,
            restart_on_conditions: false,
            resume_while_held: false,
            primary_hand_only: false,
            parallel: false,
            master: None,
            trigger: PointId::default(),
            debug: false,
            ik: Ik::default(),
            processors: Vec::new(),
            conditions_on_owner: Vec::new(),
            conditions_on_target: Vec::new(),
            reactions: ActionReactions::default(),
        }
    }
}

impl Action {
    /// A new Action with this Name and Action ID.
    pub fn new(name: impl Into<Name>, id: impl Into<ActionId>) -> Self {
        Self { name: name.into(), id: id.into(), ..Self::default() }
    }

    /// Appends a Processor.
    pub fn with(mut self, processor: impl Into<ProcessorEntry>) -> Self {
        self.processors.push(processor.into());
        self
    }
}

/// How an input drives an Action.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Reflect,
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "4effe5d0-1d3d-4a57-a1f2-af5a410b20b5")]
pub enum Activation {
    /// Starts on press and is released on release.
    #[default]
    Pressed,
    /// Each press flips it on or off.
    Toggle,
}

/// An Action's Reaction lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ActionReactions {
    /// The input went down, before any check.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pressed: Vec<ReactionEntry>,
    /// It started.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<ReactionEntry>,
    /// It was released.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub released: Vec<ReactionEntry>,
    /// It ended, in any way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exit: Vec<ReactionEntry>,
    /// Conditions On Owner or the Set Conditions refused a start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed_on_owner: Vec<ReactionEntry>,
    /// Conditions On Target refused a start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed_on_target: Vec<ReactionEntry>,
}
