//! A record of what each character did and why, for overlays, the editor's timeline and the log.

pub(crate) mod entry;
mod file;

pub use entry::{TraceEntry, TraceKind};
pub use file::{TRACE_FILE_VARIABLE, TraceTail};

use crate::vocabulary::event::EventCursor;
use file::TraceFile;
use fyrox::{
    core::{log::Log, pool::Handle},
    fxhash::FxHashMap,
    scene::node::Node,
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
    pub cursor: EventCursor,
    /// This tick's entries, each with its character and whether it is for the log.
    pub fresh: Vec<(Handle<Node>, bool, TraceEntry)>,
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

    pub fn is_recording(&self) -> bool {
        self.recent.is_some() || self.file.is_some()
    }

    pub fn is_on(&self) -> bool {
        self.is_recording() || self.logs
    }

    /// Hands the tick's entries to the log, the file and the histories of the characters in play.
    pub fn hand_over(&mut self, is_in_play: impl Fn(Handle<Node>) -> bool) {
        let Self { recent, file, fresh, .. } = self;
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
            recent.retain(|character, _| is_in_play(*character));
        }
    }
}
