//! What the HUD draws over things in the world: health bars, and the damage just dealt.

use super::widgets::{Bar, GOLD, Label, RED};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::{camera::Camera, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;

/// Metres above the feet.
const HEIGHT: f32 = 2.05;
const BAR_SIZE: Vector2<f32> = Vector2::new(64.0, 9.0);
/// Seconds for which hits add up into one number.
const DAMAGE_TIME: f32 = 0.9;

/// One victim's marker. It appears with the first damage.
#[derive(Debug)]
struct Marker {
    victim: Handle<Node>,
    bar: Bar,
    number: Label,
    damage: f32,
    age: f32,
}

#[derive(Debug, Default)]
pub struct Markers(Vec<Marker>);

impl Markers {
    pub fn add_damage(&mut self, ui: &mut UserInterface, victim: Handle<Node>, amount: f32) {
        if !self.0.iter().any(|marker| marker.victim == victim) {
            let ctx = &mut ui.build_ctx();
            let bar = Bar::new(WidgetBuilder::new(), BAR_SIZE, RED, ctx);
            self.0.push(Marker {
                victim,
                bar,
                number: Label::new(WidgetBuilder::new(), 16.0, GOLD, ctx),
                damage: 0.0,
                age: 0.0,
            });
        }
        for marker in self.0.iter_mut().filter(|marker| marker.victim == victim) {
            marker.damage = amount + if marker.age < DAMAGE_TIME { marker.damage } else { 0.0 };
            marker.age = 0.0;
        }
    }

    pub fn update(&mut self, ui: &UserInterface, graph: &Graph, camera: &Camera, dt: f32) {
        for marker in &mut self.0 {
            marker.age += dt;
            let place = graph
                .try_get_node(marker.victim)
                .ok()
                .map(|victim| victim.global_position() + Vector3::y() * HEIGHT);
            let on_screen = place.and_then(|place| camera.project(place, ui.screen_size()));
            let health = graph.character(marker.victim).and_then(|victim| victim.stat(&StatId::HEALTH));
            marker.bar.show(
                ui,
                on_screen
                    .and(health)
                    .map(|health| health.value / health.limit())
                    .filter(|share| *share < 1.0),
            );
            let fresh = on_screen.is_some() && marker.age < DAMAGE_TIME;
            marker.number.show(ui, if fresh { format!("-{:.0}", marker.damage) } else { String::new() });
            if let Some(centre) = on_screen {
                ui.send(marker.bar.root, WidgetMessage::DesiredPosition(centre - BAR_SIZE / 2.0));
                ui.send(
                    marker.number.root,
                    WidgetMessage::DesiredPosition(centre - Vector2::new(22.0, 40.0 + 20.0 * marker.age)),
                );
            }
        }
    }
}
