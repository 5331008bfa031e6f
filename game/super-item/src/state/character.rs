//! The state of one character.

use super::{item::LaneId, stats::Flows};
use crate::{
    body::{
        aiming::Kick, clip::Clip, damage::Guard, modes::Play, pose::PosedBones, projectile::Flight,
        reaching::Reaching,
    },
    definition::{set::SetTrigger, snapshot::CharacterDefinition, stat::Stat},
    vocabulary::{
        command::{Aim, Command},
        event::ReinHands,
        id::{ActionId, ModeId, Name, StanceId, StateId},
        time::Time,
    },
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use std::{collections::VecDeque, sync::Arc};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CharacterState {
    #[serde(skip)]
    pub definition: Arc<CharacterDefinition>,
    /// The clip of each Ability of each Mode.
    #[serde(skip)]
    pub clips: Vec<Vec<Option<Clip>>>,
    /// The list lengths that the indices below were made for.
    pub shape: u64,
    /// It has placed its starting items.
    pub ready: bool,

    /// When damage took the last of its health.
    pub died: Option<Time>,
    pub random: u64,

    pub state: StateId,
    pub stance: Requested<StanceId>,
    pub strafe: Requested<bool>,
    pub riding: bool,
    pub aim: Option<Aim>,
    pub target: Handle<Node>,
    pub stats: Vec<Stat>,
    pub flows: Flows,
    /// A stat of its own or of one of its items is changing over time.
    pub flowing: bool,
    #[serde(skip)]
    pub has_hitboxes: bool,
    pub mount: Handle<Node>,
    /// When the game last moved it in one jump.
    pub jumped: Option<Time>,
    /// Its Modes stand still until this time.
    pub frozen: Option<(Time, Time)>,
    pub recoil: Kick,
    pub guards: Vec<Guard>,
    pub plays: Vec<Play>,
    pub last_play: u32,
    pub posed: PosedBones,
    pub reaching: Reaching,
    pub rein_hands: ReinHands,
    /// What its Modes travelled in the last tick, in its own axes.
    pub root_motion: Vector3<f32>,
    /// The clip signal that is being answered.
    #[serde(skip)]
    pub signal: Name,

    pub focus: Handle<Node>,
    /// Auto Pick has had its try at these, and waits for them to leave focus.
    pub passed_over: Vec<Handle<Node>>,
    /// Everything that it is the User of.
    pub items: Vec<Handle<Node>>,
    /// The item in each Equip Point.
    pub hands: Vec<Handle<Node>>,
    pub hands_changed: bool,
    pub default_item: Handle<Node>,
    pub last_stored: u64,
    pub transfers: Vec<Transfer>,
    /// While stowed, what returns afterwards.
    pub stowed: Option<Vec<Stowed>>,
    pub displaced: Vec<Displaced>,
    pub blocks: Vec<Block>,
    /// What Processors hold until their list ends, each with its item and list.
    pub claims: Vec<((Handle<Node>, LaneId), Claim)>,
    pub quick_use: Option<QuickUse>,

    /// Commands from outside, in the order in which they apply.
    pub inbox: VecDeque<(Time, Command)>,
    /// Work that waits for the current step to end. It is empty between ticks.
    #[serde(skip)]
    pub queue: VecDeque<Queued>,
    /// When its next job is due, as its last turn left things.
    #[serde(skip)]
    pub next_due: Time,
    /// How many requests were queued, and in which frame.
    pub requests: (u64, u32),
    /// How many Processor runs, hits and shots it has caused, and in which frame.
    #[serde(skip)]
    pub work: (u64, u32),
}

impl CharacterState {
    pub fn is_dead(&self) -> bool {
        self.state == StateId::DEATH
    }

    pub fn is_worn(&self, point: usize) -> bool {
        self.definition.equip_points[point].worn
    }

    pub fn held(&self) -> impl Iterator<Item = (Handle<Node>, usize)> {
        self.hands.iter().copied().zip(0..).filter(|(item, _)| item.is_some())
    }

    pub fn transfer(&self, item: Handle<Node>) -> Option<TransferKind> {
        self.transfers.iter().find(|transfer| transfer.item == item).map(|transfer| transfer.kind)
    }

    pub fn is_picking(&self) -> bool {
        self.transfers.iter().any(|transfer| matches!(transfer.kind, TransferKind::Pick { .. }))
    }

    pub fn is_drawing(&self, item: Handle<Node>) -> bool {
        matches!(self.transfer(item), Some(TransferKind::Draw { .. }))
    }

    /// The items that have an Equip Point or are promised one, with that point.
    pub fn occupants(&self) -> Vec<(Handle<Node>, usize)> {
        let drawing = self.transfers.iter().filter_map(|transfer| match transfer.kind {
            TransferKind::Draw { point, .. } => Some((transfer.item, point)),
            _ => None,
        });
        let returning = self.stowed.iter().flatten().map(|stowed| (stowed.item, stowed.point));
        self.held().chain(drawing).chain(returning).collect()
    }

    pub fn post(&mut self, time: Time, command: Command) {
        let key = |time: Time, command: &Command| (time, !command.is_about_body());
        let place =
            self.inbox.partition_point(|(other_time, other)| key(*other_time, other) <= key(time, &command));
        self.inbox.insert(place, (time, command));
    }
}

/// A value that held items may override, the latest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "T: Default + Deserialize<'de>"))]
pub(crate) struct Requested<T> {
    pub base: T,
    /// Each with the item and list that it lasts as long as.
    pub requests: Vec<((Handle<Node>, LaneId), T)>,
}

impl<T: PartialEq> Requested<T> {
    pub fn get(&self) -> &T {
        self.requests.last().map_or(&self.base, |(_, value)| value)
    }

    /// An outside change, which outlasts the items' requests.
    pub fn set(&mut self, value: T) {
        if *self.get() != value {
            self.base = value;
            self.requests.clear();
        }
    }

    pub fn withdraw(&mut self, item: Handle<Node>) {
        self.requests.retain(|((other, _), _)| *other != item);
    }
}

/// An item on its way to or from a hand.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Transfer {
    pub item: Handle<Node>,
    pub kind: TransferKind,
    pub due: Time,
    /// The serial number of its Mode play.
    pub play: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum TransferKind {
    /// `gentle` marks an Auto Pick, which evicts nothing.
    Pick { gentle: bool },
    /// `returning` marks an item that comes back from a stow, and keeps its set.
    Draw { point: usize, returning: bool },
    #[default]
    Store,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stowed {
    pub item: Handle<Node>,
    pub point: usize,
    /// It was in hand when the stow began.
    pub was_held: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Displaced {
    pub item: Handle<Node>,
    pub by: Handle<Node>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Block {
    pub id: ActionId,
    pub item: Handle<Node>,
    pub lane: LaneId,
    pub by: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Aim {
        zoom: f32,
        spread: f32,
    },
    FaceTarget,
    /// It has modified a stat of this node.
    Modifier(Handle<Node>),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuickUse {
    pub item: Handle<Node>,
    /// The Action ID, until it has been tapped.
    pub action: Option<ActionId>,
    pub previous: Vec<Handle<Node>>,
}

/// The item and set that caused something, which that set is then not interrupted by.
pub(crate) type Origin = Option<(Handle<Node>, usize)>;

#[derive(Clone, Debug)]
pub(crate) enum Queued {
    Request(Command, Origin),
    Entered(Entry, Origin),
    ModeEnded { play: u32, interrupted: bool },
    Trigger(SetTrigger),
    AutoPick(Handle<Node>),
    Discard(Handle<Node>),
    Throw(Box<Flight>),
    HitStop(Time),
}

/// What a character has just entered.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    State(StateId),
    Stance(StanceId),
    Mode(ModeId),
}
