//! What the inspector must know about a type and reflection cannot tell it.

use super::{
    action::Activation,
    ik::IkGoal,
    item::*,
    manager::*,
    mode::*,
    offsets::{HandOffset, HolsterOffset, ItemOffsets},
    prefab::Prefab,
    rig::{BonePair, Limb},
    sound::Sound,
    stat::{Number, Stat},
    tree::cast,
};
use crate::{
    extend::{
        condition::{AnyCondition, Subject},
        part::Family,
        processor::AnyProcessor,
        reaction::AnyReaction,
    },
    input::{Binding, Control, Gesture},
    vocabulary::{damage::Impact, id::*},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, reflect::Reflect, type_traits::prelude::*},
    fxhash::FxHashMap,
    resource::model::Model,
    scene::{node::Node, sound::SoundBuffer},
};
use std::{any::TypeId, str::FromStr};
use strum::VariantNames;

/// The enums, lists, IDs and assets that settings hold.
///
/// Numbers, switches, text, vectors and nested structs need no entry. Nor do this crate's own
/// types, nor lists of its IDs, Processors, Conditions or Reactions. Name the rest in the
/// `field_types` hook:
///
/// ```
/// # use fyrox::core::reflect::prelude::*;
/// # use fyrox_super_item::prelude::*;
/// # use strum_macros::{AsRefStr, EnumString, VariantNames};
/// #[derive(Clone, Debug, Default, Reflect, AsRefStr, EnumString, VariantNames)]
/// enum Element { #[default] Fire, Frost { slow: f32 } }
///
/// #[derive(Clone, Debug, Default, Reflect)]
/// struct Rune { element: Element, power: Number }
///
/// // For settings with a field `runes: Vec<Rune>`.
/// fn field_types(types: &mut FieldTypes) {
///     types.choice::<Element>().list::<Rune>();
/// }
/// ```
#[derive(Default)]
pub struct FieldTypes(FxHashMap<TypeId, FieldType>);

/// How the inspector edits one type.
#[derive(Clone, Copy)]
pub enum FieldType {
    /// An enum.
    Choice {
        /// The names of its variants.
        variants: &'static [&'static str],
        /// The name of a value's variant.
        current: fn(&dyn Reflect) -> &str,
        /// A new value of the named variant.
        make: fn(&str) -> Option<Box<dyn Reflect>>,
    },
    /// A `Vec`.
    List {
        /// A new entry.
        make: fn() -> Box<dyn Reflect>,
    },
    /// An ID.
    Id {
        /// A value's name.
        name: fn(&dyn Reflect) -> &str,
        /// The ID of this name.
        make: fn(&str) -> Box<dyn Reflect>,
    },
    /// A newtype around an `Option<UntypedResource>`.
    Asset {
        /// The type of the resource's data.
        data: Uuid,
    },
}

fn name_of<T: Reflect + AsRef<str>>(value: &dyn Reflect) -> &str {
    cast::<T>(value).map_or("", T::as_ref)
}

impl FieldTypes {
    /// The types of the definitions and of every registered Processor, Condition and Reaction.
    #[doc(hidden)]
    pub fn all() -> Self {
        let mut types = Self::default();
        types.id::<ActionId>().id::<InputId>().id::<ItemId>().id::<ItemTypeId>().id::<HolsterId>();
        types.id::<EquipPointId>().id::<PointId>().id::<StateId>().id::<ModeId>().id::<AbilityId>();
        types.id::<StanceId>().id::<StatId>().id::<IkGoalId>().id::<Name>();
        types.choice::<Activation>().choice::<DualWield>().choice::<StrafeRequest>().choice::<Subject>();
        types.choice::<WhenFull>().choice::<ItemSource>().choice::<Playback>().choice::<Side>();
        types.list::<Point>().list::<Stat>().list::<HolsterAnim>().list::<IkGoal>().list::<Number>();
        types.list::<EquipPoint>().list::<Holster>().list::<ActionInput>().list::<Mode>().list::<Ability>();
        types.list::<ItemOffsets>().list::<HandOffset>().list::<HolsterOffset>().list::<Handle<Node>>();
        types.list::<f32>().list::<usize>().list::<String>().list::<Vector3<f32>>();
        types.id::<TeamId>().id::<DamageTypeId>().id::<SurfaceId>().choice::<Impact>();
        types.list::<Limb>().list::<BonePair>().list::<ClipSignal>();
        types.asset::<Prefab, Model>().asset::<Sound, SoundBuffer>();
        types.choice::<Control>().choice::<Gesture>().list::<Binding>();
        <dyn AnyProcessor>::registry().list_field_types(&mut types);
        <dyn AnyCondition>::registry().list_field_types(&mut types);
        <dyn AnyReaction>::registry().list_field_types(&mut types);
        types
    }

    /// How this value's type is edited, if it has an entry.
    #[doc(hidden)]
    pub fn of(&self, value: &dyn Reflect) -> Option<FieldType> {
        self.0.get(&value.as_any_raw().type_id()).copied()
    }

    fn add<T: 'static>(&mut self, field_type: FieldType) -> &mut Self {
        self.0.insert(TypeId::of::<T>(), field_type);
        self
    }

    /// An enum, with or without data, and lists of it. It needs strum's `AsRefStr`, `EnumString`
    /// and `VariantNames`.
    pub fn choice<T: Reflect + Clone + Default + AsRef<str> + FromStr + VariantNames>(
        &mut self,
    ) -> &mut Self {
        let make = |name: &str| Some(Box::new(name.parse::<T>().ok()?) as Box<dyn Reflect>);
        self.list::<T>().add::<T>(FieldType::Choice { variants: T::VARIANTS, current: name_of::<T>, make })
    }

    /// An `Option<T>`.
    pub fn optional<T: Reflect + Clone + Default>(&mut self) -> &mut Self {
        self.add::<Option<T>>(FieldType::Choice {
            variants: &["None", "Some"],
            current: |value| {
                if cast::<Option<T>>(value).is_some_and(Option::is_some) { "Some" } else { "None" }
            },
            make: |name| Some(Box::new((name == "Some").then(T::default))),
        })
    }

    /// A `Vec<T>`.
    pub fn list<T: Reflect + Default>(&mut self) -> &mut Self {
        self.add::<Vec<T>>(FieldType::List { make: || Box::new(T::default()) })
    }

    /// A type of ID, and lists of it. Its drop-down offers the names that are in use.
    pub fn id<T: Reflect + Default + AsRef<str> + for<'a> From<&'a str>>(&mut self) -> &mut Self {
        self.list::<T>().add::<T>(FieldType::Id { name: name_of::<T>, make: |name| Box::new(T::from(name)) })
    }

    /// A newtype like [`Prefab`] whose resource holds a `Data`, and lists of it.
    pub fn asset<T: Reflect + Default, Data: TypeUuidProvider>(&mut self) -> &mut Self {
        self.list::<T>().add::<T>(FieldType::Asset { data: Data::type_uuid() })
    }
}
