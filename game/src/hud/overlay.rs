//! The debug overlay: the player's items as they stand, and what lately became of its presses.

use super::widgets::{GOLD, INK, Label, anchored};
use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        stack_panel::StackPanelBuilder, widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::prelude::*;

const REFUSAL: Color = Color::opaque(255, 160, 145);

#[derive(Debug)]
pub struct Overlay {
    pub root: Handle<UiNode>,
    /// The status, the refusals and the other events.
    parts: [Label; 3],
}

/// The latest few entries of the wanted kinds, oldest first.
fn latest(graph: &Graph, player: Handle<Node>, count: usize, wanted: fn(TraceKind) -> bool) -> String {
    let entries = graph.item_trace(player).rev().filter(|entry| wanted(entry.kind)).take(count);
    let mut lines: Vec<_> = entries.map(|entry| format!("{:.2}  {entry}", entry.time.seconds())).collect();
    lines.reverse();
    lines.join("\n")
}

impl Overlay {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let place = |margin| anchored(HorizontalAlignment::Right, VerticalAlignment::Top, margin);
        let parts =
            [GOLD, REFUSAL, INK].map(|color| Label::new(place(Thickness::bottom(4.0)), 13.0, color, ctx));
        let column: WidgetBuilder =
            place(Thickness::uniform(14.0)).with_children(parts.iter().map(|part| part.root));
        Self { root: StackPanelBuilder::new(column).build(ctx).to_base(), parts }
    }

    /// Shows this character, or hides for none.
    pub fn show(&mut self, ui: &UserInterface, graph: &Graph, player: Option<Handle<Node>>) {
        let texts = player.map(|player| {
            [
                graph.character(player).map(Character::status).unwrap_or_default(),
                latest(graph, player, 5, |kind| kind == TraceKind::Refused),
                latest(graph, player, 8, |kind| !matches!(kind, TraceKind::Refused | TraceKind::Ran)),
            ]
        });
        self.parts.iter_mut().zip(texts.unwrap_or_default()).for_each(|(part, text)| part.show(ui, text));
    }
}
