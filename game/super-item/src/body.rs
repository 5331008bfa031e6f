//! Where items meet the engine: poses, physics, hits and projectiles.

pub(crate) mod aiming;
pub(crate) mod casts;
pub(crate) mod clip;
pub(crate) mod damage;
pub(crate) mod effects;
mod few;
pub(crate) mod ik;
pub(crate) mod modes;
pub(crate) mod outcome;
pub(crate) mod placement;
pub(crate) mod pose;
pub(crate) mod prefab;
pub(crate) mod projectile;
pub(crate) mod reaching;
mod skeleton;
pub(crate) mod sweep;
