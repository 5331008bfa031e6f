//! Reactions: responses to events.

use super::{
    condition::{ConditionEntry, Subject},
    context::Context,
    part::{Erased, Family, Kind, Part, Registry, Settings, erase, on},
};
use crate::vocabulary::text::parse;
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
}

/// Makes a type of Reaction known to loading and to the editor. Call it before scenes load.
pub fn register_reaction<T: Reaction>() {
    <dyn AnyReaction>::registry().add::<T>(T::KIND, |text| Ok(Arc::new(ErasedReaction(parse::<T>(text)?))));
}

/// Any [`Reaction`].
pub trait AnyReaction: Erased {
    #[doc(hidden)]
    fn react(&self, subject: Handle<Node>, ctx: &mut Context);
}

erase!(ErasedReaction, Reaction);

impl<T: Reaction> AnyReaction for ErasedReaction<T> {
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
    #[reflect(hidden)]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only_if: Vec<ConditionEntry>,
    /// The response.
    #[reflect(hidden)]
    pub reaction: Part<dyn AnyReaction>,
}

impl<T: Reaction> From<T> for ReactionEntry {
    fn from(reaction: T) -> Self {
        Self {
            enabled: true,
            subject: Subject::Default,
            only_if: Vec::new(),
            reaction: Part::known(Arc::new(ErasedReaction(reaction)) as Arc<dyn AnyReaction>),
        }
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
