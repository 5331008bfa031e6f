//! A short list that needs no allocation, for whom a swing or shot has struck.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) type Few<T> = smallvec::SmallVec<[T; 4]>;

// The `serde` feature of `smallvec` would make a second build of the engine.
pub(crate) fn serialize<T: Serialize, S: Serializer>(few: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    few.serialize(serializer)
}

pub(crate) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Few<T>, D::Error> {
    Vec::deserialize(deserializer).map(Few::from)
}
