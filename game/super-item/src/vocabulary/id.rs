//! IDs: names with a precomputed hash, one type per family.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::SmolStr;
use std::{fmt, hash::Hash};

/// FNV-1a over the name, blind to ASCII case and to spaces around it.
const fn fingerprint(name: &str) -> u64 {
    let bytes = name.as_bytes().trim_ascii();
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut index = 0;
    while index < bytes.len() {
        hash = (hash ^ bytes[index].to_ascii_lowercase() as u64).wrapping_mul(0x0100_0000_01b3);
        index += 1;
    }
    hash
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident = $uuid:tt) => {
        $(#[$doc])*
        ///
        /// IDs compare equal whatever their ASCII letter case. The empty ID means "none".
        #[derive(Clone, Reflect, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        #[reflect(hide_all)]
        pub struct $name {
            hash: u64,
            name: SmolStr,
        }

        impl $name {
            /// The ID with this name, for constants. Other strings convert with `into`.
            pub const fn new(name: &'static str) -> Self {
                Self { hash: fingerprint(name), name: SmolStr::new_static(name) }
            }

            /// The name as it was typed.
            pub fn as_str(&self) -> &str {
                &self.name
            }

            /// Whether this is the empty ID.
            pub fn is_none(&self) -> bool {
                self.hash == const { fingerprint("") }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new("")
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self { hash: fingerprint(name), name: name.into() }
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.name
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.hash == other.hash
            }
        }

        impl Eq for $name {}

        impl Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.hash.hash(state);
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.name)
            }
        }

        /// Quoted and escaped, as messages show it.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Debug::fmt(self.as_str(), f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.name)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(SmolStr::deserialize(deserializer)?.as_str().into())
            }
        }

        impl Visit for $name {
            fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                let mut text = self.name.to_string();
                text.visit(name, visitor)?;
                *self = text.as_str().into();
                Ok(())
            }
        }
    };
}

id!(/** What an Action is for, which connects it to an input. */ ActionId = "05b7a1b0-b8c8-4293-b6ee-2155ab01e0d3");
id!(/** A named input that keys, buttons and replays press. */ InputId = "5c40eeeb-b8c1-4bd0-90c3-448750171392");
id!(/** One kind of item, such as "Longsword". */ ItemId = "6a549c85-70ca-4f1d-a439-5ccc396c99f8");
id!(/** A family of items, such as "Blade". */ ItemTypeId = "c6bc635a-8337-4281-b0ce-ce0edee4d2e5");
id!(/** A Holster on a character. */ HolsterId = "1e043f03-feea-49bf-92bc-4aa4020ebc19");
id!(/** An Equip Point on a character. */ EquipPointId = "aacfda59-5423-4914-a84a-ef30bb222063");
id!(/** A Point: the name that an item gives to one of its nodes. */ PointId = "5e6c4fbe-ae31-4b34-80ab-bb4162d1cca1");
id!(/** A character's one movement activity. */ StateId = "fd83ed14-7676-4cef-ba08-d6a7647bb02b");
id!(/** An animation layered over the State. */ ModeId = "a6b84083-27d8-41d9-b0b4-ff7eb2b5eae5");
id!(/** A variant of a Mode. */ AbilityId = "c32c8175-43bc-487f-b5dc-66b7d6d8a063");
id!(/** A posture. */ StanceId = "4d2ad2f3-c7c5-4a33-ae93-e0897db8451d");
id!(/** A named number on an item or character. */ StatId = "f2418c49-9bac-4ef2-8596-dbf034ea1523");
id!(/** A limb that IK moves, such as "Left Hand". */ IkGoalId = "0f6f1c0e-6a0b-4c53-9d0e-3d8f5b7a41c2");
id!(/** The name of an Action Set, an Action, a Processor or a signal. */ Name = "b3019db2-4f4d-4c8e-ad5e-086873572846");

id!(/** A side in a fight. Members of one team cannot hit each other. */ TeamId = "7c04c193-109d-40d5-85b6-b45650b51730");
id!(/** A type of damage, such as "Slash". */ DamageTypeId = "6cd62bcc-ebe8-4b26-aaab-eb34bd903f68");
id!(/** What something is made of, such as "Stone". */ SurfaceId = "336c7d37-d3ca-40c7-b697-2c6cec2887f4");

impl ActionId {
    /// The ordinary use of a weapon.
    pub const ATTACK: Self = Self::new("Attack");
    /// A quick blow.
    pub const ATTACK_LIGHT: Self = Self::new("Attack Light");
    /// A slow, strong blow.
    pub const ATTACK_HEAVY: Self = Self::new("Attack Heavy");
    /// Taking aim.
    pub const AIM: Self = Self::new("Aim");
    /// Guarding.
    pub const PARRY: Self = Self::new("Parry");
    /// Refilling a weapon.
    pub const RELOAD: Self = Self::new("Reload");
    /// Using an item on the world.
    pub const INTERACT: Self = Self::new("Interact");
    /// Every built-in Action ID.
    #[doc(hidden)]
    pub const BUILT_IN: [Self; 7] = [
        Self::ATTACK,
        Self::ATTACK_LIGHT,
        Self::ATTACK_HEAVY,
        Self::AIM,
        Self::PARRY,
        Self::RELOAD,
        Self::INTERACT,
    ];
}

impl InputId {
    /// Attack and Attack Light by default.
    pub const ACTION_1: Self = Self::new("Action1");
    /// Aim by default.
    pub const ACTION_2: Self = Self::new("Action2");
    /// Attack Heavy by default.
    pub const ACTION_3: Self = Self::new("Action3");
    /// Parry by default.
    pub const ACTION_4: Self = Self::new("Action4");
    /// Reload by default.
    pub const RELOAD: Self = Self::new("Reload");
    /// By default, picks up the focused item, or else presses the Interact Action.
    pub const INTERACT: Self = Self::new("Interact");
    /// Drops a held item by default.
    pub const DROP: Self = Self::new("Drop");
}

impl EquipPointId {
    /// Where a new item is held.
    pub const RIGHT_HAND: Self = Self::new("Right Hand");
    /// The usual off hand.
    pub const LEFT_HAND: Self = Self::new("Left Hand");
}

impl IkGoalId {
    /// Whether this limb ends in that Equip Point, which it does if they have one name.
    pub(crate) fn ends_in(&self, point: &EquipPointId) -> bool {
        self.hash == point.hash
    }
}

impl PointId {
    /// The Point that lines up with a hand or Slot when the Offsets have no entry.
    pub const GRIP: Self = Self::new("Grip");
}

impl StateId {
    /// The State that a character starts in.
    pub const IDLE: Self = Self::new("Idle");
    /// A character in this State is dead.
    pub const DEATH: Self = Self::new("Death");
}

impl StanceId {
    /// The Stance that a character starts in.
    pub const DEFAULT: Self = Self::new("Default");
}

impl StatId {
    /// The stat that damage lowers. A character dies when it reaches 0.
    pub const HEALTH: Self = Self::new("Health");
    /// The usual name of a weapon's loaded ammunition.
    pub const ROUNDS: Self = Self::new("Rounds");
    /// How many there are in a stack. Items with this stat and one Item ID merge when picked up.
    pub const COUNT: Self = Self::new("Count");
    /// Multiplies all the damage that a character deals, if it has this stat.
    pub const DAMAGE_SCALE: Self = Self::new("Damage Scale");
}
