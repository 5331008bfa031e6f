//! A record of what each character did and why, for overlays, the editor's timeline and the log.

mod entry;
mod file;
mod status;

pub use entry::{TraceEntry, TraceKind};
pub use file::{TRACE_FILE_VARIABLE, TraceTail};

use crate::{
    extend::processor::{Moment, ProcessorEntry},
    state::{
        item::{LaneId, Tool},
        turn::Turn,
        world::World,
    },
    vocabulary::event::{EventCursor, EventKind, ItemEvent},
};
use file::TraceFile;
use fyrox::{
    core::{log::Log, pool::Handle},
    fxhash::FxHashMap,
    scene::{graph::Graph, node::Node},
};
use std::collections::VecDeque;

/// How many entries are kept for each character.
pub const TRACE_LENGTH: usize = 256;

/// Each of its three outputs is switched on by itself. With all off, it is never touched.
#[derive(Debug, Default)]
pub(crate) struct Trace {
    pub recent: Option<FxHashMap<Handle<Node>, VecDeque<TraceEntry>>>,
    file: Option<TraceFile>,
    /// Some Action in the scene has Debug on.
    pub logs: bool,
    cursor: EventCursor,
    /// This tick's entries, each with its character and whether it is for the log.
    fresh: Vec<(Handle<Node>, bool, TraceEntry)>,
}

/// A copied scene has a history of its own.
impl Clone for Trace {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Trace {
    pub fn open_file(&mut self) {
        self.file = TraceFile::from_environment();
    }

    fn is_recording(&self) -> bool {
        self.recent.is_some() || self.file.is_some()
    }

    fn is_on(&self) -> bool {
        self.is_recording() || self.logs
    }
}

impl World {
    fn is_debugged(&self, event: &ItemEvent) -> bool {
        let (Some(item), Some(name)) = (self.items.get(event.item), entry::action_of(&event.kind)) else {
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

    /// Hands the tick's entries to the log, the file and the characters' histories.
    pub fn finish_trace(&mut self, graph: &Graph) {
        if !self.trace.is_on() {
            return;
        }
        self.catch_up_trace(graph);
        let Trace { recent, file, fresh, .. } = &mut self.trace;
        file.take_if(|file| !file.append(fresh.iter().map(|(_, _, entry)| entry)));
        for (character, logged, entry) in fresh.drain(..) {
            if logged {
                let TraceEntry { frame, character, item, .. } = &entry;
                Log::info(format!("Super Item: frame {frame}, {character:?}, {item:?}: {entry}"));
            }
            if let Some(history) = recent.as_mut().map(|recent| recent.entry(character).or_default()) {
                history.drain(..(history.len() + 1).saturating_sub(TRACE_LENGTH));
                history.push_back(entry);
            }
        }
        if let Some(recent) = recent {
            recent.retain(|character, _| self.characters.contains(*character));
        }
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
        let verb = entry::condition_verb(&kind).filter(|_| self.world.trace.is_on());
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
