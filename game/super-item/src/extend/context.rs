//! What Conditions can read, and what Reactions and Processors can do.

use super::{
    condition::{ConditionEntry, Subject},
    reaction::ReactionEntry,
};
use crate::{
    body::{
        damage::{Blow, Hit},
        projectile::Projectile,
    },
    definition::{
        mode::Playback,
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
        event::{EventKind, ReleaseCause},
        id::{Name, PointId, StatId},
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
}

impl Context<'_> {
    /// Reads the world.
    pub fn view(&self) -> View<'_> {
        self.turn.view(self.item, self.lane)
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
        self.turn.request(character, command, self.turn.origin(self.item));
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

    pub(crate) fn point_node(&mut self, id: &PointId) -> Option<Handle<Node>> {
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

    /// Where a shot from this muzzle starts, and the unit vector toward what the crosshair is on.
    /// If the muzzle pokes through a wall, the shot starts on the owner's side of it.
    pub fn line_of_fire(&mut self, muzzle: &Isometry3<f32>) -> (Vector3<f32>, Vector3<f32>) {
        self.turn.line_of_fire(muzzle)
    }

    /// Launches a projectile at this instant, and sends an [`EventKind::Fired`].
    pub fn launch(&mut self, projectile: Projectile) {
        self.turn.launch(self.item, projectile);
    }

    /// Deals damage. All of a tick's hits land in time order, once every character has acted.
    pub fn strike(&mut self, hit: Hit, damage: f32) {
        let blow = Blow { hit, damage, attacker: self.owner(), item: self.item, dealt: hit.time };
        self.turn.world.blows.push(blow);
    }

    /// How a request for this Mode would end, if the owner has such a Mode and Ability.
    pub fn playback_of(&self, request: &ModeRequest) -> Option<Playback> {
        let (mode, ability) = self.turn.find_ability(request, self.turn.side_of(self.item))?;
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
        View { world: self.world, graph: &self.scene.graph, owner: self.character, item, lane, now: self.now }
    }

    pub fn context(&mut self, item: Handle<Node>, lane: Option<LaneId>) -> Context<'_> {
        Context { turn: self.reborrow(), item, lane }
    }

    /// Runs Reactions, unless the item has been deleted.
    pub fn react(&mut self, item: Handle<Node>, lane: Option<LaneId>, reactions: &[ReactionEntry]) {
        if !reactions.is_empty() && self.exists(item) {
            self.context(item, lane).react(reactions);
        }
    }
}
