//! What changes during play. It all lives in the scene's world script, and is saved with it.

pub(crate) mod alarms;
pub(crate) mod character;
pub(crate) mod ground;
pub(crate) mod item;
pub(crate) mod item_snapshot;
pub(crate) mod node_map;
pub(crate) mod pending;
pub(crate) mod query;
pub(crate) mod stats;
mod status;
pub(crate) mod turn;
pub(crate) mod world;
