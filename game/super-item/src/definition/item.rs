//! The settings of an item.

use super::{action::Action, set::ActionSet, stat::Stat, stored::Stored};
use crate::{
    extend::{processor::ProcessorEntry, reaction::ReactionEntry},
    vocabulary::id::*,
};
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The script that makes a node an item. It holds IDs, never a character's nodes, so one prefab
/// fits every character. Its settings are read when the node enters play.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "66e61a72-44b4-40f0-9574-17ebe87803d4")]
#[visit(optional)]
pub struct SuperItem {
    /// What the item is.
    pub identity: InheritableVariable<Identity>,
    /// How it is picked up.
    pub pick: InheritableVariable<PickSettings>,
    /// Where it is stored.
    pub holster: InheritableVariable<HolsterSettings>,
    /// Where and how it is held.
    pub equip: InheritableVariable<EquipSettings>,
    /// Names for the item's own nodes, such as Grip, Muzzle and Blade.
    pub points: InheritableVariable<Vec<Point>>,
    /// Its named numbers, such as Rounds and Damage.
    pub stats: InheritableVariable<Vec<Stat>>,
    /// Its Action Sets. The first is the Default.
    pub sets: InheritableVariable<Stored<Vec<ActionSet>>>,
    /// Processors that run while it is held, whatever the set.
    pub while_equipped: InheritableVariable<Stored<Vec<ProcessorEntry>>>,
    /// Responses to its events.
    pub reactions: InheritableVariable<Stored<ItemReactions>>,
}

impl SuperItem {
    /// An item with this ID, whose Default set has these Actions.
    pub fn new(id: impl Into<ItemId>, actions: impl IntoIterator<Item = Action>) -> Self {
        let mut item = Self::default();
        item.identity.id = id.into();
        item.sets.edit().push(ActionSet::new("Default", actions));
        item
    }
}

/// What an item is.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Identity {
    /// This kind of item, such as Longsword. Offsets are looked up by it first.
    pub id: ItemId,
    /// Its family, such as Blade. Other items name it in Can Be Equipped With.
    pub item_type: ItemTypeId,
}

/// How an item is picked up.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct PickSettings {
    /// Equip it when it is picked up. If off, it goes to its Holster.
    pub auto_equip: bool,
    /// Pick it up as soon as it is in focus, without input, if nothing must make way for it.
    pub auto_pick: bool,
    /// Add its stats to the character's stats of the same names, and vanish once empty, as ammunition does.
    pub absorb: bool,
    /// The Mode that plays while it is picked up.
    pub mode: ModeId,
    /// Seconds from the request until it changes hands. 0 is instant.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub duration: f32,
}

impl Default for PickSettings {
    fn default() -> Self {
        Self { auto_equip: true, auto_pick: false, absorb: false, mode: ModeId::default(), duration: 0.0 }
    }
}

/// Where an item is stored.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct HolsterSettings {
    /// Its Holster. With none, putting it away drops it.
    pub primary: HolsterId,
    /// The Holster that takes it when the first is full.
    pub secondary: HolsterId,
    /// Draw and store Abilities to use in place of those named for the Holster.
    pub anims: Vec<HolsterAnim>,
}

/// The Ability that draws an item from one Holster and stores it there.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "84e81916-0b46-42ac-b84f-5e97863c1e13")]
#[visit(optional)]
pub struct HolsterAnim {
    /// The Holster.
    pub holster: HolsterId,
    /// The Ability of the Equip Mode and of the Unequip Mode.
    pub ability: AbilityId,
}

/// Where and how an item is held.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct EquipSettings {
    /// The Equip Point that holds it.
    pub point: EquipPointId,
    /// The Equip Point that it takes when a compatible item has the first.
    pub secondary_point: EquipPointId,
    /// Never hold it together with anything else.
    pub unique: bool,
    /// The item types that it may be held with. The other item must accept this one too.
    pub can_be_equipped_with: Vec<ItemTypeId>,
    /// How two copies of it share a press.
    pub dual_wield: DualWield,
    /// The Mode that plays while it is drawn.
    pub equip_mode: ModeId,
    /// The Mode that plays while it is put away.
    pub unequip_mode: ModeId,
    /// Seconds that a draw or store takes, if it has a Mode. 0 is instant.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub duration: f32,
    /// The Stance that its holder takes. Leave empty to keep the Stance.
    pub stance: StanceId,
    /// Whether its holder strafes.
    pub strafe: StrafeRequest,
}

impl Default for EquipSettings {
    fn default() -> Self {
        Self {
            point: EquipPointId::RIGHT_HAND,
            secondary_point: EquipPointId::default(),
            unique: false,
            can_be_equipped_with: Vec::new(),
            dual_wield: DualWield::default(),
            equip_mode: ModeId::default(),
            unequip_mode: ModeId::default(),
            duration: 0.0,
            stance: StanceId::default(),
            strafe: StrafeRequest::default(),
        }
    }
}

/// How two held items with one Item ID share a press.
#[derive(
    Clone, Debug, Default, PartialEq, Reflect, Visit, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "284a462e-d510-4c6f-a02d-f8435dd5bff1")]
pub enum DualWield {
    /// Both answer it.
    #[default]
    Together,
    /// They take turns.
    Alternate,
    /// The off-hand copy answers to another Action ID.
    Split {
        /// The Action ID that only the primary copy answers to.
        action: ActionId,
        /// The Action ID that starts the same Action on the off-hand copy.
        off_hand: ActionId,
    },
}

/// What holding an item does to Strafe.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "7bf2d233-1d64-4a04-ab09-83c5317dddd0")]
pub enum StrafeRequest {
    /// Nothing.
    #[default]
    Keep,
    /// Turns it on.
    On,
    /// Turns it off.
    Off,
}

/// A name for one of an item's own nodes. If that node is a collider, the Point is a Trigger.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "ceb6dc0e-c0d3-45c7-b102-42e6f4ebaf1e")]
#[visit(optional)]
pub struct Point {
    /// What Actions and Processors call it.
    pub id: PointId,
    /// The node. Its +Z axis is forward.
    pub node: Handle<Node>,
}

impl Point {
    /// Gives the node this name.
    pub fn new(id: impl Into<PointId>, node: Handle<Node>) -> Self {
        Self { id: id.into(), node }
    }
}

/// An item's Reaction lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ItemReactions {
    /// A character's interactor focused it. That character counts as the owner.
    pub focused: Vec<ReactionEntry>,
    /// The interactor left it.
    pub unfocused: Vec<ReactionEntry>,
    /// It was picked up.
    pub picked: Vec<ReactionEntry>,
    /// It went into a Holster.
    pub holstered: Vec<ReactionEntry>,
    /// It landed in an Equip Point.
    pub equipped: Vec<ReactionEntry>,
    /// It left its Equip Point.
    pub unequipped: Vec<ReactionEntry>,
    /// It was dropped.
    pub dropped: Vec<ReactionEntry>,
    /// One of its sets became current.
    pub set_entered: Vec<ReactionEntry>,
    /// One of its sets stopped being current.
    pub set_exited: Vec<ReactionEntry>,
}
