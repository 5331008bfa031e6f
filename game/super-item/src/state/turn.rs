//! One character's turn: everything that the rules need to act for it.

use super::{
    character::{CharacterState, Origin, Queued},
    item::{ItemState, Lane, Tool},
    world::{World, name_of},
};
use crate::{
    definition::{snapshot::CharacterDefinition, snapshot::ItemDefinition},
    vocabulary::{
        command::Command,
        event::{EventKind, ItemEvent, Severity},
        time::Time,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use std::sync::Arc;

/// The most requests that Reactions and Processors may queue for one character in one frame.
const MAX_REQUESTS: u32 = 64;
/// The most Processor runs, hits and shots that one character may cause in one frame.
const MAX_WORK: u32 = 20_000;

pub(crate) struct Turn<'a> {
    pub world: &'a mut World,
    pub scene: &'a mut Scene,
    pub resources: &'a ResourceManager,
    pub character: Handle<Node>,
    /// Its place among the world's characters and alarms.
    pub place: usize,
    pub now: Time,
}

impl World {
    /// A turn out of order, which wakes the character to review what it does.
    pub fn turn<'a>(
        &'a mut self,
        character: Handle<Node>,
        now: Time,
        scene: &'a mut Scene,
        resources: &'a ResourceManager,
    ) -> Turn<'a> {
        self.wake(character);
        Turn::new(self, character, now, scene, resources)
    }
}

impl<'a> Turn<'a> {
    pub fn new(
        world: &'a mut World,
        character: Handle<Node>,
        now: Time,
        scene: &'a mut Scene,
        resources: &'a ResourceManager,
    ) -> Self {
        let place = world.characters.place(character).expect("only characters have turns");
        Self { world, scene, resources, character, place, now }
    }

    pub fn reborrow(&mut self) -> Turn<'_> {
        Turn { world: self.world, scene: self.scene, ..*self }
    }

    pub fn me(&self) -> &CharacterState {
        self.world.characters.at(self.place)
    }

    pub fn me_mut(&mut self) -> &mut CharacterState {
        self.world.characters.at_mut(self.place)
    }

    pub fn manager(&self) -> Arc<CharacterDefinition> {
        self.me().definition.clone()
    }

    pub fn item(&self, item: Handle<Node>) -> &ItemState {
        &self.world.items[item]
    }

    pub fn item_mut(&mut self, item: Handle<Node>) -> &mut ItemState {
        &mut self.world.items[item]
    }

    pub fn definition(&self, item: Handle<Node>) -> Arc<ItemDefinition> {
        self.item(item).definition.clone()
    }

    pub fn with_tool<R>(&mut self, item: Handle<Node>, work: impl FnOnce(&mut Self, Tool) -> R) -> R {
        let definition = self.definition(item);
        work(self, Tool::new(item, &definition, self.item(item).set))
    }

    /// Works on each held item, in Equip Point order.
    pub fn each_held(&mut self, mut work: impl FnMut(&mut Self, Tool)) {
        for point in 0..self.me().hands.len() {
            let item = self.me().hands[point];
            if item.is_some() {
                self.with_tool(item, &mut work);
            }
        }
    }

    /// As `each_held`, but spares the items on which no Action is as `concerned` asks.
    pub fn each_held_with(
        &mut self,
        concerned: impl Fn(&Lane) -> bool,
        mut work: impl FnMut(&mut Self, Tool),
    ) {
        for point in 0..self.me().hands.len() {
            let item = self.me().hands[point];
            if item.is_some() && self.item(item).actions.iter().any(&concerned) {
                self.with_tool(item, &mut work);
            }
        }
    }

    pub fn exists(&self, node: Handle<Node>) -> bool {
        self.scene.graph.is_valid_handle(node)
    }

    pub fn name(&self, node: Handle<Node>) -> &str {
        name_of(&self.scene.graph, node)
    }

    pub fn origin(&self, item: Handle<Node>) -> Origin {
        Some((item, self.item(item).set))
    }

    pub fn emit(&mut self, item: Handle<Node>, kind: EventKind) {
        let event = ItemEvent { time: self.now, character: self.character, item, victim: Handle::NONE, kind };
        self.world.events.push(event);
    }

    pub fn warn(&mut self, node: Handle<Node>, problem: &str) {
        self.world.report(&self.scene.graph, node, Severity::Warning, problem);
    }

    pub fn error(&mut self, node: Handle<Node>, problem: &str) {
        self.world.report(&self.scene.graph, node, Severity::Error, problem);
    }

    pub fn enqueue(&mut self, work: Queued) {
        self.world.wake(self.character);
        self.me_mut().queue.push_back(work);
    }

    /// Queues a command for the end of this step, or for the end of the tick if it is another's.
    pub fn request(&mut self, character: Handle<Node>, command: Command, origin: Origin) {
        if !self.spend_request() {
            return;
        }
        if character == self.character {
            self.enqueue(Queued::Request(command, origin));
        } else {
            self.world.inbox.push((character, self.world.tick_end, command));
        }
    }

    /// Counts one request against this frame's limit, which is what ends every feedback loop.
    pub fn spend_request(&mut self) -> bool {
        let allowed = count_in_frame(self.world.frame, &mut self.me_mut().requests) <= MAX_REQUESTS;
        if !allowed {
            let problem = format!(
                "its items made over {MAX_REQUESTS} requests in one frame, and the rest were discarded. \
                 Look for Reactions or sets that trigger each other."
            );
            self.error(self.character, &problem);
        }
        allowed
    }

    /// Counts one run, hit or shot against this frame's limit, which ends lists that multiply.
    pub fn spend_work(&mut self) -> bool {
        let done = count_in_frame(self.world.frame, &mut self.me_mut().work);
        if done == MAX_WORK + 1 {
            let problem = format!(
                "its items made over {MAX_WORK} Processor runs, hits and shots in one frame, and the rest were skipped. \
                 Look for tiny intervals, or On Hit lists that fire again."
            );
            self.error(self.character, &problem);
        }
        done <= MAX_WORK
    }
}

/// Adds one to a count that starts afresh in each frame, and returns it.
pub(crate) fn count_in_frame(frame: u64, count: &mut (u64, u32)) -> u32 {
    *count = (frame, if count.0 == frame { count.1.saturating_add(1) } else { 1 });
    count.1
}
