//! A HUD. Keep it in your plugin, and call `update` from the plugin's `update`.

use fyrox::{
    core::pool::Handle,
    gui::{
        UserInterface,
        text::{Text, TextBuilder, TextMessage},
        widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;

/// Shows the player's Health, what is in hand and in reach, and why the last press did nothing.
#[derive(Debug)]
pub struct Hud {
    /// The widget.
    pub text: Handle<Text>,
    cursor: EventCursor,
    refusal: Option<String>,
}

impl Hud {
    /// Adds its widget. Make a new one after loading a scene.
    pub fn new(ui: &mut UserInterface) -> Self {
        let text = TextBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx());
        Self { text, cursor: EventCursor::default(), refusal: None }
    }

    /// Call it in every tick, since events are kept for only two.
    pub fn update(&mut self, graph: &Graph, player: Handle<Node>, ui: &UserInterface) {
        // What happens comes as events.
        for event in graph.item_events(&mut self.cursor).iter().filter(|event| event.character == player) {
            match &event.kind {
                EventKind::ActionRefused { action, reason } => {
                    self.refusal = Some(format!("{action}: {reason}"))
                }
                EventKind::ActionStarted { .. } => self.refusal = None,
                _ => {}
            }
        }

        // What lasts is read from the character and its items.
        let Some(me) = graph.character(player) else {
            return;
        };
        let mut lines = Vec::new();
        lines.extend(me.stat(&StatId::HEALTH).map(|health| format!("Health {:.0}", health.value)));
        for item in me.held().filter_map(|item| graph.item(item)) {
            let rounds = item.stat(&StatId::ROUNDS).map(|rounds| format!(" {}/{}", rounds.value, rounds.max));
            lines.push(format!("{}{}", item.definition().identity.id, rounds.unwrap_or_default()));
        }
        if let Some(item) = me.focus().and_then(|item| graph.item(item)) {
            lines.push(format!("Pick up {}", item.definition().identity.id));
        }
        lines.extend(self.refusal.clone());
        ui.send(self.text, TextMessage::Text(lines.join("\n")));
    }
}
