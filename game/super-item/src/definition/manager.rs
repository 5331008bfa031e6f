//! The settings of a character.

use super::{
    filter::BodyFilter,
    mode::{Mode, Side},
    offsets::OffsetsResource,
    prefab::Prefab,
    rig::Rig,
    stat::Stat,
};
use crate::vocabulary::id::*;
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::{collider::InteractionGroups, node::Node},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The script that lets a character pick up, holster, draw, use and drop items. Put it on the
/// character's root node. Its settings are read when the node enters play.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "80f08ca4-ed6e-46c1-b854-1eaa84d71407")]
#[visit(optional)]
pub struct SuperItemManager {
    /// Where it holds items. A press reaches them in this order.
    pub equip_points: InheritableVariable<Vec<EquipPoint>>,
    /// Where it stores items.
    pub holsters: InheritableVariable<Vec<Holster>>,
    /// The pose of each item in each hand and Holster.
    pub offsets: InheritableVariable<Option<OffsetsResource>>,
    /// What each named input does.
    pub inputs: InheritableVariable<Inputs>,
    /// How it reaches for, swaps and drops items.
    pub handling: InheritableVariable<Handling>,
    /// When it puts everything away, as while swimming.
    pub stow: InheritableVariable<StowSettings>,
    /// The animations that items may play on it.
    pub modes: InheritableVariable<Vec<Mode>>,
    /// The bones that IK, mirroring and root motion work on.
    pub rig: InheritableVariable<Rig>,
    /// What it tells a state machine of its own.
    pub animator: InheritableVariable<AnimatorSettings>,
    /// Its named numbers. Add Health for it to take damage.
    pub stats: InheritableVariable<Vec<Stat>>,
    /// Its side in a fight. Its attacks pass through members of the same team.
    pub team: InheritableVariable<TeamId>,
    /// The collision groups of its blows and shots.
    pub layers: InheritableVariable<InteractionGroups>,
    /// Also send script messages: each of its events to all scripts, and each hit on it to its own.
    pub send_messages: InheritableVariable<bool>,
}

/// A place that holds one item.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "7fd15d45-e9e5-4c09-9dd0-8ba6258715de")]
#[visit(optional)]
pub struct EquipPoint {
    /// What items call it.
    pub id: EquipPointId,
    /// The side of the body that it is on.
    pub side: Side,
    /// The node that the item follows.
    pub node: Handle<Node>,
    /// An item put away from here goes to its Holster. If off, it is dropped.
    pub store_on_holster: bool,
    /// For rings and armour: its item conflicts with nothing and is never stowed.
    pub worn: bool,
    /// The item that it holds at the start.
    pub starting_item: ItemSource,
}

impl Default for EquipPoint {
    fn default() -> Self {
        Self::new(EquipPointId::RIGHT_HAND, Side::Right, Handle::NONE)
    }
}

impl EquipPoint {
    /// An empty hand at this node.
    pub fn new(id: impl Into<EquipPointId>, side: Side, node: Handle<Node>) -> Self {
        Self {
            id: id.into(),
            side,
            node,
            store_on_holster: true,
            worn: false,
            starting_item: ItemSource::None,
        }
    }
}

/// A place that stores items.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "78da778d-7bf8-4dc0-9a3a-8703707a6de6")]
#[visit(optional)]
pub struct Holster {
    /// What items call it.
    pub id: HolsterId,
    /// The nodes that stored items follow, one item each.
    pub slots: Vec<Handle<Node>>,
    /// The named input that draws from it.
    pub input: InputId,
    /// With an Action ID here, its input uses the first stored item once, and puts it back.
    pub quick_use: ActionId,
    /// What happens when there is no room for an item.
    pub when_full: WhenFull,
    /// The items that it stores at the start.
    pub starting_items: Vec<ItemSource>,
}

impl Holster {
    /// An empty Holster with these Slots.
    pub fn new(id: impl Into<HolsterId>, slots: impl IntoIterator<Item = Handle<Node>>) -> Self {
        Self { id: id.into(), slots: slots.into_iter().collect(), ..Self::default() }
    }
}

/// What a Holster does when there is no room for an item.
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
#[type_uuid(id = "db81cf64-34ca-436a-9dcf-d9766957f3c9")]
pub enum WhenFull {
    /// Drops the item that it has stored longest.
    #[default]
    DropOldest,
    /// Refuses a pick-up, and drops an item that leaves the hand.
    Refuse,
}

/// Where a starting item comes from.
#[derive(
    Clone, Debug, Default, PartialEq, Reflect, Visit, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "8a8a7b68-8310-495c-810f-69b14a2353fd")]
pub enum ItemSource {
    /// There is no item.
    #[default]
    None,
    /// A prefab, spawned once.
    Prefab(Prefab),
    /// An item in the level, or one nested in the character's prefab.
    Node(Handle<Node>),
}

/// What each named input does.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Inputs {
    /// The Action IDs that inputs press. Other Actions start only from code.
    pub actions: Vec<ActionInput>,
    /// The input that picks up the focused item.
    pub pick: InputId,
    /// The input that drops a held item.
    pub drop: InputId,
    /// Inputs that the game answers itself, by their Input events.
    pub others: Vec<InputId>,
}

impl Default for Inputs {
    fn default() -> Self {
        let actions = [
            (InputId::ACTION_1, ActionId::ATTACK),
            (InputId::ACTION_1, ActionId::ATTACK_LIGHT),
            (InputId::ACTION_2, ActionId::AIM),
            (InputId::ACTION_3, ActionId::ATTACK_HEAVY),
            (InputId::ACTION_4, ActionId::PARRY),
            (InputId::RELOAD, ActionId::RELOAD),
            (InputId::INTERACT, ActionId::INTERACT),
        ];
        Self {
            actions: actions.map(|(input, action)| ActionInput { input, action }).into(),
            pick: InputId::INTERACT,
            drop: InputId::DROP,
            others: Vec::new(),
        }
    }
}

impl Inputs {
    /// Whether any input presses this Action ID.
    pub(crate) fn maps(&self, action: &ActionId) -> bool {
        self.actions.iter().any(|entry| entry.action == *action)
    }
}

/// One input and an Action ID that it presses.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6368f215-2183-480d-b146-fbc7a8095f03")]
#[visit(optional)]
pub struct ActionInput {
    /// The named input.
    pub input: InputId,
    /// The Action ID.
    pub action: ActionId,
}

/// How a character reaches for, swaps and drops items.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Handling {
    /// How far from its body it focuses items, in metres. 0 turns the interactor off.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub reach: f32,
    /// How far above its root node that body reaches, in metres.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub height: f32,
    /// Where dropped items appear. With none, they fall from where they are.
    pub drop_point: Handle<Node>,
    /// The item that it holds whenever its hands are empty, such as fists.
    pub default_item: ItemSource,
    /// Asking for an item that is already held puts it away.
    pub self_store_holster: bool,
    /// Items that a Unique item displaced come back when it leaves.
    pub restore_displaced: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            reach: 1.5,
            height: 1.8,
            drop_point: Handle::NONE,
            default_item: ItemSource::None,
            self_store_holster: true,
            restore_displaced: false,
        }
    }
}

/// When a character puts everything away.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct StowSettings {
    /// The States, Modes and Stances in which it holds nothing.
    pub no_items_in: BodyFilter,
    /// Afterwards the items reappear at once, without their Equip Mode.
    pub fast_equip_back: bool,
}

/// What a character tells a state machine of its own.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct AnimatorSettings {
    /// The state machine that gets the parameters Left Item Type, Right Item Type, Mirror, Mode and Stance.
    pub state_machine: Handle<Node>,
    /// The first type here has index 1. An empty hand or an unlisted type has 0.
    pub item_types: Vec<ItemTypeId>,
    /// Likewise for Stances. Mode is the place in Modes, from 1, of the one on the highest layer.
    pub stances: Vec<StanceId>,
}
