//! A setting that names a prefab.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    resource::model::ModelResource,
};
use serde::{Deserialize, Serialize};

/// A prefab, or none. Unlike a [`ModelResource`] it can be shared between threads, as settings are.
/// RON stores its UUID, so the file may move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "a65e9f86-dae8-47ce-90bf-01c06d803f0a")]
#[serde(transparent)]
pub struct Prefab(pub Option<UntypedResource>);

impl From<ModelResource> for Prefab {
    fn from(prefab: ModelResource) -> Self {
        Self(Some(prefab.into_untyped()))
    }
}

impl Prefab {
    /// The prefab, if it has loaded.
    #[doc(hidden)]
    pub fn loaded(&self) -> Option<ModelResource> {
        self.0.as_ref().filter(|prefab| prefab.is_ok())?.try_cast()
    }

    /// Whether it is still loading.
    pub(crate) fn is_loading(&self) -> bool {
        self.0.as_ref().is_some_and(UntypedResource::is_loading)
    }
}
