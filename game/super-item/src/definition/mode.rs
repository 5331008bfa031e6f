//! Modes: animations that play over a character's locomotion.

use crate::vocabulary::id::{AbilityId, ModeId, Name};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// An animation layered over the State, with one or more variants.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "0c632b0e-8c4c-42c1-92c9-e1e2c34debf9")]
#[visit(optional)]
pub struct Mode {
    /// What items call it.
    pub id: ModeId,
    /// One Mode plays on each layer. Higher layers are blended over lower ones.
    pub layer: u32,
    /// On its layer, it replaces a Mode of equal or lower priority.
    pub priority: i32,
    /// The share of its speed that the character should keep while this plays, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub movement: f32,
    /// The share of its turning speed that the character should keep, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub turning: f32,
    /// Its variants. The first plays when none is named.
    pub abilities: Vec<Ability>,
}

impl Default for Mode {
    fn default() -> Self {
        Self {
            id: ModeId::default(),
            layer: 0,
            priority: 0,
            movement: 1.0,
            turning: 1.0,
            abilities: Vec::new(),
        }
    }
}

impl Mode {
    /// A Mode on layer 0 with these Abilities.
    pub fn new(id: impl Into<ModeId>, abilities: impl IntoIterator<Item = Ability>) -> Self {
        Self { id: id.into(), abilities: abilities.into_iter().collect(), ..Self::default() }
    }

    /// The place of the Ability with this ID (any, if it is empty), preferring one for this side.
    pub(crate) fn ability(&self, id: &AbilityId, side: Side) -> Option<usize> {
        let named = || {
            let all = self.abilities.iter().enumerate();
            all.filter(|(_, ability)| id.is_none() || ability.id == *id)
        };
        let for_side = |side| named().find(|(_, ability)| ability.side == side);
        let found = for_side(side).or_else(|| for_side(Side::Neither)).or_else(|| named().next());
        found.map(|(index, _)| index)
    }
}

/// A variant of a Mode.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "bec4462e-185d-419a-a974-94a9d5962610")]
#[visit(optional)]
pub struct Ability {
    /// What items call it. A draw or store Ability is named for its Holster.
    pub id: AbilityId,
    /// The hand that it is made for. It is mirrored for the other, unless that has one of the same ID.
    pub side: Side,
    /// The name of a clip in one of the character's animation players. Keep that clip disabled.
    #[reflect(tag = "clip")]
    pub clip: String,
    /// When it ends.
    pub playback: Playback,
    /// Seconds that one pass of the clip takes. 0 keeps the clip's own length.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub duration: f32,
    /// Seconds that it takes to blend in, and to blend out after it ends.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub blend: f32,
    /// Multiplies its speed.
    #[reflect(min_value = 0.01, step = 0.1)]
    pub speed: f32,
    /// It moves only these bones and those below them. With none, it moves the whole body.
    pub mask: Vec<Handle<Node>>,
    /// Keep the Rig's root bone in place, and publish its travel for the game's controller.
    pub root_motion: bool,
    /// Signals besides those in the clip itself. An imported clip has none.
    pub signals: Vec<ClipSignal>,
}

impl Default for Ability {
    fn default() -> Self {
        Self {
            id: AbilityId::default(),
            side: Side::Neither,
            clip: String::new(),
            playback: Playback::Once,
            duration: 0.0,
            blend: 0.1,
            speed: 1.0,
            mask: Vec::new(),
            root_motion: false,
            signals: Vec::new(),
        }
    }
}

impl Ability {
    /// An Ability that plays this clip once.
    pub fn new(id: impl Into<AbilityId>, clip: impl Into<String>) -> Self {
        Self { id: id.into(), clip: clip.into(), ..Self::default() }
    }
}

/// A named moment in a clip.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "72d63697-4154-40b1-876a-2316d25d1714")]
#[visit(optional)]
pub struct ClipSignal {
    /// An Action's Name, a name that a Damager or Combo waits for, or Land to end a pick, draw or store.
    pub name: Name,
    /// Seconds from the start of the clip, at its own speed.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub time: f32,
}

impl ClipSignal {
    /// The signal at which a pick, draw or store moves its item, in place of the item's Duration.
    pub const LAND: Name = Name::new("Land");
}

/// When an Ability ends.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "32ac0793-b43c-43e2-987f-d507ef4436c0")]
pub enum Playback {
    /// After one pass.
    #[default]
    Once,
    /// It loops until it is requested again.
    Toggle,
    /// It loops until it is stopped.
    Forever,
}

/// A side of the body.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "e33f4b0f-8df5-4f4d-b2da-7224bc052c6c")]
pub enum Side {
    /// No side in particular.
    #[default]
    Neither,
    /// The character's left.
    Left,
    /// The character's right.
    Right,
}
