//! The API that games call: commands in, events and state out.

use super::world::ItemWorld;
use crate::{
    definition::item::SuperItem,
    extend::context::View,
    state::{
        item_snapshot::ItemSnapshot,
        query::{Character, Item},
        world::World,
    },
    trace::TraceEntry,
    vocabulary::{
        command::Command,
        event::{EventCursor, ItemEvent},
        id::ActionId,
        refusal::Refusal,
        text::TextError,
        time::Time,
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// Super Item's methods on a scene's [`Graph`].
///
/// Characters act after every script's `on_update`. A command sent there, or from a plugin's
/// `update`, applies in the same tick; what is read there is as the last tick left it.
///
/// Processors, Conditions and Reactions use their context instead, since the world is busy
/// while they run.
pub trait ItemGraph {
    /// Sends a command to the character at this node.
    fn command(&mut self, character: Handle<Node>, command: Command) {
        self.command_at(character, Time::ZERO, command);
    }

    /// Sends a command that applies at an exact game time, which may lie within a later tick.
    /// A time in the past means the start of the coming tick.
    fn command_at(&mut self, character: Handle<Node>, time: Time, command: Command);

    /// Whether a press of this Action ID would start an Action now, and if not, why.
    /// [`Refusal::Taken`] means that it would go to a running Processor, as to carry a Combo on.
    fn can_start(&self, character: Handle<Node>, id: &ActionId) -> Result<(), Refusal>;

    /// The character or [`Damageable`](crate::Damageable) at this node, from its first tick on.
    fn character(&self, node: Handle<Node>) -> Option<Character<'_>>;

    /// The item at this node, from its first tick on.
    fn item(&self, node: Handle<Node>) -> Option<Item<'_>>;

    /// The events that this cursor has not seen. One character's own doings are in time order.
    fn item_events(&self, cursor: &mut EventCursor) -> &[ItemEvent];

    /// The game time that has been played, or `None` while the clock waits for the physics world,
    /// which takes the first two ticks after a start or a load.
    fn item_time(&self) -> Option<Time>;

    /// Seeds the randomness of the characters that enter play from now on. The default is 0.
    fn set_item_seed(&mut self, seed: u64);

    /// Why a loaded scene's item state could not be read, as when a later release saved it. Its
    /// items then stand still, and saving writes that state back unchanged.
    fn item_load_error(&self) -> Option<&TextError>;

    /// The item at this node as plain data, from its first tick on.
    fn snapshot_item(&self, node: Handle<Node>) -> Option<ItemSnapshot>;

    /// Gives a snapshot's stats and set to the item at or below this node, before the next tick's
    /// commands. Returns that item's node.
    fn restore_item(&mut self, root: Handle<Node>, snapshot: &ItemSnapshot) -> Option<Handle<Node>>;

    /// Starts or stops keeping each character's last 256 entries.
    /// It is off after a start or a load.
    fn set_item_tracing(&mut self, on: bool);

    /// The character's trace, oldest first.
    fn item_trace(&self, character: Handle<Node>) -> impl DoubleEndedIterator<Item = &TraceEntry>;
}

/// Loaded state has no definitions until its first tick.
fn readable_world(graph: &Graph) -> Option<&World> {
    ItemWorld::of(graph).filter(|world| world.warm_ticks > 0)
}

impl ItemGraph for Graph {
    fn command_at(&mut self, character: Handle<Node>, time: Time, command: Command) {
        ItemWorld::of_mut(self).inbox.push((character, time, command));
    }

    fn can_start(&self, character: Handle<Node>, id: &ActionId) -> Result<(), Refusal> {
        let world = readable_world(self).ok_or(Refusal::NotReady)?;
        world.characters.get(character).filter(|character| character.ready).ok_or(Refusal::NotReady)?;
        View {
            world,
            graph: self,
            owner: character,
            item: Handle::NONE,
            lane: None,
            now: world.now,
            victim: Handle::NONE,
            armed: false,
        }
        .can_press(id)
    }

    fn character(&self, node: Handle<Node>) -> Option<Character<'_>> {
        readable_world(self)?.character(node)
    }

    fn item(&self, node: Handle<Node>) -> Option<Item<'_>> {
        readable_world(self)?.item(node)
    }

    fn item_events(&self, cursor: &mut EventCursor) -> &[ItemEvent] {
        ItemWorld::of(self).map_or(&[], |world| world.events.read(cursor))
    }

    fn item_time(&self) -> Option<Time> {
        ItemWorld::of(self).filter(|world| world.is_running()).map(|world| world.now)
    }

    fn set_item_seed(&mut self, seed: u64) {
        ItemWorld::of_mut(self).seed = seed;
    }

    fn item_load_error(&self) -> Option<&TextError> {
        ItemWorld::of(self)?.unreadable.as_ref().map(|(_, error)| error)
    }

    fn snapshot_item(&self, node: Handle<Node>) -> Option<ItemSnapshot> {
        readable_world(self)?.snapshot(self, node)
    }

    fn restore_item(&mut self, root: Handle<Node>, snapshot: &ItemSnapshot) -> Option<Handle<Node>> {
        let (item, _) = self.find(root, &mut |node| node.has_script::<SuperItem>())?;
        ItemWorld::of_mut(self).restores.push((item, snapshot.clone()));
        Some(item)
    }

    fn set_item_tracing(&mut self, on: bool) {
        let recent = &mut ItemWorld::of_mut(self).trace.recent;
        *recent = on.then(|| recent.take().unwrap_or_default());
    }

    fn item_trace(&self, character: Handle<Node>) -> impl DoubleEndedIterator<Item = &TraceEntry> {
        ItemWorld::of(self)
            .and_then(|world| world.trace.recent.as_ref()?.get(&character))
            .into_iter()
            .flatten()
    }
}
