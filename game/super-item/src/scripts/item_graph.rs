//! The API that games call: commands in, events and state out.

use super::world::ItemWorld;
use crate::{
    extend::context::View,
    state::query::{Character, Item},
    vocabulary::{
        command::Command,
        event::{EventCursor, ItemEvent},
        id::ActionId,
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::{
    core::pool::Handle,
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
    /// A running Processor may still take the press for itself.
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
}

impl ItemGraph for Graph {
    fn command_at(&mut self, character: Handle<Node>, time: Time, command: Command) {
        ItemWorld::of_mut(self).inbox.push((character, time, command));
    }

    fn can_start(&self, character: Handle<Node>, id: &ActionId) -> Result<(), Refusal> {
        // Loaded state has no definitions until its first tick.
        let world = ItemWorld::of(self).filter(|world| world.warm_ticks > 0).ok_or(Refusal::NotReady)?;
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
        ItemWorld::of(self).filter(|world| world.warm_ticks > 0)?.character(node)
    }

    fn item(&self, node: Handle<Node>) -> Option<Item<'_>> {
        ItemWorld::of(self).filter(|world| world.warm_ticks > 0)?.item(node)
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
}
