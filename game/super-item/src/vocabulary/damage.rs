//! Hits and what they deal.

use super::{
    id::{DamageTypeId, Name},
    time::Time,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, reflect::prelude::*},
    scene::node::Node,
    script::ScriptMessagePayload,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A blow, shot or blast meeting something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    /// The character that was struck, or else the rigid body.
    pub victim: Handle<Node>,
    /// The collider that was struck.
    pub collider: Handle<Node>,
    /// Where, in world space.
    pub point: Vector3<f32>,
    /// The unit vector out of the struck surface.
    pub normal: Vector3<f32>,
    /// The unit vector along which it pushes: away from the attacker, muzzle or blast.
    pub direction: Vector3<f32>,
    /// When, which may lie within a tick.
    pub time: Time,
}

/// What a hit deals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Damage {
    /// The Health that it takes, before hitboxes and guards.
    pub amount: f32,
    /// Its type, such as Slash or Fire.
    pub damage_type: DamageTypeId,
    /// The speed that it gives its victim, in metres a second.
    pub knockback: f32,
    /// How it arrives.
    pub delivery: Delivery,
}

impl From<f32> for Damage {
    fn from(amount: f32) -> Self {
        Self { amount, ..Self::default() }
    }
}

/// How damage arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// By hand. Only this can be parried.
    #[default]
    Blow,
    /// By a projectile or a hitscan.
    Shot,
    /// Over an area. Hitbox multipliers do not apply.
    Blast,
}

/// The script message that tells a victim with Send Messages on of a hit. With it, a game keeps
/// health in a script of its own.
#[derive(Clone, Debug, PartialEq, ScriptMessagePayload)]
#[non_exhaustive]
pub struct DamageMessage {
    /// The damage, after hitboxes and guards.
    pub damage: Damage,
    /// Where and when it landed.
    pub hit: Hit,
    /// The character that dealt it, which may have been deleted since.
    pub source: Handle<Node>,
    /// The item that dealt it.
    pub item: Handle<Node>,
}

/// The script message that a Send Message Reaction sends to its subject.
#[derive(Clone, Debug, PartialEq, ScriptMessagePayload)]
#[non_exhaustive]
pub struct NamedMessage {
    /// The name that the designer gave it.
    pub name: Name,
    /// The item that sent it.
    pub item: Handle<Node>,
    /// That item's owner.
    pub owner: Handle<Node>,
}

/// A script message that waits for the end of the tick.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    Damage(DamageMessage),
    Named(NamedMessage),
}

/// What a projectile does at the hit that stops it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
)]
pub enum Impact {
    /// It vanishes. A thrown item falls to the ground.
    #[default]
    Stop,
    /// It stays in what it hit, and falls if that is deleted.
    Stick,
    /// It bounces until it comes to rest.
    Bounce,
}
