//! What Conditions can read, and what Reactions and Processors can do.

use super::{
    condition::{ConditionEntry, Subject},
    part::Part,
    processor::AnyProcessor,
    reaction::ReactionEntry,
};
use crate::{
    body::casts::{Caster, hitbox_of, middle_of},
    definition::{
        mode::Playback,
        prefab::Prefab,
        sound::Sound,
        stat::{Number, Stat, amount},
    },
    state::{
        item::{LaneId, Run},
        query::{Character, Item},
        turn::Turn,
        world::World,
    },
    vocabulary::{
        command::{Command, ModeRequest},
        damage::{Hit, Message, NamedMessage},
        event::{EventKind, ReleaseCause},
        id::{Name, PointId, StatId, SurfaceId},
        time::Time,
    },
};
use fyrox::{
    core::{
        algebra::{Isometry3, Vector3},
        pool::Handle,
    },
    scene::{Scene, graph::Graph, node::Node},
};

/// The world as one item sees it, read-only.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) world: &'a World,
    pub(crate) graph: &'a Graph,
    pub(crate) owner: Handle<Node>,
    pub(crate) item: Handle<Node>,
    pub(crate) lane: Option<LaneId>,
    pub(crate) now: Time,
    pub(crate) victim: Handle<Node>,
    pub(crate) armed: bool,
}

impl<'a> View<'a> {
    /// The scene's nodes.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// The exact game time.
    pub fn now(&self) -> Time {
        self.now
    }

    /// The node of the item, its owner or the Target, or `Handle::NONE` if there is no Target.
    /// [`Subject::Default`] gives `usual`.
    pub fn subject(&self, subject: Subject, usual: Handle<Node>) -> Handle<Node> {
        match subject {
            Subject::Default => usual,
            Subject::Item => self.item,
            Subject::Owner => self.owner,
            Subject::Victim => self.victim,
            Subject::Target => self.world.characters[self.owner].target,
        }
    }

    /// The character at this node.
    pub fn character(&self, node: Handle<Node>) -> Option<Character<'a>> {
        self.world.character(node)
    }

    /// The item at this node.
    pub fn item(&self, node: Handle<Node>) -> Option<Item<'a>> {
        self.world.item(node)
    }

    /// A stat of the item or character at this node.
    pub fn stat(&self, node: Handle<Node>, id: &StatId) -> Option<&'a Stat> {
        self.world.stat(node, id)
    }

    /// The node that has this stat: the item, or else its owner.
    fn stat_holder(&self, id: &StatId) -> Option<Handle<Node>> {
        [self.item, self.owner].into_iter().find(|node| self.stat(*node, id).is_some())
    }

    /// The node whose stat is meant: the subject, or the item if that is an owner without it.
    pub fn stat_subject(&self, subject: Handle<Node>, id: &StatId) -> Handle<Node> {
        if subject == self.owner && self.stat(subject, id).is_none() { self.item } else { subject }
    }

    /// A setting's present value, if the stat that it names exists. It is never negative.
    pub fn number(&self, number: &Number) -> Option<f32> {
        match number {
            Number::Constant(value) => Some(amount(*value)),
            Number::Stat(id) => Some(self.stat(self.stat_holder(id)?, id)?.value),
        }
    }

    /// What released the Action, once something has.
    pub fn release_cause(&self) -> Option<ReleaseCause> {
        self.run()?.released
    }

    /// The Action's charge level, from 0 to 1.
    pub fn charge(&self) -> f32 {
        self.run().map_or(0.0, |run| run.charge)
    }

    /// What the Action's damage and speed are scaled by. It is 1 until a Charge or Combo sets it.
    pub(crate) fn power(&self) -> f32 {
        self.run().and_then(|run| run.power).unwrap_or(1.0)
    }

    /// Whether Conditions ended the Action, and it waits to restart when they pass.
    pub fn is_armed(&self) -> bool {
        self.armed
    }

    /// The surface type of a collider, from its [`Hitbox`](crate::Hitbox).
    pub fn surface(&self, collider: Handle<Node>) -> SurfaceId {
        hitbox_of(self.graph, collider).map(|hitbox| hitbox.surface.clone_inner()).unwrap_or_default()
    }

    /// The middle of a node's first collider, or else the node's place.
    pub fn middle(&self, node: Handle<Node>) -> Vector3<f32> {
        middle_of(self.graph, node)
    }

    /// Whether no scenery stands between the owner and this node.
    pub fn can_see(&self, node: Handle<Node>) -> bool {
        let attacker = &self.world.attacker(self.owner);
        let caster = Caster { world: self.world, graph: self.graph, attacker, time: self.now };
        !caster.is_walled_off(self.middle(self.owner), self.middle(node), node)
    }

    fn run(&self) -> Option<&'a Run> {
        Some(&self.world.items[self.item][self.lane?].run)
    }

    /// The first Condition that fails, with `usual` standing for the default subject.
    pub(crate) fn first_failure<'c>(
        &self,
        list: &'c [ConditionEntry],
        usual: Handle<Node>,
    ) -> Option<&'c ConditionEntry> {
        list.iter().find(|entry| !entry.passes(usual, self))
    }

    pub(crate) fn all_pass(&self, list: &[ConditionEntry]) -> bool {
        self.first_failure(list, self.owner).is_none()
    }
}

/// What a Reaction or Processor can do on behalf of its item.
pub struct Context<'a> {
    pub(crate) turn: Turn<'a>,
    pub(crate) item: Handle<Node>,
    pub(crate) lane: Option<LaneId>,
    /// The hit or fuse that is being answered.
    pub(crate) hit: Option<Hit>,
    /// The Processor at work, which hears the outcome of what it sets in motion.
    pub(crate) part: Option<&'a Part<dyn AnyProcessor>>,
}

impl Context<'_> {
    /// Reads the world.
    pub fn view(&self) -> View<'_> {
        View { victim: self.hit.unwrap_or_default().victim, ..self.turn.view(self.item, self.lane) }
    }

    /// The item's node.
    pub fn item(&self) -> Handle<Node> {
        self.item
    }

    /// The node of the character that has the item.
    pub fn owner(&self) -> Handle<Node> {
        self.turn.character
    }

    /// The exact game time, which may lie within a tick.
    pub fn now(&self) -> Time {
        self.turn.now
    }

    /// The scene, to change.
    pub fn scene(&mut self) -> &mut Scene {
        self.turn.scene
    }

    /// A setting's present value. Naming a stat that nobody has gives 0 and a warning.
    pub fn number(&mut self, number: &Number) -> f32 {
        let value = self.view().number(number);
        if let (None, Number::Stat(id)) = (value, number) {
            self.warn_of_missing_stat(id);
        }
        value.unwrap_or(0.0)
    }

    /// Sets a stat of the item or character at this node, within its limits.
    pub fn set_stat(&mut self, node: Handle<Node>, id: &StatId, value: f32) {
        self.turn.set_stat(node, id, value);
    }

    /// Adds to a stat of the item or character at this node: at once, or evenly over this many
    /// seconds. The effect lives on that node, so it goes on whatever becomes of the item.
    pub fn change_stat(&mut self, node: Handle<Node>, id: &StatId, change: f32, seconds: f32) {
        if !self.is_scenery(node) {
            self.turn.change_stat(node, id, change, seconds);
        }
    }

    /// A swing hits walls too, and it is no mistake that they take no commands and have no stats.
    fn is_scenery(&self, node: Handle<Node>) -> bool {
        let world = &self.turn.world;
        self.hit().is_some_and(|hit| hit.victim == node)
            && !world.characters.contains(node)
            && !world.items.contains(node)
    }

    /// Takes `cost` from the item's stat, or else its owner's, if there is enough.
    pub fn pay(&mut self, id: &StatId, cost: f32) -> bool {
        let view = self.view();
        let funds = view.stat_holder(id).and_then(|holder| Some((holder, view.stat(holder, id)?.value)));
        match funds {
            Some((holder, value)) if value >= cost => {
                self.set_stat(holder, id, value - cost);
                return true;
            }
            Some(_) => {}
            None => self.warn_of_missing_stat(id),
        }
        self.turn.emit(self.item, EventKind::Unpaid { stat: id.clone() });
        false
    }

    fn warn_of_missing_stat(&mut self, id: &StatId) {
        self.warn(&format!("neither it nor its owner has the stat {id:?}. Add it to the item's Stats."));
    }

    /// Asks something of a character. The owner's commands apply when the current step ends,
    /// and anyone else's when the tick does.
    pub fn command(&mut self, character: Handle<Node>, command: Command) {
        if !self.is_scenery(character) {
            self.turn.request(character, command, self.turn.origin(self.item));
        }
    }

    /// Sends an [`EventKind::Signal`].
    pub fn signal(&mut self, name: Name) {
        self.turn.emit(self.item, EventKind::Signal { name });
    }

    /// Reports a set-up problem of the item, once. Say the cause and the fix.
    pub fn warn(&mut self, problem: &str) {
        self.turn.warn(self.item, problem);
    }

    /// A number from 0 up to 1, from the owner's seeded and saved stream.
    pub fn random(&mut self) -> f32 {
        let seed = &mut self.turn.me_mut().random;
        let mut random = fastrand::Rng::with_seed(*seed);
        let value = random.f32();
        *seed = random.get_seed();
        value
    }

    /// The world pose of one of the item's Points at this instant, or of the item for no Point.
    /// A Point that is missing gives `None` and an error.
    pub fn point(&mut self, id: &PointId) -> Option<Isometry3<f32>> {
        let node = if id.is_none() { self.item } else { self.point_node(id)? };
        Some(self.turn.pose_at(node, self.now()).isometry)
    }

    /// The node of one of the item's Points. One that is missing gives `None` and a warning.
    pub fn point_node(&mut self, id: &PointId) -> Option<Handle<Node>> {
        let node = self.turn.item(self.item).definition.point(id).filter(|node| self.turn.exists(*node));
        if node.is_none() {
            self.turn.error(
                self.item,
                &format!(
                    "it has no Point {id:?}, or that Point's node is gone. Add it to the item's Points."
                ),
            );
        }
        node
    }

    /// The hit that is being answered, in [`Processor::outcome`](crate::Processor::outcome) and in
    /// whatever that runs.
    pub fn hit(&self) -> Option<Hit> {
        self.hit.filter(|hit| hit.victim.is_some())
    }

    /// Where something should happen: at this Point if one is named, else where the hit or fuse
    /// that is being answered was, facing out of the surface, else at the item.
    pub fn place(&mut self, point: &PointId) -> Option<Isometry3<f32>> {
        match self.hit.filter(|_| point.is_none()) {
            Some(hit) => Some(hit.pose()),
            None => self.point(point),
        }
    }

    /// Shows a pooled instance of a prefab for this many seconds.
    pub fn spawn_effect(&mut self, prefab: &Prefab, pose: Isometry3<f32>, seconds: f32) {
        self.turn.spawn_effect(prefab, pose, seconds, self.item);
    }

    /// Plays a sound once, at this place in the world.
    pub fn play_sound(&mut self, sound: &Sound, place: Vector3<f32>, volume: f32) {
        self.turn.play_sound(sound, place, volume, self.item);
    }

    /// Uses up one of the item's stack, or else the item itself, which then ends its Actions.
    pub fn consume(&mut self) {
        self.turn.consume(self.item);
    }

    /// Sends an event about the item.
    pub fn emit(&mut self, kind: EventKind) {
        self.turn.emit(self.item, kind);
    }

    /// Sends a [`NamedMessage`] to the scripts of this node.
    pub fn send_message(&mut self, node: Handle<Node>, name: Name) {
        let message = NamedMessage { name, item: self.item, owner: self.owner() };
        self.turn.world.messages.push((node, Message::Named(message)));
    }

    /// How a request for this Mode would end, if the owner has such a Mode and Ability.
    pub fn playback_of(&self, request: &ModeRequest) -> Option<Playback> {
        let (mode, ability) = self.turn.me().find_ability(request, self.turn.side_of(self.item))?;
        Some(self.turn.me().definition.modes[mode].abilities[ability].playback)
    }

    /// Runs a list of Reactions.
    pub fn react(&mut self, reactions: &[ReactionEntry]) {
        for entry in reactions.iter().filter(|entry| entry.enabled) {
            let view = self.view();
            let subject = view.subject(entry.subject, self.owner());
            if let Some(reaction) = entry.reaction.get()
                && self.turn.exists(subject)
                && view.all_pass(&entry.only_if)
            {
                reaction.react(subject, self);
            }
        }
    }
}

impl Turn<'_> {
    pub fn view(&self, item: Handle<Node>, lane: Option<LaneId>) -> View<'_> {
        View {
            world: self.world,
            graph: &self.scene.graph,
            owner: self.character,
            item,
            lane,
            now: self.now,
            victim: Handle::NONE,
            armed: false,
        }
    }

    pub fn context(&mut self, item: Handle<Node>, lane: Option<LaneId>) -> Context<'_> {
        Context { turn: self.reborrow(), item, lane, hit: None, part: None }
    }

    /// Runs Reactions, unless the item has been deleted.
    pub fn react(&mut self, item: Handle<Node>, lane: Option<LaneId>, reactions: &[ReactionEntry]) {
        if !reactions.is_empty() && self.exists(item) {
            self.context(item, lane).react(reactions);
        }
    }
}
