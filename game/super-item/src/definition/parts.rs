//! A walk over every Processor, Condition and Reaction of an item.

use super::{action::ActionReactions, item::ItemReactions, snapshot::ItemDefinition};
use crate::extend::{condition::ConditionEntry, processor::ProcessorEntry, reaction::ReactionEntry};
use fyrox::core::reflect::Reflect;

/// Is given each part's settings, or why that part is a placeholder.
type Visitor<'a> = dyn FnMut(Result<&dyn Reflect, &str>) + 'a;

fn conditions(list: &[ConditionEntry], visit: &mut Visitor) {
    list.iter().for_each(|entry| visit(entry.condition.settings()));
}

fn reactions(list: &[ReactionEntry], visit: &mut Visitor) {
    for entry in list {
        visit(entry.reaction.settings());
        conditions(&entry.only_if, visit);
    }
}

fn processors(list: &[ProcessorEntry], visit: &mut Visitor) {
    for entry in list {
        visit(entry.processor.settings());
        conditions(&entry.only_if, visit);
    }
}

impl ItemDefinition {
    pub(crate) fn each_processor(&self) -> impl Iterator<Item = &ProcessorEntry> {
        let in_sets = self.sets.iter().flat_map(|set| {
            set.while_equipped.iter().chain(set.actions.iter().flat_map(|action| &action.processors))
        });
        self.while_equipped.iter().chain(in_sets)
    }

    pub(crate) fn each_part(&self, visit: &mut Visitor) {
        let ItemReactions {
            focused,
            unfocused,
            picked,
            holstered,
            equipped,
            unequipped,
            dropped,
            set_entered,
            set_exited,
        } = &*self.reactions;
        for list in
            [focused, unfocused, picked, holstered, equipped, unequipped, dropped, set_entered, set_exited]
        {
            reactions(list, visit);
        }
        processors(&self.while_equipped, visit);
        for set in self.sets.iter() {
            for list in [&set.conditions, &set.auto.on, &set.auto.off] {
                conditions(list, visit);
            }
            reactions(&set.on_interrupt, visit);
            processors(&set.while_equipped, visit);
            for action in &set.actions {
                let ActionReactions { pressed, start, released, exit, failed_on_owner, failed_on_target } =
                    &action.reactions;
                for list in [pressed, start, released, exit, failed_on_owner, failed_on_target] {
                    reactions(list, visit);
                }
                conditions(&action.conditions_on_owner, visit);
                conditions(&action.conditions_on_target, visit);
                processors(&action.processors, visit);
            }
        }
    }
}
