//! The HUD. It reads only Super Item's public state and events, so it shows any item.

mod help;
mod markers;
mod overlay;
mod widgets;

use crate::{player::Player, rider::MOUNT};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment as Across, Thickness, UiContainer, UserInterface, VerticalAlignment as Down,
        grid::{Column, GridBuilder, Row},
        screen::ScreenBuilder,
        widget::WidgetBuilder,
    },
    scene::{camera::Camera, graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;
use markers::Markers;
use overlay::Overlay;
use widgets::*;

/// Seconds for which a refusal stays on screen.
const NOTICE_TIME: f32 = 1.5;

#[derive(Debug)]
pub struct Hud {
    pick_key: String,
    mount_key: String,
    prompt: Label,
    notice: Label,
    notice_age: f32,
    health: Bar,
    vitals: Label,
    gear: Label,
    charge: Bar,
    cooldown: Bar,
    /// The ring that shows that a hit landed, and the wash that shows that one was taken.
    hit_mark: Flash,
    hurt: Flash,
    markers: Markers,
    pub overlay: Overlay,
}

impl Hud {
    /// `bindings` are the player's, for the list of controls.
    pub fn new(interfaces: &mut UiContainer, manager: &SuperItemManager, bindings: &[Binding]) -> Self {
        let mut ui = UserInterface::new(Vector2::new(1.0, 1.0));
        let ctx = &mut ui.build_ctx();
        let edge = |bottom| Thickness { left: 14.0, top: 14.0, right: 14.0, bottom };
        let middle = |top| anchored(Across::Center, Down::Center, Thickness::top(top));
        let key = |input: &InputId| {
            bindings
                .iter()
                .find(|binding| binding.input == *input)
                .map(|binding| binding.control.to_string())
                .unwrap_or_default()
        };
        let hud = Self {
            pick_key: key(&manager.inputs.pick),
            mount_key: key(&MOUNT),
            prompt: Label::new(anchored(Across::Center, Down::Bottom, edge(120.0)), 19.0, GOLD, ctx),
            notice: Label::new(anchored(Across::Center, Down::Bottom, edge(70.0)), 15.0, INK, ctx),
            notice_age: 0.0,
            health: Bar::new(
                anchored(Across::Left, Down::Bottom, edge(14.0)),
                Vector2::new(220.0, 16.0),
                GREEN,
                ctx,
            ),
            vitals: Label::new(anchored(Across::Left, Down::Bottom, edge(36.0)), 16.0, INK, ctx),
            gear: Label::new(anchored(Across::Right, Down::Bottom, edge(14.0)), 16.0, INK, ctx),
            charge: Bar::new(middle(50.0), Vector2::new(70.0, 9.0), GOLD, ctx),
            cooldown: Bar::new(middle(30.0), Vector2::new(36.0, 7.0), INK, ctx),
            hit_mark: Flash::new(middle(0.0).with_width(20.0).with_height(20.0), GOLD, 3.0, 10.0, ctx),
            hurt: Flash::new(WidgetBuilder::new(), Color::from_rgba(220, 30, 20, 130), 22.0, 0.0, ctx),
            markers: Markers::default(),
            overlay: Overlay::new(ctx),
        };
        let dot = block(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)), Color::WHITE, 0.0, ctx);
        let crosshair =
            block(middle(0.0).with_width(6.0).with_height(6.0).with_child(dot), Color::BLACK, 0.0, ctx);
        let help = help::build(bindings, manager, ctx);
        let parts = [
            hud.hurt.root,
            hud.hit_mark.root,
            hud.cooldown.root,
            crosshair,
            help,
            hud.prompt.root,
            hud.notice.root,
            hud.health.root,
            hud.vitals.root,
            hud.gear.root,
            hud.charge.root,
            hud.overlay.root,
        ];
        let layout = GridBuilder::new(WidgetBuilder::new().with_children(parts))
            .add_row(Row::stretch())
            .add_column(Column::stretch())
            .build(ctx);
        ScreenBuilder::new(WidgetBuilder::new().with_child(layout)).build(ctx);
        interfaces.add(ui);
        hud
    }

    /// Shows a notice for a moment.
    pub fn tell(&mut self, ui: &UserInterface, notice: String) {
        self.notice.show(ui, notice);
        self.notice_age = 0.0;
    }

    pub fn update(
        &mut self,
        ui: &mut UserInterface,
        graph: &Graph,
        player: Handle<Node>,
        events: &[ItemEvent],
        dt: f32,
    ) {
        let Some(character) = graph.character(player) else {
            return;
        };
        self.notice_age += dt;
        if self.notice_age > NOTICE_TIME {
            self.notice.show(ui, String::new());
        }
        for event in events {
            match event.kind {
                EventKind::Damaged { .. } if event.victim == player => self.hurt.start(),
                EventKind::Damaged { amount, .. } => {
                    self.markers.add_damage(ui, event.victim, amount);
                    if event.character == player {
                        self.hit_mark.start();
                    }
                }
                _ => {}
            }
            if let Some(notice) = explain(event, player) {
                self.tell(ui, notice);
            }
        }

        let focus = character.focus().and_then(|item| graph.item(item));
        let prompt =
            focus.map(|item| format!("[{}]  Pick up {}", self.pick_key, item.definition().identity.id));
        let can_mount =
            graph.try_get_script_of::<Player>(player).is_ok_and(|player| player.rider.can_mount());
        let prompt = prompt.or(can_mount.then(|| format!("[{}]  Mount", self.mount_key)));
        self.prompt.show(ui, prompt.unwrap_or_default());
        self.health.show(ui, character.stat(&StatId::HEALTH).map(|health| health.value / health.limit()));
        let stats = character.definition().stats.iter().filter_map(|stat| character.stat(&stat.id));
        self.vitals.show(ui, stats.filter_map(gauge).collect::<Vec<_>>().join("\n"));
        let items = || character.items().iter().filter_map(|item| graph.item(*item));
        let mut gear: Vec<_> = items().filter_map(describe).collect();
        gear.sort();
        self.gear.show(ui, gear.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n"));
        self.charge.show(ui, items().map(Item::charge).find(|level| *level > 0.0));

        self.cooldown.show(
            ui,
            character.held().filter_map(|item| Some(graph.item(item)?.cooldown())).find(|share| *share > 0.0),
        );
        self.hit_mark.update(ui, dt);
        self.hurt.update(ui, dt);

        let camera = graph
            .try_get_script_of::<Player>(player)
            .ok()
            .and_then(|player| graph.try_get_of_type::<Camera>(*player.camera).ok());
        if let Some(camera) = camera {
            self.markers.update(ui, graph, camera, dt);
        }
    }
}

fn explain(event: &ItemEvent, player: Handle<Node>) -> Option<String> {
    match &event.kind {
        EventKind::Blocked { parried } if event.victim == player => {
            Some(if *parried { "Parried!" } else { "Blocked" }.into())
        }
        _ if event.character != player => None,
        EventKind::ActionRefused { action, reason } => Some(format!("{action}: {reason}")),
        EventKind::Refused { reason } => Some(format!("Cannot do that: {reason}")),
        EventKind::Unpaid { stat } => Some(format!("Not enough {stat}")),
        _ => None,
    }
}

/// A stat with a Max is something that runs out. The others are a weapon's tuning.
fn gauge(stat: &Stat) -> Option<String> {
    (stat.max > 0.0).then(|| format!("{} {:.0} / {:.0}", stat.id, stat.value.ceil(), stat.max))
}

/// An item's line in the list of gear, after whether it is stored, which is the order.
fn describe(item: Item) -> Option<(bool, String)> {
    let (stored, place) = match item.location() {
        Location::Equipped(point) => (false, point.to_string()),
        Location::Holstered(holster, _) => (true, holster.to_string()),
        Location::Ground | Location::Hidden => return None,
    };
    let gauges: String = item.stats().iter().filter_map(gauge).map(|gauge| format!("   {gauge}")).collect();
    let set = if item.definition().sets.len() > 1 { format!(" ({})", item.set()) } else { String::new() };
    let fuse = item.fuse().map(|seconds| format!("   Fuse {seconds:.1} s")).unwrap_or_default();
    Some((stored, format!("{place}:  {}{set}{gauges}{fuse}", item.definition().identity.id)))
}
