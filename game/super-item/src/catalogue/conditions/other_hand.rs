use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// The character's other hand holds a type of item, or nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct OtherHand {
    /// The type. Leave empty for an empty hand, which the Default Item counts as.
    pub item_type: ItemTypeId,
}

impl Condition for OtherHand {
    const KIND: Kind = Kind {
        name: "Other Hand",
        category: "Item",
        description: "The character's other hand holds a type of item, or nothing.",
    };

    fn summary(&self) -> String {
        format!(
            "the other hand holds {}",
            if self.item_type.is_none() { "nothing" } else { self.item_type.as_str() }
        )
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let this = view.subject(Subject::Item, subject);
        view.character(subject).is_some_and(|character| {
            let hands = character.definition().equip_points.iter().filter(|point| !point.worn);
            let mut others = hands
                .filter_map(|point| character.held_in(&point.id))
                .filter(|item| *item != this && Some(*item) != character.default_item());
            if self.item_type.is_none() {
                return others.next().is_none();
            }
            others
                .filter_map(|item| view.item(item))
                .any(|item| item.definition().identity.item_type == self.item_type)
        })
    }
}
