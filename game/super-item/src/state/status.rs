//! A character's present state in words, for an overlay.

use super::{
    pending::{Pending, PendingKind},
    query::{Character, Item, Location},
};
use fyrox::{core::pool::Handle, scene::node::Node};

fn or_empty(names: Vec<String>) -> String {
    if names.is_empty() { "empty".into() } else { names.join(", ") }
}

fn describe(Pending { list, kind, seconds_left, .. }: &Pending) -> String {
    let what = match kind {
        PendingKind::Pick => "being picked up".into(),
        PendingKind::Draw(point) => format!("being drawn to {point}"),
        PendingKind::Store => "being put away".into(),
        PendingKind::Return(point) => format!("stowed, returns to {point}"),
        PendingKind::Cooldown => format!("{list} cools down"),
        PendingKind::Delay => format!("{list} has a Delay"),
        PendingKind::Armed => format!("{list} waits to start"),
        PendingKind::Block(id) => format!("{list} blocks {id}"),
        PendingKind::Stance(stance) => format!("{list} holds the Stance {stance}"),
        PendingKind::Claim(what) => format!("{list} holds {what}"),
    };
    seconds_left.map_or(what.clone(), |seconds| format!("{what}, {seconds:.2} s left"))
}

impl Character<'_> {
    /// Its State and Stance, its hands with their sets and playing Actions, its Holsters, and all
    /// that is [`pending`](Self::pending), as lines of text.
    pub fn status(self) -> String {
        let id = |item: Item| item.definition().identity.id.to_string();
        let name = |node: Handle<Node>| self.world.item(node).map(id).unwrap_or_default();
        let mut lines = vec![format!("State {}, Stance {}", self.state(), self.stance())];
        for point in &self.definition().equip_points {
            let held = self.held_in(&point.id).and_then(|item| self.world.item(item)).map(|item| {
                let playing = item.playing().map(|action| format!("playing {action}"));
                [id(item), format!("set {}", item.set())].into_iter().chain(playing).collect()
            });
            lines.push(format!("{}: {}", point.id, or_empty(held.unwrap_or_default())));
        }
        for holster in &self.definition().holsters {
            let is_here =
                |item: &Item| matches!(item.location(), Location::Holstered(id, _) if id == holster.id);
            let stored = self.items().iter().filter_map(|item| self.world.item(*item)).filter(is_here);
            lines.push(format!("{}: {}", holster.id, or_empty(stored.map(id).collect())));
        }
        lines.extend(self.pending().iter().map(|it| format!("{}: {}", name(it.item), describe(it))));
        lines.join("\n")
    }
}
