//! Conditions: yes-or-no tests.

use super::{
    context::View,
    part::{Erased, Family, Kind, Part, Registration, Registry, Settings, erase, on},
};
use crate::{check::Check, definition::field_types::FieldTypes, gizmo::Gizmo, vocabulary::text::parse};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A yes-or-no test. Add one with a struct, this trait and [`register_condition`].
pub trait Condition: Settings {
    /// Its name and description.
    const KIND: Kind;

    /// What must be true, in a few words. A refusal quotes it.
    fn summary(&self) -> String;

    /// Whether it holds for `subject`, the node that the designer chose to test.
    fn test(&self, subject: Handle<Node>, view: &View) -> bool;

    /// Whether its answer follows only from the stats, State, Stance, Modes and items of the character
    /// that it tests. It is then tested again when those change, and not in every frame.
    fn is_steady(&self) -> bool {
        false
    }

    /// Why it fails now, with the present values, such as "Rounds 0 < 1". Only traces ask.
    fn explain(&self, _subject: Handle<Node>, _view: &View) -> Option<String> {
        None
    }

    /// Reports mistakes in its settings that [`Check`] does not find by itself.
    fn check(&self, _check: &mut Check) {}

    /// Draws its shape in the editor.
    fn gizmo(&self, _gizmo: &mut Gizmo) {}

    /// Names the enums, lists, IDs and assets of its own that its settings hold. See [`FieldTypes`].
    fn field_types(_types: &mut FieldTypes) {}
}

/// Makes a type of Condition known to loading and to the editor. Call it before scenes load.
pub fn register_condition<T: Condition>() {
    <dyn AnyCondition>::registry().add::<T>(Registration {
        kind: T::KIND,
        read: |text| Ok(Arc::new(ErasedCondition(parse::<T>(text)?))),
        new: || Arc::new(ErasedCondition(T::default())),
        field_types: T::field_types,
    });
}

/// Any [`Condition`].
pub trait AnyCondition: Erased {
    #[doc(hidden)]
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyCondition>;
    #[doc(hidden)]
    fn test(&self, subject: Handle<Node>, view: &View) -> bool;
    #[doc(hidden)]
    fn is_steady(&self) -> bool;
    #[doc(hidden)]
    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String>;
}

erase!(ErasedCondition, Condition);

impl<T: Condition> AnyCondition for ErasedCondition<T> {
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyCondition> {
        let mut settings = self.0.clone();
        change(&mut settings);
        Arc::new(Self(settings))
    }

    fn test(&self, subject: Handle<Node>, view: &View) -> bool {
        self.0.test(subject, view)
    }

    fn is_steady(&self) -> bool {
        self.0.is_steady()
    }

    fn explain(&self, subject: Handle<Node>, view: &View) -> Option<String> {
        self.0.explain(subject, view)
    }
}

impl Family for dyn AnyCondition {
    const NOUN: &'static str = "Condition";

    fn registry() -> &'static Registry<Self> {
        static REGISTRY: Registry<dyn AnyCondition> = Registry::new();
        &REGISTRY
    }

    fn with_change(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<Self> {
        self.edited(change)
    }
}

/// Whom a Condition tests or a Reaction acts on.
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
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "693d3b36-f51a-4a60-9c13-35b02a8872f2")]
pub enum Subject {
    /// The Target in Conditions On Target, and the owner everywhere else.
    #[default]
    Default,
    /// The item.
    Item,
    /// The character that has the item.
    Owner,
    /// That character's Target.
    Target,
    /// What was just hit, in a list that answers a hit. After a block or parry, the attacker.
    Victim,
}

/// A Condition in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct ConditionEntry {
    /// Untick to skip it.
    #[serde(default = "on")]
    pub enabled: bool,
    /// Pass when the test fails.
    #[serde(default)]
    pub invert: bool,
    /// Whom it tests. It fails if there is no such node.
    #[serde(default)]
    pub subject: Subject,
    /// The test.
    pub condition: Part<dyn AnyCondition>,
}

impl<T: Condition> From<T> for ConditionEntry {
    fn from(condition: T) -> Self {
        Part::known(Arc::new(ErasedCondition(condition)) as Arc<dyn AnyCondition>).into()
    }
}

impl From<Part<dyn AnyCondition>> for ConditionEntry {
    fn from(condition: Part<dyn AnyCondition>) -> Self {
        Self { enabled: true, invert: false, subject: Subject::Default, condition }
    }
}

impl ConditionEntry {
    /// The Condition, tested on its list's usual subject.
    pub fn new(condition: impl Condition) -> Self {
        condition.into()
    }

    /// Tests this subject instead.
    pub fn on(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// Passes when the test fails.
    pub fn inverted(self) -> Self {
        Self { invert: true, ..self }
    }

    /// What must be true, in a few words.
    pub fn summary(&self) -> Arc<str> {
        let summary = self.condition.summary();
        if self.invert { format!("not {summary}").into() } else { summary.clone() }
    }

    /// Why it fails now, with values if the Condition has any to give.
    pub fn explain(&self, usual: Handle<Node>, view: &View) -> String {
        let subject = view.subject(self.subject, usual);
        let condition = self.condition.get().filter(|_| !self.invert && subject.is_some());
        let explained = condition.and_then(|condition| condition.explain(subject, view));
        explained.unwrap_or_else(|| format!("it needs {}", self.summary()))
    }

    /// See [`Condition::is_steady`]. A test of any other character is not.
    pub fn is_steady(&self) -> bool {
        !self.enabled
            || (self.subject != Subject::Target && self.condition.get().is_none_or(AnyCondition::is_steady))
    }

    /// Whether it passes, with `usual` standing for the default subject.
    pub fn passes(&self, usual: Handle<Node>, view: &View) -> bool {
        let subject = view.subject(self.subject, usual);
        let test = |condition: &dyn AnyCondition| condition.test(subject, view) != self.invert;
        !self.enabled || (subject.is_some() && self.condition.get().is_some_and(test))
    }
}
