//! Sends the engine's log to standard error, which leaves standard output to the events.

use fyrox::core::log::{Log, MessageKind};
use std::{
    sync::mpsc::channel,
    thread::{self, JoinHandle},
};

/// The engine never lets go of a listener, so a message says when to stop.
const LAST_MESSAGE: &str = "\0";

/// Prints what is left of the log when it is dropped.
pub struct Logger(Option<JoinHandle<()>>);

/// Warnings, errors and the lines of Actions with Debug on are printed. The engine's own information
/// is a line for each body that it makes.
pub fn to_stderr() -> Logger {
    let (sender, messages) = channel();
    Log::enable_writing_to_stdout(false);
    Log::add_listener(sender);
    Logger(Some(thread::spawn(move || {
        for message in messages.iter().take_while(|message| !message.content.starts_with(LAST_MESSAGE)) {
            let kind = match message.kind {
                MessageKind::Error => "error",
                MessageKind::Warning => "warning",
                MessageKind::Information if message.content.starts_with("Super Item") => "debug",
                MessageKind::Information => continue,
            };
            eprintln!("{kind}: {}", message.content.trim_end());
        }
    })))
}

impl Drop for Logger {
    fn drop(&mut self) {
        Log::err(LAST_MESSAGE);
        self.0.take().map(JoinHandle::join);
    }
}
