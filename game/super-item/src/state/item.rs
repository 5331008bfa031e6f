//! The state of one item and of its Actions.

use super::stats::Flows;
use crate::{
    body::placement::{Carried, Rest},
    definition::{
        action::{Action, Activation},
        set::ActionSet,
        snapshot::ItemDefinition,
        stat::Stat,
    },
    extend::{
        processor::{Moment, ProcessorEntry},
        processor_state::StateCell,
    },
    vocabulary::{
        event::ReleaseCause,
        id::{ActionId, Name},
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Serialize};
use std::{
    ops::{Index, IndexMut},
    sync::{Arc, LazyLock},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ItemState {
    #[serde(skip)]
    pub definition: Arc<ItemDefinition>,
    /// The list lengths that the indices below were made for.
    pub shape: u64,
    pub user: Handle<Node>,
    pub claimed_by: Handle<Node>,
    pub place: Place,
    /// The Holster that last stored it, whose input puts it back.
    pub last_holster: Option<usize>,
    pub carried: Option<Carried>,
    pub rest: Vec<Rest>,
    pub stats: Vec<Stat>,
    pub flows: Flows,
    /// It was thrown, and has not come to rest.
    pub flying: bool,
    /// It was used up, and waits to be deleted.
    pub spent: bool,
    pub set: usize,
    /// Active flags that commands have changed.
    pub switches: Vec<Switch>,
    /// The last start of each Action that has had one. These outlive set swaps.
    pub starts: Vec<Start>,
    /// One for each Action of the current set, while the item is held.
    pub actions: Vec<Lane>,
    pub set_lane: Lane,
    pub item_lane: Lane,
    /// Scratch for the Processors of an On Hit or On Fuse list, which run at once.
    #[serde(skip)]
    pub once_lane: Lane,
    pub timers: Vec<Timer>,
    /// The frame in which its On Interrupt Reaction last fired.
    pub interrupted_in: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Place {
    #[default]
    Ground,
    /// `order` rises with each item that the character stores.
    Holstered {
        holster: usize,
        slot: usize,
        order: u64,
    },
    Equipped {
        point: usize,
    },
    /// Owned, but in neither a hand nor a Slot, and out of sight.
    Hidden,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Switch {
    pub is_set: bool,
    pub name: Name,
    pub active: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Start {
    pub set: usize,
    pub action: usize,
    pub time: Time,
    pub frame: u64,
}

/// A list of Processors on an item: an Action's, or one of the two While Equipped lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum LaneId {
    #[default]
    Item,
    Set,
    Action(usize),
    Once,
}

/// The progress of one list of Processors, and of the Action that owns it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lane {
    pub playing: bool,
    pub run: Run,
    /// The Action ID whose input is down for it. A Toggle that is on counts as held.
    pub held: Option<ActionId>,
    pub armed: bool,
    pub buffered_until: Option<Time>,
    /// How many repeats ran, and in which frame.
    pub repeats: (u64, u32),
    pub processors: Vec<ProcessorRun>,
    /// Which Processors each unfinished chain has run.
    pub chained: Vec<(u32, usize)>,
    pub last_chain: u32,
    pub master: Option<usize>,
    pub has_updates: bool,
}

/// What one activation knows. It stays readable after the exit, for Processors with a Delay.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub from_code: bool,
    pub released: Option<ReleaseCause>,
    /// A release that a playing Secondary holds back.
    pub deferred: Option<ReleaseCause>,
    pub exit_requested: bool,
    /// A Processor has turned Stop On Release off.
    pub stays: bool,
    pub last_update: Time,
    pub expires: Option<Time>,
    pub charge: f32,
    /// Scales its damage and speed, once a Charge or Combo has set it.
    pub power: Option<f32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ProcessorRun {
    pub state: StateCell,
    /// It has run, and is owed a call to `stop`.
    pub ran: bool,
    pub running: bool,
    /// A normal exit cut it short, and it has yet to report that.
    pub cut: bool,
    pub holds_exit: bool,
    pub chain: Option<u32>,
    /// The serial number of the Mode play that it started.
    pub play: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    /// When it fires; for `EachFrame`, when it last did.
    pub time: Time,
    pub lane: LaneId,
    pub processor: usize,
    pub kind: TimerKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum TimerKind {
    Delay(Call),
    #[default]
    Wake,
    EachFrame,
}

/// Why a Processor is run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Call {
    pub moment: Moment,
    /// Seconds since the last update, when the moment is `Updated`.
    pub delta: f32,
    pub chain: Option<u32>,
}

impl From<Moment> for Call {
    fn from(moment: Moment) -> Self {
        Self { moment, delta: 0.0, chain: None }
    }
}

impl Lane {
    pub fn new(entries: &[ProcessorEntry], master: Option<usize>) -> Self {
        Self {
            processors: vec![ProcessorRun::default(); entries.len()],
            has_updates: entries.iter().any(|entry| entry.runs_on(Moment::Updated)),
            master,
            ..Self::default()
        }
    }

    pub fn disarm(&mut self) {
        self.armed = false;
        self.buffered_until = None;
    }

    /// Whether the next press turns its Toggle off, and so starts nothing.
    pub fn toggles_off(&self, action: &Action) -> bool {
        action.activation == Activation::Toggle && self.held.is_some()
    }

    /// Whether its input is up and only a Secondary holds it. A press then takes the release back.
    pub fn awaits_release(&self) -> bool {
        self.playing && self.run.deferred == Some(ReleaseCause::Input)
    }

    pub fn is_ending(&self) -> bool {
        self.playing
            && (self.run.released.is_some() || self.run.deferred.is_some() || self.run.exit_requested)
    }

    pub fn is_waiting(&self) -> bool {
        self.armed || self.buffered_until.is_some()
    }
}

impl ItemState {
    pub fn is_free(&self) -> bool {
        self.user.is_none() && self.claimed_by.is_none() && !self.spent
    }

    /// What physics moves: a body below the item's node, or else that node.
    pub fn body(&self, node: Handle<Node>) -> Handle<Node> {
        self.rest.first().map_or(node, |rest| rest.body)
    }

    pub fn point(&self) -> Option<usize> {
        match self.place {
            Place::Equipped { point } => Some(point),
            _ => None,
        }
    }

    pub fn lanes(&self) -> impl Iterator<Item = LaneId> + use<> {
        [LaneId::Item, LaneId::Set].into_iter().chain((0..self.actions.len()).map(LaneId::Action))
    }

    pub fn last_start(&self, action: usize) -> Option<&Start> {
        self.starts.iter().find(|start| start.set == self.set && start.action == action)
    }

    /// When the Action's Rate next lets it start.
    pub fn cooled_at(&self, index: usize, action: &Action) -> Time {
        self.last_start(index).map_or(Time::ZERO, |start| start.time + Time::from_seconds(action.rate))
    }

    pub fn is_set_active(&self, set: &ActionSet) -> bool {
        self.switch(true, &set.name).unwrap_or(set.active)
    }

    pub fn is_action_active(&self, action: &Action) -> bool {
        self.switch(false, &action.name).unwrap_or(action.active)
    }

    fn switch(&self, is_set: bool, name: &Name) -> Option<bool> {
        self.switches
            .iter()
            .find(|switch| switch.is_set == is_set && switch.name == *name)
            .map(|switch| switch.active)
    }

    pub fn playing_main(&self, set: &ActionSet) -> Option<usize> {
        let mut lanes = self.actions.iter().zip(&set.actions);
        lanes.position(|(lane, action)| lane.playing && lane.master.is_none() && !action.parallel)
    }

    pub fn playing_secondary(&self, master: usize) -> Option<usize> {
        self.actions.iter().position(|lane| lane.playing && lane.master == Some(master))
    }
}

impl Index<LaneId> for ItemState {
    type Output = Lane;

    fn index(&self, lane: LaneId) -> &Lane {
        match lane {
            LaneId::Item => &self.item_lane,
            LaneId::Set => &self.set_lane,
            LaneId::Once => &self.once_lane,
            LaneId::Action(index) => &self.actions[index],
        }
    }
}

impl IndexMut<LaneId> for ItemState {
    fn index_mut(&mut self, lane: LaneId) -> &mut Lane {
        match lane {
            LaneId::Item => &mut self.item_lane,
            LaneId::Set => &mut self.set_lane,
            LaneId::Once => &mut self.once_lane,
            LaneId::Action(index) => &mut self.actions[index],
        }
    }
}

/// An item with its definition and current set at hand. Set swaps are queued, so it stays true
/// for as long as any Action or Processor is at work.
#[derive(Clone, Copy)]
pub(crate) struct Tool<'d> {
    pub node: Handle<Node>,
    pub definition: &'d ItemDefinition,
    pub set: &'d ActionSet,
}

impl<'d> Tool<'d> {
    pub fn new(node: Handle<Node>, definition: &'d ItemDefinition, set: usize) -> Self {
        #[cold]
        fn no_actions<'d>() -> &'d ActionSet {
            static SET: LazyLock<ActionSet> = LazyLock::new(ActionSet::default);
            &SET
        }
        Self { node, definition, set: definition.sets.get(set).unwrap_or_else(no_actions) }
    }

    pub fn entries(self, lane: LaneId) -> &'d [ProcessorEntry] {
        match lane {
            LaneId::Item => &self.definition.while_equipped,
            LaneId::Set => &self.set.while_equipped,
            LaneId::Once => &[],
            LaneId::Action(index) => &self.set.actions[index].processors,
        }
    }

    pub fn action(self, lane: LaneId) -> Option<&'d Action> {
        match lane {
            LaneId::Action(index) => Some(&self.set.actions[index]),
            _ => None,
        }
    }

    /// The time between a list's updates. Zero means each frame.
    pub fn update_interval(self, lane: LaneId) -> Time {
        Time::from_seconds(self.action(lane).map_or(0.0, |action| action.update_rate))
    }

    /// The set's Actions in list order, with those that name a Master after the rest.
    pub fn masters_first(self) -> impl DoubleEndedIterator<Item = usize> + 'd {
        let actions = &self.set.actions;
        let with_master =
            move |wanted| (0..actions.len()).filter(move |index| actions[*index].master.is_some() == wanted);
        with_master(false).chain(with_master(true))
    }

    pub fn lane_name(self, lane: LaneId) -> Name {
        match lane {
            LaneId::Item | LaneId::Once => self.definition.identity.id.as_str().into(),
            LaneId::Set => self.set.name.clone(),
            LaneId::Action(index) => self.set.actions[index].name.clone(),
        }
    }
}
