//! Items and weapons for Fyrox, which designers make in the editor without code.
//!
//! There are three things to know.
//!
//! 1. A [`SuperItem`] script makes a node an item. It owns [`ActionSet`]s, which own [`Action`]s.
//!    An Action decides *when*; its [`Processor`]s decide *what*.
//! 2. A [`SuperItemManager`] script lets a character pick up, holster, draw, use and drop items.
//!    [`ItemInput`] binds keys and buttons to it.
//! 3. Your code sends [`Command`]s and reads [`ItemEvent`]s, through [`ItemGraph`]. The crate never
//!    moves a character: your controller does, and tells it the State, Stance, aim and Target.
//!
//! Add it to a game with one call in `Plugin::register`:
//!
//! ```no_run
//! # use fyrox::plugin::{PluginRegistrationContext, error::GameResult};
//! fn register(context: PluginRegistrationContext) -> GameResult {
//!     fyrox_super_item::register(&context);
//!     Ok(())
//! }
//! ```
//!
//! Then, from any script or plugin:
//!
//! ```no_run
//! # use fyrox::{core::pool::Handle, scene::{graph::Graph, node::Node}};
//! use fyrox_super_item::prelude::*;
//!
//! fn fight(graph: &mut Graph, knight: Handle<Node>, cursor: &mut EventCursor) {
//!     if graph.can_start(knight, &ActionId::ATTACK).is_ok() {
//!         graph.command(knight, Command::Press(ActionId::ATTACK));
//!         graph.command(knight, Command::Release(ActionId::ATTACK));
//!     }
//!     for event in graph.item_events(cursor) {
//!         if let EventKind::ActionRefused { action, reason } = &event.kind {
//!             println!("{action} refused: {reason}");
//!         }
//!     }
//! }
//! ```

#![forbid(unsafe_code)]

mod body;
pub mod catalogue;
mod check;
mod definition;
mod extend;
mod gizmo;
mod preview;
mod registration;
mod rules;
mod scripts;
mod state;
mod trace;
mod vocabulary;

pub use body::{
    damage::Guarding,
    projectile::{Impact, Projectile},
    sweep::Swing,
};
pub use check::{Cast, Check, Problem, check_graph, check_node, clip_names};
pub use definition::{
    action::*,
    damageable::Damageable,
    field_types::{FieldType, FieldTypes},
    filter::*,
    hitbox::Hitbox,
    ik::*,
    item::*,
    manager::*,
    mode::*,
    offsets::{HandOffset, HolsterOffset, ItemOffsets, Offset, Offsets, OffsetsResource},
    prefab::Prefab,
    rig::*,
    set::*,
    snapshot::{CharacterDefinition, ItemDefinition},
    sound::Sound,
    stat::{Number, Stat},
    stored::Stored,
    tree,
};
pub use extend::{
    condition::{AnyCondition, Condition, ConditionEntry, Subject, register_condition},
    context::{Context, View},
    part::{AnyPart, Kind, Part, Settings},
    processor::{
        AnyProcessor, Cue, Moment, Outcome, Processor, ProcessorEntry, Progress, register_processor,
    },
    processor_context::ProcessorContext,
    processor_state::ProcessorState,
    reaction::{AnyReaction, Reaction, ReactionEntry, register_reaction},
};
pub use gizmo::{Gizmo, pose_of};
pub use preview::{ClipTiming, Poser};
pub use registration::*;
pub use scripts::{
    input::{Binding, Control, Gesture, ItemInput},
    item_graph::ItemGraph,
};
pub use state::{
    item_snapshot::ItemSnapshot,
    pending::{Pending, PendingKind},
    query::{Character, Item, Location, MotionLimits},
};
pub use trace::{TRACE_FILE_VARIABLE, TRACE_LENGTH, TraceEntry, TraceKind, TraceTail};
pub use vocabulary::{
    command::*,
    damage::{Damage, DamageMessage, Delivery, Hit, NamedMessage},
    event::{EventCursor, EventKind, ItemEvent, ReinHands, ReleaseCause, Severity},
    id::*,
    refusal::*,
    text::{FORMAT_VERSION, MAX_TEXT_BYTES, TextError, Version, from_text, to_text},
    time::Time,
};

/// Everything but the [`catalogue`], for a glob import.
pub mod prelude {
    pub use crate::*;
}
