//! The list of controls, read from the player's own bindings.

use super::widgets::{GOLD, INK, anchored, panel, text};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment,
        stack_panel::StackPanelBuilder, widget::WidgetBuilder,
    },
};
use fyrox_super_item::prelude::*;

/// What a named input does on this character.
fn purpose(input: &InputId, manager: &SuperItemManager) -> Option<String> {
    if *input == manager.inputs.pick {
        return Some("Pick up".into());
    }
    if *input == manager.inputs.drop {
        return Some("Drop".into());
    }
    if manager.inputs.others.contains(input) {
        return Some(input.to_string());
    }
    let holster = manager.holsters.iter().find(|holster| holster.input == *input);
    let actions = manager.inputs.actions.iter().filter(|entry| entry.input == *input);
    let actions: Vec<_> = actions.map(|entry| entry.action.as_str()).collect();
    holster
        .map(|holster| {
            format!("{}: {}", if holster.quick_use.is_none() { "Holster" } else { "Quick use" }, holster.id)
        })
        .or((!actions.is_empty()).then(|| actions.join(", ")))
}

pub fn build(bindings: &[Binding], manager: &SuperItemManager, ctx: &mut BuildContext) -> Handle<UiNode> {
    let fixed = |key: &str, purpose: &str| (key.to_owned(), purpose.to_owned());
    let bound =
        bindings.iter().filter_map(|binding| Some((binding.to_string(), purpose(&binding.input, manager)?)));
    let rows = [fixed("W A S D", "Walk"), fixed("Mouse", "Look")].into_iter().chain(bound).chain([
        fixed("F3", "Debug overlay"),
        fixed("F5 / F9", "Save / load"),
        fixed("Esc", "Quit"),
    ]);
    let (keys, purposes): (Vec<_>, Vec<_>) = rows.unzip();

    let mut column = |lines: Vec<String>, color| {
        text(WidgetBuilder::new().with_margin(Thickness::uniform(8.0)), &lines.join("\n"), 14.0, color, ctx)
    };
    let columns = WidgetBuilder::new().with_child(column(keys, GOLD)).with_child(column(purposes, INK));
    let table = StackPanelBuilder::new(columns).with_orientation(Orientation::Horizontal).build(ctx);
    panel(
        anchored(HorizontalAlignment::Left, VerticalAlignment::Top, Thickness::uniform(14.0)),
        table.to_base(),
        ctx,
    )
}
