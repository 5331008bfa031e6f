//! A Processor's memory, kept without knowing its type.

use crate::vocabulary::text::{parse, to_text};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, ser::Error};
use std::{any::Any, fmt::Debug};

/// What a Processor remembers during one activation: any type with these derives.
pub trait ProcessorState: Clone + Debug + Default + Serialize + DeserializeOwned + Send + 'static {}

impl<T: Clone + Debug + Default + Serialize + DeserializeOwned + Send + 'static> ProcessorState for T {}

trait AnyState: Any + Debug + Send {
    fn reset(&mut self);
    fn duplicate(&self) -> Box<dyn AnyState>;
    fn save(&self) -> Result<String, ron::Error>;
}

impl<T: ProcessorState> AnyState for T {
    fn reset(&mut self) {
        *self = T::default();
    }

    fn duplicate(&self) -> Box<dyn AnyState> {
        Box::new(self.clone())
    }

    fn save(&self) -> Result<String, ron::Error> {
        to_text(self, 0)
    }
}

/// One Processor's state. It is allocated on first use and reused for every later activation.
#[derive(Debug, Default)]
pub struct StateCell {
    live: Option<Box<dyn AnyState>>,
    /// What a load found. Only the Processor knows the type, so it stays text until then.
    saved: Option<Box<str>>,
}

impl StateCell {
    pub(crate) fn get<T: ProcessorState>(&mut self) -> &mut T {
        if !self.live.as_deref().is_some_and(|state| (state as &dyn Any).is::<T>()) {
            let saved = self.saved.take().and_then(|text| parse::<T>(&text).ok());
            self.live = Some(Box::new(saved.unwrap_or_default()));
        }
        let state = self.live.as_deref_mut().and_then(|state| (state as &mut dyn Any).downcast_mut());
        state.expect("the cell was just given this type")
    }

    pub(crate) fn read<T: ProcessorState, R>(&self, work: impl FnOnce(&T) -> R) -> R {
        match self.live.as_deref().and_then(|state| (state as &dyn Any).downcast_ref()) {
            Some(state) => work(state),
            None => work(self.clone().get()),
        }
    }

    pub(crate) fn reset(&mut self) {
        self.saved = None;
        if let Some(state) = self.live.as_deref_mut() {
            state.reset();
        }
    }
}

impl Clone for StateCell {
    fn clone(&self) -> Self {
        Self { live: self.live.as_deref().map(AnyState::duplicate), saved: self.saved.clone() }
    }
}

impl Serialize for StateCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let live = self.live.as_deref().map(AnyState::save).transpose().map_err(S::Error::custom)?;
        live.as_deref().or(self.saved.as_deref()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for StateCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { live: None, saved: Deserialize::deserialize(deserializer)? })
    }
}
