//! Lists that match States, Modes or Stances.

use crate::vocabulary::id::{ModeId, StanceId, StateId};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// Matches the listed IDs, or all but those. An empty list matches nothing either way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit)]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct Filter<Id: Clone + Debug + Default + Reflect + Visit + 'static> {
    /// Match everything that is not listed.
    pub exclude: bool,
    /// The IDs.
    pub ids: Vec<Id>,
}

impl<Id: Clone + Debug + Default + Reflect + Visit + PartialEq> Filter<Id> {
    /// Matches these IDs.
    #[doc(hidden)]
    pub fn including(ids: impl IntoIterator<Item = impl Into<Id>>) -> Self {
        Self { exclude: false, ids: ids.into_iter().map(Into::into).collect() }
    }

    /// Matches all but these IDs.
    #[doc(hidden)]
    pub fn excluding(ids: impl IntoIterator<Item = impl Into<Id>>) -> Self {
        Self { exclude: true, ..Self::including(ids) }
    }

    /// Whether the ID matches.
    #[doc(hidden)]
    pub fn matches(&self, id: &Id) -> bool {
        !self.ids.is_empty() && self.ids.contains(id) != self.exclude
    }
}

/// One [`Filter`] each for States, Modes and Stances.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, Visit)]
#[serde(default, deny_unknown_fields)]
#[visit(optional)]
pub struct BodyFilter {
    /// The States that match.
    pub states: Filter<StateId>,
    /// The Modes that match.
    pub modes: Filter<ModeId>,
    /// The Stances that match.
    pub stances: Filter<StanceId>,
}
