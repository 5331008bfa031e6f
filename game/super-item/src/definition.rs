//! What a designer authors. None of it is written at run time.

pub(crate) mod action;
pub(crate) mod damageable;
pub(crate) mod field_types;
pub(crate) mod filter;
pub(crate) mod hitbox;
pub(crate) mod ik;
pub(crate) mod item;
pub(crate) mod manager;
pub(crate) mod mode;
pub(crate) mod offsets;
mod parts;
pub(crate) mod prefab;
pub(crate) mod rig;
pub(crate) mod set;
pub(crate) mod snapshot;
pub(crate) mod sound;
pub(crate) mod stat;
pub(crate) mod stored;
pub mod tree;
