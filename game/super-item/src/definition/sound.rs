//! A setting that names a sound.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{reflect::prelude::*, type_traits::prelude::*},
    scene::sound::SoundBufferResource,
};
use serde::{Deserialize, Serialize};

/// A sound file, or none. RON stores its UUID, so the file may move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4ceea904-0967-4e88-9239-0e107225a4bf")]
#[serde(transparent)]
pub struct Sound(pub Option<UntypedResource>);

impl From<SoundBufferResource> for Sound {
    fn from(sound: SoundBufferResource) -> Self {
        Self(Some(sound.into_untyped()))
    }
}
