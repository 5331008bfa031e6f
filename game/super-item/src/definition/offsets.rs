//! The Offsets asset: how one character holds and stores each item.

use super::item::Identity;
use crate::vocabulary::{
    id::{EquipPointId, HolsterId, ItemId, ItemTypeId},
    text::{Version, from_text, to_text},
};
use fyrox::{
    asset::{
        Resource, ResourceData,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        state::LoadError,
    },
    core::{
        algebra::{Isometry3, UnitQuaternion, Vector3},
        log::Log,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
};
use serde::{Deserialize, Serialize};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A loaded `.offsets` file.
pub type OffsetsResource = Resource<Offsets>;

/// The pose of each item in each of a character's hands and Holsters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "3a88a661-1697-47fb-acf6-cbadf9beddde")]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct Offsets {
    /// The version of the file format.
    #[reflect(hidden)]
    #[visit(skip)]
    pub version: Version,
    /// One entry for each item or item type.
    pub items: Vec<ItemOffsets>,
}

/// The poses of one item, or of every item of one type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "f9d1b206-08bf-43b7-a464-f3fdafe1d50f")]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct ItemOffsets {
    /// The item that this entry is for.
    #[serde(skip_serializing_if = "ItemId::is_none")]
    pub item: ItemId,
    /// The item type that it is for, where an item has no pose of its own.
    #[serde(skip_serializing_if = "ItemTypeId::is_none")]
    pub item_type: ItemTypeId,
    /// Its pose in each Equip Point.
    pub hands: Vec<HandOffset>,
    /// Its pose in each Holster.
    pub holsters: Vec<HolsterOffset>,
}

/// An item's pose in one Equip Point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "70d93dd8-cbb1-4fe4-8fba-9b17a9b10c2e")]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct HandOffset {
    /// The Equip Point.
    pub point: EquipPointId,
    /// The pose.
    pub offset: Offset,
}

/// An item's pose in one Holster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "452011ab-1ef6-4bc9-9764-15e51b71f7e8")]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct HolsterOffset {
    /// The Holster.
    pub holster: HolsterId,
    /// The pose.
    pub offset: Offset,
    /// The Slots that it prefers, best first, counted from 0.
    pub slots: Vec<usize>,
}

/// An item's pose in the axes of the node that it follows, whatever that node's scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit)]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct Offset {
    /// The position, in metres.
    pub position: Vector3<f32>,
    /// The rotation about X, then Y, then Z, in degrees.
    pub rotation: Vector3<f32>,
}

impl From<Offset> for Isometry3<f32> {
    fn from(offset: Offset) -> Self {
        let finite = |value: f32| if value.is_finite() { value } else { 0.0 };
        let angles = offset.rotation.map(finite).map(f32::to_radians);
        let rotation = UnitQuaternion::from_euler_angles(angles.x, angles.y, angles.z);
        Self::from_parts(offset.position.map(finite).into(), rotation)
    }
}

impl Offsets {
    /// The item's pose in this Equip Point.
    #[doc(hidden)]
    pub fn in_hand(&self, item: &Identity, point: &EquipPointId) -> Option<&HandOffset> {
        self.entries_for(item).flat_map(|entry| &entry.hands).find(|hand| hand.point == *point)
    }

    /// The item's pose in this Holster.
    #[doc(hidden)]
    pub fn in_holster(&self, item: &Identity, holster: &HolsterId) -> Option<&HolsterOffset> {
        self.entries_for(item).flat_map(|entry| &entry.holsters).find(|entry| entry.holster == *holster)
    }

    /// The entries for the item's ID, then those for its type.
    fn entries_for<'a>(&'a self, item: &Identity) -> impl Iterator<Item = &'a ItemOffsets> {
        let by_id = self.items.iter().filter(|entry| !entry.item.is_none() && entry.item == item.id);
        let by_type =
            self.items.iter().filter(|entry| !entry.item_type.is_none() && entry.item_type == item.item_type);
        by_id.chain(by_type)
    }
}

impl ResourceData for Offsets {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(std::fs::write(path, to_text(self, 4)? + "\n")?)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub(crate) struct OffsetsLoader;

impl ResourceLoader for OffsetsLoader {
    fn extensions(&self) -> &[&str] {
        &["offsets"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Offsets as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let text =
                std::str::from_utf8(&bytes).map_err(|error| format!("{error}; save the file as UTF-8"));
            let offsets = text.and_then(|text| from_text::<Offsets>(text).map_err(|error| error.to_string()));
            // The engine logs a failed load as mere information, which hides a slip made while tuning.
            offsets.map(LoaderPayload::new).map_err(|error| {
                Log::err(format!("Super Item: {}: {error}.", path.display()));
                LoadError::new(error)
            })
        })
    }
}
