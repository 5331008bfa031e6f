//! What the demo's characters all do with Super Item's events.

use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;

/// Seconds from a death until the revival.
const DOWN_TIME: f32 = 3.0;

/// The new events in which this character acts or is hit.
pub fn events_about(character: Handle<Node>, graph: &Graph, cursor: &mut EventCursor) -> Vec<ItemEvent> {
    graph
        .item_events(cursor)
        .iter()
        .filter(|event| event.character == character || event.victim == character)
        .cloned()
        .collect()
}

/// If this event is the character's death, brings it back with full Health a while later.
pub fn revive_after(event: &ItemEvent, graph: &mut Graph, character: Handle<Node>) {
    if event.character == character && event.kind == (EventKind::StateEntered { state: StateId::DEATH }) {
        let time = event.time + Time::from_seconds(DOWN_TIME);
        graph.command_at(character, time, Command::SetStat(character, StatId::HEALTH, f32::MAX));
        graph.command_at(character, time, Command::SetState(StateId::IDLE));
    }
}
