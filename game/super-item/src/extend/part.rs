//! What Processors, Conditions and Reactions share: a stable name, a registry and a stored form.

use crate::{
    check::Check,
    definition::field_types::FieldTypes,
    gizmo::Gizmo,
    vocabulary::text::{TextError, to_text},
};
use fyrox::core::{log::Log, parking_lot::RwLock, reflect::prelude::*};
use ron::value::RawValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, ser::Error};
use std::{any::type_name, fmt, sync::Arc};

/// The settings of a Processor, Condition or Reaction: any struct with these derives.
///
/// Give it `#[serde(default, deny_unknown_fields)]`, so that old files load when it gains a
/// field, and a field from a newer file is never dropped.
///
/// Each field that `Reflect` shows gets a row in the inspector, with its doc comment as the tooltip.
/// A nested list of parts is a plain `Vec<ProcessorEntry>`, `Vec<ConditionEntry>` or
/// `Vec<ReactionEntry>` field, at any depth. Do not hide it from `Reflect`, and it is edited, checked
/// and drawn like any other.
pub trait Settings: Reflect + Clone + Default + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Reflect + Clone + Default + Serialize + DeserializeOwned + Send + Sync> Settings for T {}

/// How a type of Processor, Condition or Reaction is named and described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The name that files store and designers see. It must never change.
    pub name: &'static str,
    /// The group that it is listed under.
    pub category: &'static str,
    /// What it does, in one sentence.
    pub description: &'static str,
}

/// A Processor, Condition or Reaction whose type is not known at compile time.
pub trait Erased: fmt::Debug + Send + Sync + 'static {
    fn kind(&self) -> Kind;
    fn summary(&self) -> String;
    fn settings(&self) -> &dyn Reflect;
    fn to_text(&self) -> Result<String, ron::Error>;
    fn check(&self, check: &mut Check);
    fn gizmo(&self, gizmo: &mut Gizmo);
}

/// Implements [`Erased`] for the wrapper `$wrapper<T>` of every `T: $family`.
macro_rules! erase {
    ($wrapper:ident, $family:ident) => {
        #[derive(Debug)]
        struct $wrapper<T>(T);

        impl<T: $family> $crate::extend::part::Erased for $wrapper<T> {
            fn kind(&self) -> Kind {
                T::KIND
            }

            fn summary(&self) -> String {
                self.0.summary()
            }

            fn settings(&self) -> &dyn Reflect {
                &self.0
            }

            fn to_text(&self) -> Result<String, ron::Error> {
                $crate::vocabulary::text::to_text(&self.0, 0)
            }

            fn check(&self, check: &mut Check) {
                self.0.check(check);
            }

            fn gizmo(&self, gizmo: &mut Gizmo) {
                self.0.gizmo(gizmo);
            }
        }
    };
}
pub(crate) use erase;

/// One of the three families, as its trait object.
pub trait Family: Erased {
    const NOUN: &'static str;
    fn registry() -> &'static Registry<Self>;
    fn with_change(&self, change: &mut dyn FnMut(&mut dyn Reflect)) -> Arc<Self>;
}

/// The known types of one family. It is a static because the engine gives a loading script no
/// way to reach anything of ours.
pub struct Registry<F: ?Sized>(RwLock<Vec<(&'static str, Registration<F>)>>);

pub struct Registration<F: ?Sized> {
    pub kind: Kind,
    pub read: fn(&str) -> Result<Arc<F>, TextError>,
    pub new: fn() -> Arc<F>,
    pub field_types: fn(&mut FieldTypes),
}

impl<F: Family + ?Sized> Registry<F> {
    pub const fn new() -> Self {
        Self(RwLock::new(Vec::new()))
    }

    pub fn add<T>(&self, registration: Registration<F>) {
        let (rust_type, kind) = (type_name::<T>(), registration.kind);
        let mut known = self.0.write();
        match known.iter().find(|(_, other)| other.kind.name == kind.name) {
            None => known.push((rust_type, registration)),
            Some((other, _)) if *other == rust_type => {}
            Some((other, _)) => Log::err(format!(
                "Super Item: {rust_type} cannot be the {} {:?}, because {other} already is. Give it another name.",
                F::NOUN,
                kind.name
            )),
        }
    }

    pub fn list_field_types(&self, types: &mut FieldTypes) {
        self.0.read().iter().for_each(|(_, known)| (known.field_types)(types));
    }

    fn read(&self, name: &str, settings: &str) -> Result<Arc<F>, String> {
        // The lock is let go first, since settings may hold Parts of their own.
        let known =
            self.0.read().iter().find(|(_, known)| known.kind.name == name).map(|(_, known)| known.read);
        let noun = F::NOUN;
        let read = known.ok_or_else(|| {
            format!("the {noun} type {name:?} is unknown. Register it, or add the crate that has it")
        })?;
        read(settings).map_err(|error| {
            format!("the settings of the {noun} {name:?} cannot be read ({error}). Correct them, or update the crate that has it")
        })
    }
}

/// A Processor, Condition or Reaction with its settings.
///
/// One that cannot be read, as when its crate is absent, is a placeholder: it does nothing and
/// is saved back unchanged.
#[derive(Reflect)]
#[reflect(hide_all, bounds = "F: 'static")]
pub struct Part<F: ?Sized> {
    content: Result<Arc<F>, Arc<Placeholder>>,
    summary: Arc<str>,
}

struct Placeholder {
    stored: StoredPart,
    problem: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPart {
    kind: String,
    settings: Box<RawValue>,
}

impl<F: Family + ?Sized> Part<F> {
    pub(crate) fn known(part: Arc<F>) -> Self {
        Self { summary: part.summary().into(), content: Ok(part) }
    }

    /// One of each registered type, with its default settings.
    #[doc(hidden)]
    pub fn catalogue() -> Vec<(Kind, Self)> {
        let known: Vec<_> = F::registry().0.read().iter().map(|(_, known)| (known.kind, known.new)).collect();
        known.into_iter().map(|(kind, new)| (kind, Self::known(new()))).collect()
    }

    /// Changes its settings, unless it is a placeholder. Its copies keep the old ones.
    pub(crate) fn edit(&mut self, change: &mut dyn FnMut(&mut dyn Reflect)) {
        if let Some(part) = self.get() {
            *self = Self::known(part.with_change(change));
        }
    }

    pub(crate) fn get(&self) -> Option<&F> {
        self.content.as_deref().ok()
    }

    /// The name of its type.
    pub fn name(&self) -> &str {
        match &self.content {
            Ok(part) => part.kind().name,
            Err(placeholder) => &placeholder.stored.kind,
        }
    }

    /// What it does with its present settings, in one line.
    pub fn summary(&self) -> &Arc<str> {
        &self.summary
    }

    /// Its settings, or else why it is a placeholder and what to do about that.
    #[doc(hidden)]
    pub fn settings(&self) -> Result<&dyn Reflect, &str> {
        self.content.as_deref().map(Erased::settings).map_err(|placeholder| placeholder.problem.as_str())
    }
}

/// A [`Part`] of any of the three families.
pub trait AnyPart {
    /// See [`Part::name`].
    fn name(&self) -> &str;
    /// How its type is described, unless it is a placeholder.
    fn kind(&self) -> Option<Kind>;
    /// See [`Part::settings`].
    fn settings(&self) -> Result<&dyn Reflect, &str>;
    /// Calls its `check` hook.
    fn check(&self, check: &mut Check);
    /// Calls its `gizmo` hook.
    fn gizmo(&self, gizmo: &mut Gizmo);
}

impl<F: Family + ?Sized> AnyPart for Part<F> {
    fn name(&self) -> &str {
        self.name()
    }

    fn kind(&self) -> Option<Kind> {
        self.get().map(Erased::kind)
    }

    fn settings(&self) -> Result<&dyn Reflect, &str> {
        self.settings()
    }

    fn check(&self, check: &mut Check) {
        self.get().inspect(|part| part.check(check));
    }

    fn gizmo(&self, gizmo: &mut Gizmo) {
        self.get().inspect(|part| part.gizmo(gizmo));
    }
}

impl<F: ?Sized> Clone for Part<F> {
    fn clone(&self) -> Self {
        Self { content: self.content.clone(), summary: self.summary.clone() }
    }
}

impl<F: ?Sized> fmt::Debug for Part<F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

impl<F: Family + ?Sized> PartialEq for Part<F> {
    fn eq(&self, other: &Self) -> bool {
        matches!((&self.content, &other.content), (Ok(a), Ok(b)) if Arc::ptr_eq(a, b))
            || to_text(self, 0) == to_text(other, 0)
    }
}

impl<F: Family + ?Sized> Serialize for Part<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.content {
            Ok(part) => {
                let text = part.to_text().map_err(S::Error::custom)?;
                let settings = RawValue::from_boxed_ron(text.into()).map_err(S::Error::custom)?;
                StoredPart { kind: part.kind().name.into(), settings }.serialize(serializer)
            }
            Err(placeholder) => placeholder.stored.serialize(serializer),
        }
    }
}

impl<'de, F: Family + ?Sized> Deserialize<'de> for Part<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = StoredPart::deserialize(deserializer)?;
        // A raw value takes in the space before it, which would grow with every save.
        stored.settings = stored.settings.trim_boxed();
        Ok(match F::registry().read(&stored.kind, stored.settings.get_ron()) {
            Ok(part) => Self::known(part),
            Err(problem) => Self {
                summary: format!("unreadable {}", stored.kind).into(),
                content: Err(Arc::new(Placeholder { stored, problem })),
            },
        })
    }
}

/// The serde default of an `enabled` switch.
pub(crate) fn on() -> bool {
    true
}
