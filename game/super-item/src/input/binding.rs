//! Which key or button presses which named input, and how.

use crate::vocabulary::id::InputId;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{key::KeyBinding, message::KeyCode},
};
use std::fmt;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A key or button, and the named input that it presses.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "647c6c0b-dc87-4a60-aabd-547c8119a16f")]
#[visit(optional)]
pub struct Binding {
    /// The named input, such as Action1, or a Holster's.
    pub input: InputId,
    /// The key or button.
    pub control: Control,
    /// How it must be pressed. A Tap and a Hold can share one button.
    pub gesture: Gesture,
    /// Keys and buttons that must already be down. Such a chord silences the plain bindings of its key.
    pub with: Vec<Control>,
}

/// How a key or button must be pressed.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "81aff94b-d939-416c-98a2-40feddac78b1")]
pub enum Gesture {
    /// The input is down for as long as the key is.
    #[default]
    Press,
    /// The input is pressed and let go when the key comes up within this many seconds.
    #[strum(default_with = "usual_tap")]
    Tap(f32),
    /// The input goes down once the key has been down for this many seconds.
    #[strum(default_with = "usual_tap")]
    Hold(f32),
}

/// The seconds that a Tap or Hold has when it is chosen in the inspector.
fn usual_tap() -> f32 {
    0.25
}

impl Binding {
    /// Binds a key or button to a named input.
    pub fn new(input: impl Into<InputId>, control: impl Into<Control>) -> Self {
        Self { input: input.into(), control: control.into(), ..Self::default() }
    }

    /// The same binding with this gesture.
    pub fn on(self, gesture: Gesture) -> Self {
        Self { gesture, ..self }
    }

    /// The same binding as a chord with this key or button.
    pub fn with(mut self, control: impl Into<Control>) -> Self {
        self.with.push(control.into());
        self
    }
}

/// A key or mouse button.
#[derive(
    Clone, Debug, Default, PartialEq, Reflect, Visit, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "80ccfdb7-3882-42b2-9d2a-6301a2410137")]
pub enum Control {
    /// The left mouse button.
    #[default]
    LeftMouse,
    /// The right mouse button.
    RightMouse,
    /// The middle mouse button.
    MiddleMouse,
    /// The mouse's back button.
    BackMouse,
    /// The mouse's forward button.
    ForwardMouse,
    /// A key, by its place on the keyboard.
    Key(KeyBinding),
}

impl From<KeyCode> for Control {
    fn from(key: KeyCode) -> Self {
        Self::Key(KeyBinding::Some(key))
    }
}

/// As a HUD would show it.
impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(KeyBinding::Some(key)) => {
                f.write_str(key.as_ref().trim_start_matches("Key").trim_start_matches("Digit"))
            }
            Self::Key(KeyBinding::NotSet) => f.write_str("no key"),
            button => write!(f, "{} mouse", button.as_ref().trim_end_matches("Mouse")),
        }
    }
}

/// As a HUD would show it, such as "Hold R" or "ShiftLeft + Left mouse".
impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Gesture::Hold(_) = self.gesture {
            f.write_str("Hold ")?;
        }
        self.with.iter().try_for_each(|control| write!(f, "{control} + "))?;
        self.control.fmt(f)
    }
}
