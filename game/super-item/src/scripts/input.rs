//! Keyboard and mouse bindings.

use super::item_graph::ItemGraph;
use crate::vocabulary::{command::Command, id::InputId, time::Time};
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    event::{Event, MouseButton, WindowEvent},
    gui::{key::KeyBinding, message::KeyCode},
    keyboard::PhysicalKey,
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
    utils::translate_key_to_ui,
};
use std::fmt;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The script that turns keys and mouse buttons into a character's named inputs. Put it on the
/// player, beside the Manager.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0462bff5-ac17-445f-bce2-46b194c1f263")]
#[visit(optional)]
pub struct ItemInput {
    /// The named input of each key and button. The Manager says what each input does.
    pub bindings: InheritableVariable<Vec<Binding>>,
    #[reflect(hidden)]
    #[visit(skip)]
    down: Vec<Down>,
    /// The engine's time at the next update, unless the scene is paused meanwhile.
    #[reflect(hidden)]
    #[visit(skip)]
    expected_time: Option<f32>,
}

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

/// A key or button that is down.
#[derive(Clone, Debug)]
struct Down {
    control: Control,
    held_for: Time,
    /// The bindings that it answers to, and whether each one's input is down.
    bindings: Vec<(Binding, bool)>,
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

impl Default for ItemInput {
    fn default() -> Self {
        Self::new([
            Binding::new(InputId::ACTION_1, Control::LeftMouse),
            Binding::new(InputId::ACTION_2, Control::RightMouse),
            Binding::new(InputId::ACTION_3, Control::MiddleMouse),
            Binding::new(InputId::ACTION_4, KeyCode::KeyQ),
            Binding::new(InputId::RELOAD, KeyCode::KeyR),
            Binding::new(InputId::INTERACT, KeyCode::KeyE),
            Binding::new(InputId::DROP, KeyCode::KeyG),
        ])
    }
}

impl ItemInput {
    /// A script with exactly these bindings.
    pub fn new(bindings: impl Into<Vec<Binding>>) -> Self {
        Self { bindings: bindings.into().into(), down: Vec::new(), expected_time: None }
    }

    /// The commands that a window event stands for. The script sends them by itself.
    #[doc(hidden)]
    pub fn commands_for(&mut self, event: &WindowEvent) -> Vec<Command> {
        let (control, state) = match event {
            WindowEvent::Focused(false) => return vec![self.release_all()],
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                match event.physical_key {
                    PhysicalKey::Code(key) => (translate_key_to_ui(key).into(), event.state),
                    PhysicalKey::Unidentified(_) => return Vec::new(),
                }
            }
            WindowEvent::MouseInput { state, button, .. } => match button {
                MouseButton::Left => (Control::LeftMouse, *state),
                MouseButton::Right => (Control::RightMouse, *state),
                MouseButton::Middle => (Control::MiddleMouse, *state),
                MouseButton::Back => (Control::BackMouse, *state),
                MouseButton::Forward => (Control::ForwardMouse, *state),
                MouseButton::Other(_) => return Vec::new(),
            },
            _ => return Vec::new(),
        };
        self.commands_for_control(&control, state.is_pressed())
    }

    /// The commands for a key or button that goes down or up. An input with several bindings is
    /// down while any of them is.
    #[doc(hidden)]
    pub fn commands_for_control(&mut self, control: &Control, pressed: bool) -> Vec<Command> {
        let place = self.down.iter().position(|down| down.control == *control);
        match (place, pressed) {
            (None, true) => {
                let is_down = |other: &Control| self.down.iter().any(|down| down.control == *other);
                let possible = || {
                    self.bindings
                        .iter()
                        .filter(|binding| binding.control == *control && binding.with.iter().all(is_down))
                };
                let fullest = possible().map(|binding| binding.with.len()).max();
                let bindings = possible()
                    .filter(|binding| Some(binding.with.len()) == fullest)
                    .map(|binding| (binding.clone(), false))
                    .collect();
                self.down.push(Down { control: control.clone(), held_for: Time::ZERO, bindings });
                self.commands_for_time(0.0)
            }
            (Some(place), false) => {
                let Down { held_for, bindings, .. } = self.down.remove(place);
                let mut commands = Vec::new();
                for (Binding { input, gesture, .. }, was_down) in bindings {
                    let taps =
                        matches!(gesture, Gesture::Tap(seconds) if held_for < Time::from_seconds(seconds));
                    if (taps || was_down) && !self.is_down(&input) {
                        commands.extend(taps.then(|| Command::InputDown(input.clone())));
                        commands.push(Command::InputUp(input));
                    }
                }
                commands
            }
            _ => Vec::new(),
        }
    }

    /// The commands for this many seconds going by, in which a Hold may come due.
    #[doc(hidden)]
    pub fn commands_for_time(&mut self, dt: f32) -> Vec<Command> {
        let mut commands = Vec::new();
        for place in 0..self.down.len() {
            let held_for = self.down[place].held_for + Time::from_tick(dt);
            self.down[place].held_for = held_for;
            for index in 0..self.down[place].bindings.len() {
                let (Binding { input, gesture, .. }, _) = &self.down[place].bindings[index];
                let is_due = match gesture {
                    Gesture::Press => true,
                    Gesture::Tap(_) => false,
                    Gesture::Hold(seconds) => held_for >= Time::from_seconds(*seconds),
                };
                commands.extend((is_due && !self.is_down(input)).then(|| Command::InputDown(input.clone())));
                self.down[place].bindings[index].1 = is_due;
            }
        }
        commands
    }

    fn is_down(&self, input: &InputId) -> bool {
        self.down
            .iter()
            .flat_map(|down| &down.bindings)
            .any(|(binding, is_down)| *is_down && binding.input == *input)
    }

    fn release_all(&mut self) -> Command {
        self.down.clear();
        Command::ReleaseAll
    }
}

impl ScriptTrait for ItemInput {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // A saved game may hold inputs that nobody is pressing now.
        if ctx.scene.graph.item_time().is_none() {
            ctx.scene.graph.command(ctx.handle, self.release_all());
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: &mut ScriptContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            for command in self.commands_for(event) {
                ctx.scene.graph.command(ctx.handle, command);
            }
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // A paused scene gets no window events, so it may have missed a release.
        let expected = self.expected_time.replace(ctx.elapsed_time + ctx.dt);
        if expected.is_some_and(|expected| ctx.elapsed_time > expected) {
            ctx.scene.graph.command(ctx.handle, self.release_all());
        }
        for command in self.commands_for_time(ctx.dt) {
            ctx.scene.graph.command(ctx.handle, command);
        }
        Ok(())
    }
}
