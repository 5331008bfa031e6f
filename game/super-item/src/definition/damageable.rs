//! The settings of something that takes damage and holds no items.

use super::{snapshot::CharacterDefinition, stat::Stat};
use crate::vocabulary::id::{StatId, TeamId};
use fyrox::core::{
    reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
};

/// The script that gives health to a dummy, crate or beast. Put it above all of its colliders.
/// It is then read and commanded as a character with no hands.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4490a858-f5fe-4c7e-b312-2bda61e31383")]
#[visit(optional)]
pub struct Damageable {
    /// Its named numbers. Damage lowers Health, and at 0 it enters the Death State.
    pub stats: InheritableVariable<Vec<Stat>>,
    /// Its side in a fight. Attacks by its own team pass through it.
    pub team: InheritableVariable<TeamId>,
    /// Send each hit to this node's scripts as a DamageMessage, for a game that keeps its own health.
    pub send_messages: InheritableVariable<bool>,
}

impl Default for Damageable {
    fn default() -> Self {
        Self::new(100.0)
    }
}

impl Damageable {
    /// Something with this much Health.
    pub fn new(health: f32) -> Self {
        Self {
            stats: vec![Stat::new(StatId::HEALTH, health, health)].into(),
            team: TeamId::default().into(),
            send_messages: false.into(),
        }
    }

    pub(crate) fn as_manager(&self) -> CharacterDefinition {
        let mut manager = CharacterDefinition {
            stats: self.stats.clone_inner(),
            team: self.team.clone_inner(),
            send_messages: *self.send_messages,
            ..CharacterDefinition::default()
        };
        manager.handling.reach = 0.0;
        manager
    }
}
