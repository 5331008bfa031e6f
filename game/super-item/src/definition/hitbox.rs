//! The settings of something that can be hit.

use crate::vocabulary::id::SurfaceId;
use fyrox::core::{
    reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
};
use fyrox::script::ScriptTrait;

/// The script that says what a collider is made of and how much a hit on it counts. On any other
/// node, it speaks for the colliders below.
///
/// A collider with a Hitbox can be hit even as a sensor. If a character has such colliders, its
/// others are not hit, so that the capsule that it walks with does not hide its head.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c0456865-06fe-46b5-893a-c8b90781d25d")]
#[visit(optional)]
pub struct Hitbox {
    /// Multiplies the damage of blows and shots, but not of blasts.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub multiplier: InheritableVariable<f32>,
    /// Its surface type, by which Surface Hit chooses an effect and a sound.
    pub surface: InheritableVariable<SurfaceId>,
}

impl Default for Hitbox {
    fn default() -> Self {
        Self::new(1.0, SurfaceId::default())
    }
}

impl Hitbox {
    /// A Hitbox with this damage multiplier and surface type.
    #[doc(hidden)]
    pub fn new(multiplier: f32, surface: impl Into<SurfaceId>) -> Self {
        Self { multiplier: multiplier.into(), surface: surface.into().into() }
    }
}

impl ScriptTrait for Hitbox {}
