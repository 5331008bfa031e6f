//! A hand or Slot, and its entry in the Offsets.

use fyrox::{
    core::{
        algebra::{Isometry3, Vector3},
        pool::Handle,
    },
    scene::node::Node,
};
use fyrox_super_item::prelude::*;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Hand(EquipPointId),
    /// All of a Holster's Slots share one pose.
    Slot(HolsterId, usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hand(id) => id.fmt(f),
            Self::Slot(id, slot) => write!(f, "{id}, Slot {slot}"),
        }
    }
}

/// The pose to a tenth of a millimetre and a hundredth of a degree, so that files stay readable.
pub fn offset_of(pose: Isometry3<f32>) -> Offset {
    let round = |vector: Vector3<f32>, parts: f32| vector.map(|value| (value * parts).round() / parts + 0.0);
    let (x, y, z) = pose.rotation.euler_angles();
    Offset {
        position: round(pose.translation.vector, 1e4),
        rotation: round(Vector3::new(x, y, z).map(f32::to_degrees), 1e2),
    }
}

impl Place {
    pub fn all(manager: &SuperItemManager) -> Vec<Self> {
        let hands = manager.equip_points.iter().map(|point| Self::Hand(point.id.clone()));
        let slots = manager
            .holsters
            .iter()
            .flat_map(|it| (0..it.slots.len()).map(|slot| Self::Slot(it.id.clone(), slot)));
        hands.chain(slots).collect()
    }

    /// The hand that the item is made for, or else the first place.
    pub fn usual(manager: &SuperItemManager, item: &SuperItem) -> Option<Self> {
        let (places, own) = (Self::all(manager), Self::Hand(item.equip.point.clone()));
        if places.contains(&own) { Some(own) } else { places.into_iter().next() }
    }

    /// The side of a hand, or `None` for a Slot.
    pub fn side(&self, manager: &SuperItemManager) -> Option<Side> {
        let Self::Hand(id) = self else { return None };
        Some(manager.equip_points.iter().find(|point| point.id == *id)?.side)
    }

    pub fn node(&self, manager: &SuperItemManager) -> Option<Handle<Node>> {
        match self {
            Self::Hand(id) => Some(manager.equip_points.iter().find(|point| point.id == *id)?.node),
            Self::Slot(id, slot) => {
                manager.holsters.iter().find(|it| it.id == *id)?.slots.get(*slot).copied()
            }
        }
    }

    pub fn offset(&self, offsets: &Offsets, item: &Identity) -> Option<Offset> {
        match self {
            Self::Hand(id) => offsets.in_hand(item, id).map(|entry| entry.offset),
            Self::Slot(id, _) => offsets.in_holster(item, id).map(|entry| entry.offset),
        }
    }

    /// Sets or removes the pose in the item's own entry, or in its type's if it has no ID.
    pub fn store(&self, items: &mut Vec<ItemOffsets>, item: &Identity, offset: Option<Offset>) {
        let item_type = if item.id.is_none() { item.item_type.clone() } else { ItemTypeId::default() };
        let is_own =
            |it: &ItemOffsets| it.item == item.id && (!item.id.is_none() || it.item_type == item_type);
        let index = items.iter().position(is_own).unwrap_or(items.len());
        if index == items.len() {
            items.push(ItemOffsets { item: item.id.clone(), item_type, ..ItemOffsets::default() });
        }
        let ItemOffsets { hands, holsters, .. } = &mut items[index];
        match (self, offset) {
            (Self::Hand(id), None) => hands.retain(|it| it.point != *id),
            (Self::Slot(id, _), None) => holsters.retain(|it| it.holster != *id),
            (Self::Hand(id), Some(offset)) => match hands.iter_mut().find(|it| it.point == *id) {
                Some(entry) => entry.offset = offset,
                None => hands.push(HandOffset { point: id.clone(), offset }),
            },
            (Self::Slot(id, _), Some(offset)) => match holsters.iter_mut().find(|it| it.holster == *id) {
                Some(entry) => entry.offset = offset,
                None => holsters.push(HolsterOffset { holster: id.clone(), offset, slots: Vec::new() }),
            },
        }
        if hands.is_empty() && holsters.is_empty() {
            items.remove(index);
        }
    }
}
