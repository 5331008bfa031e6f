//! Walking and looking by keyboard and mouse. Item inputs have their own script.

use crate::{player::Player, replay::Input};
use fyrox::{
    core::algebra::Vector2,
    engine::GraphicsContext,
    event::{DeviceEvent, Event, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
    window::CursorGrabMode,
};

const DEGREES_PER_COUNT: f32 = 0.12;
/// How fast the arrow keys turn the camera, in degrees a second.
const KEY_TURN_SPEED: f32 = 120.0;

/// What a function key asks for.
#[derive(Clone, Copy, Debug)]
pub enum Hotkey {
    Overlay,
    Save,
    Load,
}

#[derive(Debug, Default)]
pub struct Controls {
    keys: Vec<KeyCode>,
    focused: bool,
    /// Degrees left and up since the last tick.
    turn: Vector2<f32>,
    way: (f32, f32),
}

impl Controls {
    pub fn on_os_event(&mut self, event: &Event<()>, ctx: &PluginContext) -> Option<Hotkey> {
        match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. } if self.focused => {
                self.turn -= Vector2::new(delta.0 as f32, delta.1 as f32) * DEGREES_PER_COUNT;
            }
            Event::WindowEvent { event: WindowEvent::Focused(focused), .. } => {
                self.focused = *focused;
                self.keys.clear();
                grab_mouse(ctx, *focused);
            }
            Event::WindowEvent { event: WindowEvent::KeyboardInput { event, .. }, .. } => {
                if let PhysicalKey::Code(key) = event.physical_key {
                    self.keys.retain(|other| *other != key);
                    self.keys.extend(event.state.is_pressed().then_some(key));
                    match key {
                        _ if !event.state.is_pressed() || event.repeat => {}
                        KeyCode::Escape => ctx.loop_controller.exit(),
                        KeyCode::F3 => return Some(Hotkey::Overlay),
                        KeyCode::F5 => return Some(Hotkey::Save),
                        KeyCode::F9 => return Some(Hotkey::Load),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        None
    }

    /// A loaded player stands still, so the keys that are down count as new.
    pub fn forget_way(&mut self) {
        self.way = (0.0, 0.0);
    }

    /// What has changed since the last tick.
    pub fn take_inputs(&mut self, player: &Player, dt: f32) -> Vec<Input> {
        let axis = |plus, minus| f32::from(self.keys.contains(&plus)) - f32::from(self.keys.contains(&minus));
        let way = (axis(KeyCode::KeyD, KeyCode::KeyA), axis(KeyCode::KeyW, KeyCode::KeyS));
        let by_keys = Vector2::new(
            axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
            axis(KeyCode::ArrowUp, KeyCode::ArrowDown),
        );
        let turn = std::mem::take(&mut self.turn) + by_keys * KEY_TURN_SPEED * dt;

        let mut inputs = Vec::new();
        if turn != Vector2::zeros() {
            let look = (player.look() + turn).map(|degrees| (degrees * 100.0).round() / 100.0);
            inputs.push(Input::Look { yaw: look.x, pitch: look.y });
        }
        if std::mem::replace(&mut self.way, way) != way {
            inputs.push(Input::Move { right: way.0, forward: way.1 });
        }
        inputs
    }
}

fn grab_mouse(ctx: &PluginContext, grab: bool) {
    if let GraphicsContext::Initialized(graphics) = &ctx.graphics_context {
        // Each platform offers only one of the two ways to grab.
        let modes = if grab {
            &[CursorGrabMode::Confined, CursorGrabMode::Locked][..]
        } else {
            &[CursorGrabMode::None]
        };
        let changed = modes.iter().any(|mode| graphics.window.set_cursor_grab(*mode).is_ok());
        graphics.window.set_cursor_visible(!(grab && changed));
    }
}
