//! A walk over every Processor, Condition and Reaction of an item.

use super::{snapshot::ItemDefinition, tree};
use crate::extend::processor::ProcessorEntry;
use fyrox::core::reflect::Reflect;

impl ItemDefinition {
    pub(crate) fn each_processor(&self) -> impl Iterator<Item = &ProcessorEntry> {
        let in_sets = self.sets.iter().flat_map(|set| {
            set.while_equipped.iter().chain(set.actions.iter().flat_map(|action| &action.processors))
        });
        self.while_equipped.iter().chain(in_sets)
    }

    /// Whether both have the very same lists, as the instances of one prefab do.
    pub(crate) fn shares_parts_with(&self, other: &Self) -> bool {
        self.sets.is_shared_with(&other.sets)
            && self.while_equipped.is_shared_with(&other.while_equipped)
            && self.reactions.is_shared_with(&other.reactions)
    }

    /// Gives `visit` the settings of each part, nested ones too, or why that part is a placeholder.
    pub(crate) fn each_part(&self, visit: &mut dyn FnMut(Result<&dyn Reflect, &str>)) {
        for list in [&self.reactions as &dyn Reflect, &self.while_equipped, &self.sets] {
            tree::walk(list, "", &mut |field| {
                tree::as_part(field.value).inspect(|part| visit(part.settings()));
                true
            });
        }
    }
}
