//! The state of every item and character in one scene.

use super::{
    alarms::{Alarms, WOKEN},
    character::CharacterState,
    ground::Ground,
    item::ItemState,
    item_snapshot::ItemSnapshot,
    node_map::NodeMap,
};
use crate::{
    body::{
        damage::{Blow, Fuse},
        effects::Effects,
        placement::Settling,
        projectile::Flight,
    },
    check::{ArrivalCheck, Problem},
    extend::processor_state::StateCell,
    trace::Trace,
    vocabulary::{
        command::Command,
        damage::Message,
        event::{EventKind, EventLog, ItemEvent, Severity},
        id::ItemId,
        text::{TextError, Version},
        time::Time,
    },
};
use fyrox::{
    core::{log::Log, pool::Handle},
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    scene::{base::Base, graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct World {
    version: Version,
    /// The time that has been played. During a tick, that tick's start.
    pub now: Time,
    pub tick_end: Time,
    pub frame: u64,
    pub seed: u64,
    /// How many characters have entered, which gives each its own random stream.
    pub admitted: u64,
    pub characters: NodeMap<CharacterState>,
    pub items: NodeMap<ItemState>,
    /// Commands that have yet to reach their character.
    pub inbox: Vec<(Handle<Node>, Time, Command)>,
    pub flights: Vec<Flight>,
    pub fuses: Vec<Fuse>,
    pub effects: Effects,
    /// Items that were used up, whose nodes are deleted at the start of the next tick.
    pub discarded: Vec<Handle<Node>>,
    pub settling: Vec<Settling>,
    /// Snapshots that wait for the next tick.
    pub restores: Vec<(Handle<Node>, ItemSnapshot)>,

    /// Ticks since the start or the load, counted until the physics world is populated.
    #[serde(skip)]
    pub warm_ticks: u8,
    /// Nodes whose scripts started in this tick. They are sorted once they are admitted.
    #[serde(skip)]
    pub arrivals: Vec<Handle<Node>>,
    #[serde(skip)]
    pub despawned: Vec<Handle<Node>>,
    #[serde(skip)]
    pub blows: VecDeque<Blow>,
    #[serde(skip)]
    pub ground: Ground,
    #[serde(skip)]
    pub alarms: Alarms,
    #[serde(skip)]
    pub messages: Vec<(Handle<Node>, Message)>,
    #[serde(skip)]
    pub events: EventLog,
    /// By kind, the states of Processors that ran outside an Action, kept so as not to allocate again.
    #[serde(skip)]
    pub spare_states: FxHashMap<&'static str, StateCell>,
    /// The item of each ID that was defined last. Another instance of its prefab needs no new walk.
    #[serde(skip)]
    pub last_defined: FxHashMap<ItemId, Handle<Node>>,
    #[serde(skip)]
    reported: FxHashSet<String>,
    #[serde(skip)]
    pub check: ArrivalCheck,
    #[serde(skip)]
    pub trace: Trace,
    /// Saved text that could not be read. The world then stands still, and saves it back unchanged.
    #[serde(skip)]
    pub unreadable: Option<(String, TextError)>,
    /// Counts down the ticks until reloaded prefabs and Offsets are taken up.
    #[serde(skip)]
    pub retune_ticks: u8,
}

impl World {
    pub fn add_character(&mut self, node: Handle<Node>, character: CharacterState) {
        self.characters.insert(node, character);
        self.alarms.resize(self.characters.entries().len());
    }

    pub fn remove_character(&mut self, node: Handle<Node>) {
        if let Some(place) = self.characters.remove(node) {
            self.alarms.swap_remove(place);
        }
        self.ground.lookouts.remove(node);
    }

    /// Has the character at this node, if there is one, review what it does.
    pub fn wake(&mut self, character: Handle<Node>) {
        if let Some(place) = self.characters.place(character) {
            self.alarms.times[place] = WOKEN;
        }
    }

    /// Until its first tick is over, the engine has a node's global position at the origin.
    pub fn has_just_arrived(&self, node: Handle<Node>) -> bool {
        self.arrivals.binary_search(&node).is_ok()
    }

    /// Logs a set-up problem and sends it as an event, unless that has been done before.
    pub fn report(&mut self, graph: &Graph, node: Handle<Node>, severity: Severity, problem: &str) {
        self.report_once(graph, node, severity, problem, format!("{:?}: {problem}", name_of(graph, node)));
    }

    /// Reports what the check finds on a node that enters play.
    pub fn report_mistakes(&mut self, graph: &Graph, node: Handle<Node>) {
        for problem @ Problem { severity, cause, .. } in &self.check.problems(graph, node) {
            self.report_once(graph, node, *severity, cause, problem.to_string());
        }
    }

    /// A mistake is known by its first sentence, which the check and the rules word alike.
    fn report_once(
        &mut self,
        graph: &Graph,
        node: Handle<Node>,
        severity: Severity,
        cause: &str,
        message: String,
    ) {
        let cause = cause.split_once(". ").map_or(cause, |(first, _)| first).trim_end_matches('.');
        if !graph.is_valid_handle(node) || !self.reported.insert(format!("{}: {cause}", name_of(graph, node)))
        {
            return;
        }
        match severity {
            Severity::Warning => Log::warn(format!("Super Item: {message}")),
            Severity::Error => Log::err(format!("Super Item: {message}")),
        }

        let (character, item) = match self.items.get(node) {
            Some(item) => (item.user, node),
            None => (node, Handle::NONE),
        };
        let kind = EventKind::Problem { severity, message };
        self.events.push(ItemEvent { time: self.now, character, item, victim: Handle::NONE, kind });
    }
}

pub(crate) fn name_of(graph: &Graph, node: Handle<Node>) -> &str {
    graph.try_get_node(node).map_or("a deleted node", |node| node.name())
}

/// The engine's inherited flag lags a tick behind the node's own.
#[inline]
pub(crate) fn is_enabled(graph: &Graph, node: Handle<Node>) -> bool {
    // Each use of a `Node` as its `Base` is a virtual call.
    graph.try_get_node(node).is_ok_and(|node| {
        let base: &Base = node;
        base.is_enabled() && base.is_globally_enabled()
    })
}
