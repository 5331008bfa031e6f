//! Reactions: responses to events.

use super::{
    condition::{ConditionEntry, Subject},
    context::Context,
    part::{Erased, Family, Kind, Part, Registration, Registry, Settings, erase, on},
};
use crate::{check::Check, definition::field_types::FieldTypes, gizmo::Gizmo, vocabulary::text::parse};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::node::Node,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A response to an event. Add one with a struct, this trait and [`register_reaction`].
pub trait Reaction: Settings {
    /// Its name and description.
    const KIND: Kind;

    /// What it does, in a few words.
    fn summary(&self) -> String;

    /// Acts on `subject`, the node that the designer chose.
    fn react(&self, subject: Handle<Node>, ctx: &mut Context);

    /// Reports mistakes in its settings that [`Check`] does not find by itself.
    fn check(&self, _check: &mut Check) {}

    /// Draws its shape in the editor.
    fn gizmo(&self, _gizmo: &mut Gizmo) {}

    /// Names the enums, lists, IDs and assets of its own that its settings hold. See [`FieldTypes`].
    fn field_types(_types: &mut FieldTypes) {}
}

/// Makes a type of Reaction known to loading and to the editor. Call it before scenes load.
pub fn register_reaction<T: Reaction>() {
    <dyn AnyReaction>::registry().add::<T>(Registration {
        kind: T::KIND,
        read: |text| Ok(Arc::new(ErasedReaction(parse::<T>(text)?))),
        new: || Arc::new(ErasedReaction(T::default())),
        field_types: T::field_types,
    });
}

/// Any [`Reaction`].
pub trait AnyReaction: Erased {
    #[doc(hidden)]
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyReaction>;
    #[doc(hidden)]
    fn react(&self, subject: Handle<Node>, ctx: &mut Context);
}

erase!(ErasedReaction, Reaction);

impl<T: Reaction> AnyReaction for ErasedReaction<T> {
    fn edited(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<dyn AnyReaction> {
        let mut settings = self.0.clone();
        change(&mut settings);
        Arc::new(Self(settings))
    }

    fn react(&self, subject: Handle<Node>, ctx: &mut Context) {
        self.0.react(subject, ctx);
    }
}

impl Family for dyn AnyReaction {
    const NOUN: &'static str = "Reaction";

    fn registry() -> &'static Registry<Self> {
        static REGISTRY: Registry<dyn AnyReaction> = Registry::new();
        &REGISTRY
    }

    fn with_change(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<Self> {
        self.edited(change)
    }
}

/// A Reaction in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct ReactionEntry {
    /// Untick to skip it.
    #[serde(default = "on")]
    pub enabled: bool,
    /// Whom it acts on. It is skipped if there is no such node.
    #[serde(default)]
    pub subject: Subject,
    /// It is skipped unless these pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only_if: Vec<ConditionEntry>,
    /// The response.
    pub reaction: Part<dyn AnyReaction>,
}

impl<T: Reaction> From<T> for ReactionEntry {
    fn from(reaction: T) -> Self {
        Part::known(Arc::new(ErasedReaction(reaction)) as Arc<dyn AnyReaction>).into()
    }
}

impl From<Part<dyn AnyReaction>> for ReactionEntry {
    fn from(reaction: Part<dyn AnyReaction>) -> Self {
        Self { enabled: true, subject: Subject::Default, only_if: Vec::new(), reaction }
    }
}

impl ReactionEntry {
    /// The Reaction, acting on the item's owner.
    pub fn new(reaction: impl Reaction) -> Self {
        reaction.into()
    }

    /// Acts on this subject instead.
    pub fn on(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// Adds an Only If Condition.
    pub fn only_if(mut self, condition: impl Into<ConditionEntry>) -> Self {
        self.only_if.push(condition.into());
        self
    }
}
