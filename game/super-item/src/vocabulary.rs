//! The words that everything else speaks in: IDs, time, commands, events and refusals.

pub(crate) mod command;
pub(crate) mod damage;
pub(crate) mod event;
pub(crate) mod id;
pub(crate) mod refusal;
pub(crate) mod text;
pub(crate) mod time;
