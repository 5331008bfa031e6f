use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Does something with the item itself: selects a set, moves it, or starts or stops an Action.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct SuperItemReaction {
    /// What to do.
    pub request: ItemRequest,
}

/// What a [`SuperItemReaction`] does.
#[derive(
    Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, AsRefStr, EnumString, VariantNames,
)]
pub enum ItemRequest {
    /// Selects the first set.
    #[default]
    RestoreDefaultSet,
    /// Selects the set of this Name.
    SelectSet(#[reflect(tag = "set")] Name),
    /// Selects the set at this place in the list, counted from 0.
    SelectSetAt(u32),
    /// Tests the sets that listen to External.
    CheckSets,
    /// Draws the item.
    Equip,
    /// Puts the item away, with its store animation.
    Unequip,
    /// Puts the item in its Holster at once.
    Holster,
    /// Drops the item.
    Drop,
    /// Starts the Action of this Name.
    StartAction(#[reflect(tag = "action")] Name),
    /// Releases the Action of this Name.
    StopAction(#[reflect(tag = "action")] Name),
    /// Force-ends the Action of this Name, without a release.
    CancelAction(#[reflect(tag = "action")] Name),
}

impl From<ItemRequest> for SuperItemReaction {
    fn from(request: ItemRequest) -> Self {
        Self { request }
    }
}

impl Reaction for SuperItemReaction {
    const KIND: Kind = Kind {
        name: "Super Item",
        category: "Item",
        description: "Selects a set, equips, holsters or drops the item, or starts or stops an Action.",
    };

    fn summary(&self) -> String {
        match &self.request {
            ItemRequest::RestoreDefaultSet => "restore the Default set".into(),
            ItemRequest::SelectSet(name) => format!("select the set {name}"),
            ItemRequest::SelectSetAt(index) => format!("select set {index}"),
            ItemRequest::CheckSets => "check the sets".into(),
            ItemRequest::StartAction(name) => format!("start {name}"),
            ItemRequest::StopAction(name) => format!("stop {name}"),
            ItemRequest::CancelAction(name) => format!("cancel {name}"),
            other => format!("{} the item", other.as_ref().to_lowercase()),
        }
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<ItemRequest>();
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        let item = ctx.item();
        let command = match self.request.clone() {
            ItemRequest::RestoreDefaultSet => Command::SelectSet(item, SetChoice::Default),
            ItemRequest::SelectSet(name) => Command::SelectSet(item, SetChoice::Named(name)),
            ItemRequest::SelectSetAt(index) => Command::SelectSet(item, SetChoice::Index(index as usize)),
            ItemRequest::CheckSets => Command::CheckSets,
            ItemRequest::Equip => Command::Equip(item),
            ItemRequest::Unequip => Command::Unequip(item),
            ItemRequest::Holster => Command::Holster(item),
            ItemRequest::Drop => Command::Drop(item),
            ItemRequest::StartAction(name) => Command::StartAction(item, name),
            ItemRequest::StopAction(name) => Command::StopAction(item, name),
            ItemRequest::CancelAction(name) => Command::CancelAction(item, name),
        };
        ctx.command(if subject == item { ctx.owner() } else { subject }, command);
    }
}
