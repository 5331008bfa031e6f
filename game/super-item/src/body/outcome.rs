//! Telling a Processor what came of its blow, shot, guard or fuse, however long ago it ran.

use super::{damage::Source, placement::unpack_groups};
use crate::{
    definition::snapshot::CharacterDefinition,
    extend::{context::Context, processor::Outcome},
    state::{character::CharacterState, item::ItemState, world::World},
    vocabulary::damage::Hit,
};
use fyrox::{asset::manager::ResourceManager, scene::Scene};
use std::sync::Arc;

impl World {
    pub fn tell(
        &mut self,
        source: &Source,
        outcome: Outcome,
        hit: Hit,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) {
        let Some((part, processor)) = source.processor.as_ref().and_then(|part| Some((part, part.get()?)))
        else {
            return;
        };
        // A deleted owner or item gets a stand-in for the length of the call.
        let (owner, item) = (source.attacker.node, source.item);
        let (owner_is_gone, item_is_gone) = (!self.characters.contains(owner), !self.items.contains(item));
        if owner_is_gone {
            let (team, layers) = (source.attacker.team.clone(), unpack_groups(source.attacker.groups));
            let definition = Arc::new(CharacterDefinition { team, layers, ..CharacterDefinition::default() });
            self.add_character(
                owner,
                CharacterState { definition, random: self.frame, ..CharacterState::default() },
            );
        }
        if item_is_gone {
            self.items
                .insert(item, ItemState { stats: source.orphaned_stats.clone(), ..ItemState::default() });
        }

        let turn = self.turn(owner, hit.time, scene, resources);
        processor.outcome(outcome, &mut Context { turn, item, lane: None, hit: Some(hit), part: Some(part) });

        if item_is_gone {
            self.items.remove(item);
        }
        if owner_is_gone {
            self.remove_character(owner);
        }
    }
}
