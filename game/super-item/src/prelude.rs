//! Everything but the [`catalogue`](crate::catalogue), for a glob import.

pub use crate::body::{damage::Guarding, projectile::Projectile, sweep::Swing};
pub use crate::check::{Cast, Check, Problem, check_graph};
pub use crate::definition::{
    action::*,
    damageable::Damageable,
    field_types::FieldTypes,
    filter::*,
    hitbox::Hitbox,
    ik::*,
    item::*,
    manager::*,
    mode::*,
    offsets::{HandOffset, HolsterOffset, ItemOffsets, Offset, Offsets, OffsetsResource},
    prefab::Prefab,
    rig::*,
    set::{ActionSet, AutoActivation, SetTrigger},
    snapshot::{CharacterDefinition, ItemDefinition},
    sound::Sound,
    stat::{Number, Stat},
    stored::Stored,
};
pub use crate::extend::{
    condition::{Condition, ConditionEntry, Subject, register_condition},
    context::{Context, View},
    part::{Kind, Part, Settings},
    processor::{Cue, Moment, Outcome, Processor, ProcessorEntry, Progress, register_processor},
    processor_context::ProcessorContext,
    processor_state::ProcessorState,
    reaction::{Reaction, ReactionEntry, register_reaction},
};
pub use crate::gizmo::Gizmo;
pub use crate::input::{Binding, Control, Gesture, ItemInput};
pub use crate::registration::*;
pub use crate::scripts::item_graph::ItemGraph;
pub use crate::state::{
    item_snapshot::ItemSnapshot,
    pending::{Pending, PendingKind},
    query::{Character, Item, Location, MotionLimits},
};
pub use crate::trace::{TraceEntry, TraceKind, TraceTail};
pub use crate::vocabulary::{
    command::*,
    damage::{Damage, DamageMessage, Delivery, Hit, Impact, NamedMessage},
    event::{EventCursor, EventKind, ItemEvent, ReinHands, ReleaseCause, Severity},
    id::*,
    refusal::*,
    text::{MAX_TEXT_BYTES, TextError, Version, from_text, to_text},
    time::Time,
};
