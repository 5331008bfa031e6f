//! Tests of items on the real engine, with no window and no waiting. Add it as a dev-dependency.
//!
//! A [`Stage`] is one scene that a test steps by hand. It sends commands to its hero, and keeps
//! what happens as [`Line`]s.
//!
//! ```
//! use fyrox::core::algebra::Vector3;
//! use fyrox_super_item::{catalogue::Hitscan, prelude::*};
//! use fyrox_super_item_stage::Stage;
//!
//! let mut stage = Stage::new();
//! let zap = Action::new("Zap", ActionId::ATTACK).with(Hitscan::default());
//! let wand = stage.add_item(SuperItem::new("Wand", [zap]), Vector3::x());
//! stage.add_post("Post", 0.0, 5.0);
//!
//! stage.draw(wand);
//! stage.tap(ActionId::ATTACK);
//!
//! assert_eq!(stage.count("hit Post"), 1);
//! ```
//!
//! [`Stage::in_project`] tests a game's own prefabs and scripts. Scripts read their settings on
//! their first tick, so set a node up before then. Whatever cannot be done panics, to fail the test.

#![forbid(unsafe_code)]

mod files;
mod line;
#[doc(hidden)]
pub mod nodes;
mod play;
mod props;
mod stage;

pub use line::Line;
pub use stage::Stage;
