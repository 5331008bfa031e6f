//! Authored data that scenes keep as versioned RON.

use crate::vocabulary::text::{TextError, Version, from_text, to_text};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{fmt::Debug, ops::Deref, sync::Arc};

/// A value that every instance of a prefab shares, and that scenes store as RON.
///
/// `Reflect` cannot enter it, because the engine copies any `Arc` that it can enter. Text that
/// cannot be read gives the default value, and is saved back unchanged.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(hide_all, bounds = "T: Clone + Debug + 'static")]
pub struct Stored<T> {
    value: Arc<T>,
    unreadable: Option<Arc<(String, TextError)>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: Version,
    value: T,
}

impl<T> Stored<T> {
    /// Why the stored text could not be read, if it could not.
    #[doc(hidden)]
    pub fn error(&self) -> Option<&TextError> {
        self.unreadable.as_deref().map(|(_, error)| error)
    }

    pub(crate) fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.value, &other.value)
    }
}

impl<T: Clone> Stored<T> {
    /// The value, to change it. Other instances keep the old one.
    pub fn edit(&mut self) -> &mut T {
        self.unreadable = None;
        Arc::make_mut(&mut self.value)
    }
}

impl<T> From<T> for Stored<T> {
    fn from(value: T) -> Self {
        Self { value: Arc::new(value), unreadable: None }
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Default + Serialize + DeserializeOwned> Visit for Stored<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            let mut text = String::new();
            text.visit(name, visitor)?;
            *self = match from_text::<Envelope<T>>(&text) {
                Ok(envelope) => envelope.value.into(),
                Err(error) => Self { value: Arc::default(), unreadable: Some(Arc::new((text, error))) },
            };
            return Ok(());
        }
        let mut text = match &self.unreadable {
            Some(kept) => kept.0.clone(),
            None => to_text(&Envelope { version: Version, value: &*self.value }, 0)
                .map_err(|error| VisitError::User(error.to_string()))?,
        };
        text.visit(name, visitor)
    }
}
