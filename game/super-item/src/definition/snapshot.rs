//! A script's settings as plain values. The engine's inheritable variables cannot be shared
//! between threads, so play uses these.

use super::{
    item::*, manager::*, mode::Mode, offsets::OffsetsResource, rig::Rig, set::ActionSet, stat::Stat,
    stored::Stored,
};
use crate::{extend::processor::ProcessorEntry, vocabulary::id::*};
use fyrox::{
    core::pool::Handle,
    scene::{collider::InteractionGroups, node::Node},
};

macro_rules! snapshot {
    ($name:ident of $script:ident { $($field:ident: $type:ty),* $(,)? }) => {
        #[doc = concat!("The settings of a [`", stringify!($script), "`], as they were when it entered play.")]
        #[derive(Clone, Debug, Default, PartialEq)]
        #[non_exhaustive]
        pub struct $name {$(
            #[doc = concat!("See [`", stringify!($script), "::", stringify!($field), "`].")]
            pub $field: $type,
        )*}

        impl From<&$script> for $name {
            fn from($script { $($field),* }: &$script) -> Self {
                Self { $($field: $field.clone_inner()),* }
            }
        }
    };
}

snapshot!(ItemDefinition of SuperItem {
    identity: Identity,
    pick: PickSettings,
    holster: HolsterSettings,
    equip: EquipSettings,
    points: Vec<Point>,
    stats: Vec<Stat>,
    sets: Stored<Vec<ActionSet>>,
    while_equipped: Stored<Vec<ProcessorEntry>>,
    reactions: Stored<ItemReactions>,
});

snapshot!(CharacterDefinition of SuperItemManager {
    equip_points: Vec<EquipPoint>,
    holsters: Vec<Holster>,
    offsets: Option<OffsetsResource>,
    inputs: Inputs,
    handling: Handling,
    stow: StowSettings,
    modes: Vec<Mode>,
    rig: Rig, animator: AnimatorSettings,
    stats: Vec<Stat>,
    team: TeamId, layers: InteractionGroups,
    send_messages: bool,
});

impl ItemDefinition {
    /// The node of the Point with this name.
    #[doc(hidden)]
    pub fn point(&self, id: &PointId) -> Option<Handle<Node>> {
        self.points.iter().find(|point| point.id == *id).map(|point| point.node)
    }

    /// Whether the two items may be held together.
    pub(crate) fn is_compatible_with(&self, other: &Self) -> bool {
        let accepts = |one: &Self, other: &Self| {
            !one.equip.unique && one.equip.can_be_equipped_with.contains(&other.identity.item_type)
        };
        accepts(self, other) && accepts(other, self)
    }
}

impl CharacterDefinition {
    /// The place of the Equip Point with this ID.
    #[doc(hidden)]
    pub fn equip_point(&self, id: &EquipPointId) -> Option<usize> {
        self.equip_points.iter().position(|point| !id.is_none() && point.id == *id)
    }

    /// The place of the Holster with this ID.
    #[doc(hidden)]
    pub fn holster(&self, id: &HolsterId) -> Option<usize> {
        self.holsters.iter().position(|holster| !id.is_none() && holster.id == *id)
    }
}
