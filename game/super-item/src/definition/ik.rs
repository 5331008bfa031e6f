//! What a set or Action asks of its holder's limbs.

use crate::{
    extend::condition::ConditionEntry,
    vocabulary::id::{IkGoalId, PointId},
};
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// A set's IK applies while it is current, and an Action's is added while it plays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Ik {
    /// The limbs that reach for Points of the item.
    pub goals: Vec<IkGoal>,
    /// How the body turns to aim the item.
    pub profile: IkProfile,
    /// The hands that let go of the reins, besides the one that holds the item.
    pub free_hands: FreeHands,
}

impl Ik {
    /// Whether it is as a new one is.
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// How many things it asks for: its goals, its profile if that aims, and its Free Hands.
    #[doc(hidden)]
    pub fn count(&self) -> usize {
        let switches = [self.profile.weight > 0.0, self.free_hands.left, self.free_hands.right];
        self.goals.len() + switches.into_iter().filter(|on| *on).count()
    }
}

/// One limb that reaches for one Point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct IkGoal {
    /// The limb. Each character maps this ID to its own bones.
    pub limb: IkGoalId,
    /// The Point that it reaches for.
    #[reflect(tag = "required")]
    pub point: PointId,
    /// How far it follows the Point and not the animation, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub weight: f32,
    /// Also turn the hand to match the Point.
    pub match_rotation: bool,
    /// Seconds that it takes to blend in and out.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub blend: f32,
    /// It lets go unless these pass.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub only_if: Vec<ConditionEntry>,
}

impl Default for IkGoal {
    fn default() -> Self {
        Self {
            limb: IkGoalId::new("Left Hand"),
            point: PointId::default(),
            weight: 1.0,
            match_rotation: true,
            blend: 0.15,
            only_if: Vec::new(),
        }
    }
}

/// How the spine turns so that a Point faces the crosshair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct IkProfile {
    /// How much of the turn is made, from 0 to 1. An Action's 0 keeps its set's profile.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub weight: f32,
    /// The Point whose +Z axis is aimed. Leave empty for the item's own node.
    pub aim_point: PointId,
    /// The most that the spine turns, in degrees.
    #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
    pub max_angle: f32,
    /// Seconds that it takes to blend in and out.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub blend: f32,
}

impl Default for IkProfile {
    fn default() -> Self {
        Self { weight: 0.0, aim_point: PointId::default(), max_angle: 75.0, blend: 0.15 }
    }
}

/// The hands that let go of the reins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct FreeHands {
    /// Take the left hand off the reins.
    pub left: bool,
    /// Take the right hand off the reins.
    pub right: bool,
}
