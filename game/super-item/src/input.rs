//! Turning keys and mouse buttons into commands.

mod binding;

pub use binding::{Binding, Control, Gesture};

use crate::vocabulary::{command::Command, id::InputId, time::Time};
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    event::{MouseButton, WindowEvent},
    gui::message::KeyCode,
    keyboard::PhysicalKey,
    utils::translate_key_to_ui,
};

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
    pub(crate) expected_time: Option<f32>,
}

/// A key or button that is down.
#[derive(Clone, Debug)]
struct Down {
    control: Control,
    held_for: Time,
    /// The bindings that it answers to, and whether each one's input is down.
    bindings: Vec<(Binding, bool)>,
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
            WindowEvent::Focused(false) => return self.release_all(),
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

    /// Lets go of everything. A game that follows Input events hears each input go up afterwards.
    pub(crate) fn release_all(&mut self) -> Vec<Command> {
        let mut commands = vec![Command::ReleaseAll];
        let bindings = self.down.drain(..).flat_map(|down| down.bindings);
        for up in bindings.filter_map(|(binding, is_down)| is_down.then_some(Command::InputUp(binding.input)))
        {
            if !commands.contains(&up) {
                commands.push(up);
            }
        }
        commands
    }
}
