use crate::prelude::*;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Compares a stat with a number. If the owner lacks that stat, the item's is used.
#[derive(Clone, Debug, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct StatIs {
    /// The stat. The test fails if the subject has none of this name.
    #[reflect(tag = "required")]
    pub stat: StatId,
    /// How it must compare.
    pub comparison: Comparison,
    /// What it is compared with.
    pub value: Number,
}

/// How one number must stand to another.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
)]
pub enum Comparison {
    /// Greater or equal.
    #[default]
    AtLeast,
    /// Greater.
    Above,
    /// Less or equal.
    AtMost,
    /// Less.
    Below,
    /// Equal.
    Equal,
}

impl Comparison {
    /// What is true of numbers for which it does not hold, such as "0 < 1".
    pub(crate) fn failure(self, value: f32, bound: f32) -> String {
        let sign = match self {
            Self::AtLeast => "<",
            Self::Above => "<=",
            Self::AtMost => ">",
            Self::Below => ">=",
            Self::Equal => "!=",
        };
        format!("{} {sign} {bound}", (value * 100.0).round() / 100.0)
    }

    /// Whether `value` stands so to `bound`.
    pub(crate) fn holds(self, value: f32, bound: f32) -> bool {
        match self {
            Self::AtLeast => value >= bound,
            Self::Above => value > bound,
            Self::AtMost => value <= bound,
            Self::Below => value < bound,
            Self::Equal => value == bound,
        }
    }

    /// Its sign, such as `>=`.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::AtLeast => ">=",
            Self::Above => ">",
            Self::AtMost => "<=",
            Self::Below => "<",
            Self::Equal => "=",
        }
    }
}

impl Default for StatIs {
    fn default() -> Self {
        Self::new(StatId::ROUNDS, Comparison::AtLeast, 1.0)
    }
}

impl StatIs {
    /// The stat must stand so to the value.
    pub fn new(stat: impl Into<StatId>, comparison: Comparison, value: impl Into<Number>) -> Self {
        Self { stat: stat.into(), comparison, value: value.into() }
    }
}

impl Condition for StatIs {
    const KIND: Kind = Kind {
        name: "Stat Is",
        category: "Resources",
        description: "Compares a stat, such as Rounds or Health, with a number.",
    };

    fn summary(&self) -> String {
        format!("{} {} {}", self.stat, self.comparison.sign(), self.value)
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<Comparison>();
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        let Some(stat) = view.stat(view.stat_subject(subject, &self.stat), &self.stat) else {
            return Some(format!("there is no stat {}", self.stat));
        };
        Some(format!("{} {}", self.stat, self.comparison.failure(stat.value, view.number(&self.value)?)))
    }

    fn is_steady(&self) -> bool {
        true
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        let stat = view.stat(view.stat_subject(subject, &self.stat), &self.stat);
        stat.zip(view.number(&self.value))
            .is_some_and(|(stat, bound)| self.comparison.holds(stat.value, bound))
    }
}
