//! What happened, as one stream for HUDs, sounds, traces and tests.

use super::{command::RiderNotice, id::*, refusal::Refusal, time::Time};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, reflect::prelude::*},
    scene::node::Node,
    script::ScriptMessagePayload,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// One thing that happened. It is also the script message that Send Messages turns on.
#[derive(Clone, Debug, PartialEq, ScriptMessagePayload)]
#[non_exhaustive]
pub struct ItemEvent {
    /// The exact game time, which may lie within a tick.
    pub time: Time,
    /// The character that acted.
    pub character: Handle<Node>,
    /// The item concerned, or `Handle::NONE`.
    pub item: Handle<Node>,
    /// What was struck, in the events of a hit; else `Handle::NONE`.
    pub victim: Handle<Node>,
    /// What happened.
    pub kind: EventKind,
}

/// What happened. It serialises with its name in snake case under `event`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// A named input went down or up.
    Input {
        /// The input.
        input: InputId,
        /// Whether it went down.
        down: bool,
    },
    /// [`Command::ReleaseAll`](super::command::Command::ReleaseAll) let go of something.
    InputLost,
    /// The interactor focused the item.
    Focused,
    /// The interactor left the item.
    Unfocused,
    /// The character picked the item up.
    Picked,
    /// The item went into a Holster.
    Holstered {
        /// The Holster.
        holster: HolsterId,
        /// Its Slot, counted from 0.
        slot: usize,
    },
    /// The item landed in an Equip Point.
    Equipped {
        /// The Equip Point.
        point: EquipPointId,
    },
    /// The item left its Equip Point.
    Unequipped,
    /// The character let go of the item.
    Dropped,
    /// A pick, equip, holster, drop or Mode request did nothing.
    Refused {
        /// Why.
        #[serde(flatten)]
        reason: Refusal,
    },
    /// An Action Set became current on a held item.
    SetEntered {
        /// Its Name.
        set: Name,
    },
    /// An Action Set stopped being current.
    SetExited {
        /// Its Name.
        set: Name,
    },
    /// An Action started.
    ActionStarted {
        /// Its Name.
        action: Name,
    },
    /// A press or start did nothing.
    ActionRefused {
        /// The Action's Name, or what was pressed if no Action answers to it.
        action: Name,
        /// Why.
        #[serde(flatten)]
        reason: Refusal,
    },
    /// An Action was released.
    ActionReleased {
        /// Its Name.
        action: Name,
        /// What released it.
        cause: ReleaseCause,
    },
    /// An Action ended.
    ActionExited {
        /// Its Name.
        action: Name,
        /// Whether something cut it short.
        forced: bool,
    },
    /// A Processor could not pay its cost, so those after it did not run.
    Unpaid {
        /// The stat that was too low.
        stat: StatId,
    },
    /// The item fired one shot, of however many pellets.
    Fired,
    /// The item left the character's hand in a throw.
    Thrown,
    /// The item, or one of its stack, was used up.
    Consumed,
    /// The victim's guard met the hit.
    Blocked {
        /// Whether it was a parry, which stops everything.
        parried: bool,
    },
    /// The hit pushed a character. Moving it is up to the game's controller.
    KnockedBack {
        /// The velocity to add, in metres a second.
        velocity: Vector3<f32>,
    },
    /// The item asks for its owner's camera to shake.
    CameraShake {
        /// How hard, in degrees.
        strength: f32,
        /// For how long.
        seconds: f32,
    },
    /// A blow or projectile struck the victim, which may be scenery.
    Hit {
        /// Where, in world space.
        point: Vector3<f32>,
    },
    /// The victim lost health.
    Damaged {
        /// The damage dealt.
        amount: f32,
        /// Its type.
        damage_type: DamageTypeId,
        /// The health that is left.
        health: f32,
    },
    /// The character entered a State.
    StateEntered {
        /// The State.
        state: StateId,
    },
    /// The character entered a Stance.
    StanceEntered {
        /// The Stance.
        stance: StanceId,
    },
    /// The game told of a step in mounting or dismounting.
    Rider {
        /// The step.
        notice: RiderNotice,
    },
    /// A hand took the reins or left them.
    ReinHandsChanged {
        /// The hands that are on them now.
        hands: ReinHands,
    },
    /// A Mode began to play.
    ModeStarted {
        /// The Mode.
        mode: ModeId,
        /// Its Ability.
        ability: AbilityId,
    },
    /// A Mode ended.
    ModeEnded {
        /// The Mode.
        mode: ModeId,
        /// Whether it was cut short.
        interrupted: bool,
    },
    /// A Reaction or Processor sent a named signal for the game to act on.
    Signal {
        /// The signal.
        name: Name,
    },
    /// Something is set up wrongly. Each problem is logged and sent once.
    Problem {
        /// How bad it is.
        severity: Severity,
        /// The node, the cause and the fix.
        message: String,
    },
}

/// What released an Action.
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
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum ReleaseCause {
    /// Its input was let go or toggled off, or code stopped it.
    #[default]
    Input,
    /// Its Duration ran out.
    Duration,
    /// A Condition stopped passing.
    Condition,
    /// A prerequisite stopped passing, or the game lost the input.
    Blocked,
}

/// Which of a rider's hands are on the reins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReinHands {
    /// The left one is.
    pub left: bool,
    /// The right one is.
    pub right: bool,
}

/// How bad a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It works, but probably not as meant.
    Warning,
    /// It cannot work.
    Error,
}

/// A reader's place in the event stream. Events are kept for two ticks, so read every tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventCursor(u64);

/// The events of the last two ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct EventLog {
    events: Vec<ItemEvent>,
    /// How many events have left the front of `events`.
    forgotten: u64,
    tick_start: usize,
}

impl EventLog {
    pub fn begin_tick(&mut self) {
        self.events.drain(..self.tick_start);
        self.forgotten += self.tick_start as u64;
        self.tick_start = self.events.len();
    }

    pub fn push(&mut self, event: ItemEvent) {
        self.events.push(event);
    }

    pub fn this_tick(&self) -> &[ItemEvent] {
        &self.events[self.tick_start..]
    }

    /// As `read`, for a reader that may have been away.
    pub fn read_this_tick(&self, cursor: &mut EventCursor) -> &[ItemEvent] {
        cursor.0 = cursor.0.max(self.forgotten + self.tick_start as u64);
        self.read(cursor)
    }

    pub fn read(&self, cursor: &mut EventCursor) -> &[ItemEvent] {
        let start = cursor.0.saturating_sub(self.forgotten) as usize;
        cursor.0 = self.forgotten + self.events.len() as u64;
        // A cursor past the end was made before a load, and has seen none of these.
        self.events.get(start..).unwrap_or(&self.events)
    }
}
