use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The character holds an item, or has it in a Holster.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct HasItem {
    /// The kind of item. Leave empty for this very item.
    pub item: ItemId,
    /// Where it must be.
    pub place: ItemPlace,
}

/// Where on a character an item is.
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
pub enum ItemPlace {
    /// In an Equip Point.
    #[default]
    Held,
    /// In a Holster.
    Holstered,
    /// Anywhere on it.
    Anywhere,
}

impl Condition for HasItem {
    const KIND: Kind = Kind {
        name: "Has Item",
        category: "Item",
        description: "The character holds an item, or has it in a Holster.",
    };

    fn summary(&self) -> String {
        format!(
            "{} is {}",
            if self.item.is_none() { "the item" } else { self.item.as_str() },
            self.place.as_ref().to_lowercase()
        )
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<ItemPlace>();
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let this = view.subject(Subject::Item, subject);
        let is_there = |node: &Handle<Node>| {
            view.item(*node).is_some_and(|item| {
                let is_it = if self.item.is_none() {
                    *node == this
                } else {
                    item.definition().identity.id == self.item
                };
                is_it
                    && matches!(
                        (self.place, item.location()),
                        (ItemPlace::Held, Location::Equipped(_))
                            | (ItemPlace::Holstered, Location::Holstered(..))
                            | (ItemPlace::Anywhere, _)
                    )
            })
        };
        let holder = if subject == this { view.subject(Subject::Owner, subject) } else { subject };
        view.character(holder).is_some_and(|character| character.items().iter().any(is_there))
    }
}
