//! Events as short lines that a test can compare.

use fyrox::{graph::SceneGraph, scene::graph::Graph};
use fyrox_super_item::prelude::*;

/// One event, and the same in a few words. Items and victims go by their nodes' names.
///
/// | About | Texts |
/// |---|---|
/// | An item | `focus Axe`, `unfocus Axe`, `pick Axe`, `holster Axe`, `equip Axe`, `unequip Axe`, `drop Axe`, `throw Axe`, `consume Axe`, `refuse: owned` |
/// | A set | `enter Burst`, `leave Burst` |
/// | An Action | `start Fire`, `release Fire` (by its input), `release Fire: Duration`, `exit Fire`, `cut Fire` (a forced end), `refuse Fire: rate`, `lack Rounds` |
/// | A fight | `fire`, `hit Post`, `hurt Post`, `blocked by Orc`, `parried by Orc` |
/// | A Mode | `play Draw Back`, `end Draw`, `break Draw` (cut short) |
/// | The character | `state Swim`, `stance Crouch` |
/// | A signal | Its name |
///
/// The text of any other event may change, so match on the event itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// The few words.
    pub text: String,
    /// The event.
    pub event: ItemEvent,
}

#[derive(Default)]
pub(crate) struct Record {
    pub cursor: EventCursor,
    pub lines: Vec<Line>,
    pub problems: Vec<(Severity, String)>,
}

impl Record {
    pub fn read(&mut self, graph: &Graph) {
        for event in graph.item_events(&mut self.cursor) {
            if let EventKind::Problem { severity, message } = &event.kind {
                self.problems.push((*severity, message.clone()));
            } else {
                self.lines.push(Line { text: describe(event, graph), event: event.clone() });
            }
        }
    }
}

fn describe(event: &ItemEvent, graph: &Graph) -> String {
    use EventKind::*;
    let name = |node| graph.try_get_node(node).map_or("?", |node| node.name());
    let (item, victim) = (name(event.item), name(event.victim));
    match &event.kind {
        Focused => format!("focus {item}"),
        Unfocused => format!("unfocus {item}"),
        Picked => format!("pick {item}"),
        Holstered { .. } => format!("holster {item}"),
        Equipped { .. } => format!("equip {item}"),
        Unequipped => format!("unequip {item}"),
        Dropped => format!("drop {item}"),
        Refused { reason } => format!("refuse: {}", <&str>::from(reason)),
        SetEntered { set } => format!("enter {set}"),
        SetExited { set } => format!("leave {set}"),
        ActionStarted { action } => format!("start {action}"),
        ActionRefused { action, reason } => {
            format!("refuse {action}: {}", <&str>::from(reason))
        }
        ActionReleased { action, cause: ReleaseCause::Input } => format!("release {action}"),
        ActionReleased { action, cause } => format!("release {action}: {cause:?}"),
        ActionExited { action, forced: false } => format!("exit {action}"),
        ActionExited { action, forced: true } => format!("cut {action}"),
        Unpaid { stat } => format!("lack {stat}"),
        ModeStarted { mode, ability } => format!("play {mode} {ability}").trim().into(),
        ModeEnded { mode, interrupted: false } => format!("end {mode}"),
        ModeEnded { mode, interrupted: true } => format!("break {mode}"),
        Signal { name } => name.to_string(),
        Fired => "fire".into(),
        Thrown => format!("throw {item}"),
        Consumed => format!("consume {item}"),
        Blocked { parried } => {
            format!("{} {victim}", if *parried { "parried by" } else { "blocked by" })
        }
        Hit { .. } => format!("hit {victim}"),
        Damaged { .. } => format!("hurt {victim}"),
        StateEntered { state } => format!("state {state}"),
        StanceEntered { stance } => format!("stance {stance}"),
        other => format!("{other:?}"),
    }
}
