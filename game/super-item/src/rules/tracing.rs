//! Noting in the trace what happens, and why.

use crate::{
    extend::processor::{Moment, ProcessorEntry},
    state::{
        item::{LaneId, Tool},
        turn::Turn,
        world::World,
    },
    trace::{
        TraceEntry, TraceKind,
        entry::{action_of, condition_verb},
    },
    vocabulary::event::{EventKind, ItemEvent},
};
use fyrox::scene::graph::Graph;

impl World {
    fn is_debugged(&self, event: &ItemEvent) -> bool {
        let (Some(item), Some(name)) = (self.items.get(event.item), action_of(&event.kind)) else {
            return false;
        };
        let mut actions = item.definition.sets.iter().flat_map(|set| &set.actions);
        actions.any(|action| action.debug && action.name == *name)
    }

    /// Turns the events so far into entries, so that whatever is noted next comes after them.
    fn catch_up_trace(&mut self, graph: &Graph) {
        for event in self.events.read_this_tick(&mut self.trace.cursor) {
            let logged = self.trace.logs && self.is_debugged(event);
            if logged || self.trace.is_recording() {
                self.trace.fresh.push((event.character, logged, TraceEntry::of(event, self.frame, graph)));
            }
        }
    }

    pub fn finish_trace(&mut self, graph: &Graph) {
        if !self.trace.is_on() {
            return;
        }
        self.catch_up_trace(graph);
        self.trace.hand_over(|character| self.characters.contains(character));
    }
}

impl Turn<'_> {
    pub fn trace_run(&mut self, tool: Tool, lane: LaneId, entry: &ProcessorEntry, moment: Moment) {
        if self.world.trace.is_recording() {
            let (world, graph) = (&mut *self.world, &self.scene.graph);
            world.catch_up_trace(graph);
            let entry = TraceEntry {
                action: tool.lane_name(lane).to_string(),
                kind: TraceKind::Ran,
                text: format!("ran {} on {moment:?}: {}", entry.processor.name(), entry.processor.summary()),
                ..TraceEntry::about(self.now, world.frame, self.character, tool.node, graph)
            };
            world.trace.fresh.push((self.character, false, entry));
        }
    }

    /// Sends the event of a refusal or release. Its entry gets the values that a Condition failed on.
    pub fn emit_explained(&mut self, tool: Tool, index: usize, kind: EventKind) {
        let verb = condition_verb(&kind).filter(|_| self.world.trace.is_on());
        self.emit(tool.node, kind);
        let Some(verb) = verb else {
            return;
        };
        self.world.catch_up_trace(&self.scene.graph);
        let is_traced = self.world.trace.is_recording() || tool.set.actions[index].debug;
        if is_traced
            && let Some(failure) = self.view(tool.node, None).explain_conditions(index)
            && let Some((_, _, entry)) = self.world.trace.fresh.last_mut()
        {
            entry.text = format!("{verb}: {failure}");
        }
    }
}
