//! Items and weapons for Fyrox, which designers make in the editor without code.
//!
//! There are three things to know.
//!
//! 1. A [`SuperItem`] script makes a node an item. It owns [`ActionSet`]s, which own [`Action`]s.
//!    An Action decides *when*; its [`Processor`]s decide *what*.
//! 2. A [`SuperItemManager`] script lets a character pick up, holster, draw, use and drop items.
//!    [`ItemInput`] binds keys and buttons to it.
//! 3. Your code sends [`Command`]s and reads [`ItemEvent`]s, through [`ItemGraph`]. The crate never
//!    moves a character: your controller does, and tells it the State, Stance, aim and Target.
//!
//! Add it to a game with one call in `Plugin::register`:
//!
//! ```no_run
//! # use fyrox::plugin::{PluginRegistrationContext, error::GameResult};
//! fn register(context: PluginRegistrationContext) -> GameResult {
//!     fyrox_super_item::register(&context);
//!     Ok(())
//! }
//! ```
//!
//! Then, from any script or plugin:
//!
//! ```no_run
//! # use fyrox::{core::pool::Handle, scene::{graph::Graph, node::Node}};
//! use fyrox_super_item::prelude::*;
//!
//! fn fight(graph: &mut Graph, knight: Handle<Node>, cursor: &mut EventCursor) {
//!     if graph.can_start(knight, &ActionId::ATTACK).is_ok() {
//!         graph.command(knight, Command::Press(ActionId::ATTACK));
//!         graph.command(knight, Command::Release(ActionId::ATTACK));
//!     }
//!     for event in graph.item_events(cursor) {
//!         if let EventKind::ActionRefused { action, reason } = &event.kind {
//!             println!("{action} refused: {reason}");
//!         }
//!     }
//! }
//! ```

#![forbid(unsafe_code)]
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod body;
pub mod catalogue;
mod check;
mod definition;
mod extend;
mod gizmo;
mod input;
#[doc(hidden)]
pub mod internal;
pub mod prelude;
mod preview;
mod registration;
mod rules;
mod scripts;
mod space;
mod state;
mod trace;
mod vocabulary;

#[doc(inline)]
pub use prelude::*;
