//! Named numbers, and settings that may read them.

use crate::vocabulary::id::StatId;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A named number on an item or character. It never goes below 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "5a37a336-89a4-4ebf-94be-73916ef69df7")]
#[visit(optional)]
pub struct Stat {
    /// Its name, such as Health or Rounds.
    pub id: StatId,
    /// Its value at the start.
    #[reflect(min_value = 0.0)]
    pub value: f32,
    /// Its upper limit, or 0 for none.
    #[reflect(min_value = 0.0)]
    pub max: f32,
    /// How much it regains each second.
    #[reflect(min_value = 0.0)]
    #[serde(default)]
    pub regeneration: f32,
    /// Seconds after it falls before it regenerates.
    #[reflect(min_value = 0.0, step = 0.1)]
    #[serde(default)]
    pub regeneration_delay: f32,
}

impl Stat {
    /// A stat with this starting value and upper limit (0 for none).
    pub fn new(id: impl Into<StatId>, value: f32, max: f32) -> Self {
        Self { id: id.into(), value, max, ..Self::default() }
    }

    /// The upper limit, which is `f32::MAX` if there is none.
    pub fn limit(&self) -> f32 {
        if amount(self.max) > 0.0 { self.max } else { f32::MAX }
    }

    pub(crate) fn set(&mut self, value: f32) {
        self.value = amount(value).min(self.limit());
    }
}

/// A setting as the rules read it: negative and non-finite values count as 0.
pub(crate) fn amount(setting: f32) -> f32 {
    if setting.is_finite() { setting.max(0.0) } else { 0.0 }
}

/// A Processor's number. Naming a stat lets a weapon variant change it and still inherit Actions.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "98879931-dba1-4739-a475-b64713e02a27")]
#[serde(untagged, expecting = "a number, or the name of a stat in quotes")]
pub enum Number {
    /// This value.
    Constant(f32),
    /// The value of this stat on the item, or else on its owner.
    Stat(StatId),
}

impl Default for Number {
    fn default() -> Self {
        Self::Constant(0.0)
    }
}

impl From<f32> for Number {
    fn from(value: f32) -> Self {
        Self::Constant(value)
    }
}

impl From<StatId> for Number {
    fn from(stat: StatId) -> Self {
        Self::Stat(stat)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Constant(value) => value.fmt(f),
            Self::Stat(stat) => write!(f, "[{stat}]"),
        }
    }
}
