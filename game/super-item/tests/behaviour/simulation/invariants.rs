//! What must be true after every tick, as far as the public API shows it.

use crate::stage::*;
use std::collections::HashSet;

#[derive(Default)]
pub struct Watch {
    /// Every item and character that the world knows, which it does for a tick after a deletion.
    pub nodes: Vec<Node>,
    /// The items that were in the scene after the last tick.
    present: Vec<Node>,
    /// Those of them that have a reason to be gone after the next.
    doomed: HashSet<Node>,
    /// Whether the clock had started by the last check. Until it has, what is used up stays.
    clock_runs: bool,
    pub a_reaction_deleted: bool,
    playing: HashSet<(Node, Name)>,
}

impl Watch {
    pub fn expect_to_lose(&mut self, graph: &Graph, root: Node) {
        self.doomed.extend(graph.traverse_handle_iter(root));
    }

    pub fn check(&mut self, graph: &Graph, events: &[ItemEvent]) {
        self.nothing_is_lost(graph, events);
        let scripted = graph.pair_iter().filter(|(_, node)| node.has_scripts_assigned());
        self.nodes.extend(
            scripted
                .map(|(node, _)| node)
                .chain(events.iter().flat_map(|event| [event.character, event.item])),
        );
        self.nodes.sort_unstable_by_key(|node| (node.index(), node.generation()));
        self.nodes.dedup();
        let (mut items, mut characters) = (Vec::new(), Vec::new());
        self.nodes.retain(|&node| {
            let item = graph.item(node).inspect(|item| items.push((node, *item)));
            item.is_some() || graph.character(node).inspect(|it| characters.push((node, *it))).is_some()
        });
        self.present =
            items.iter().map(|(node, _)| *node).filter(|node| graph.is_valid_handle(*node)).collect();
        each_item_is_in_one_place(graph, &items, &characters, &self.doomed);
        self.each_start_has_one_exit(events, &items);
        items.iter().for_each(|(_, item)| mains_and_secondaries_are_in_order(*item));
        characters.iter().for_each(|(node, character)| nothing_outlives_its_cause(graph, *node, *character));
    }

    fn nothing_is_lost(&mut self, graph: &Graph, events: &[ItemEvent]) {
        let clock_ran = std::mem::replace(&mut self.clock_runs, graph.item_time().is_some());
        let doomed = if clock_ran { std::mem::take(&mut self.doomed) } else { HashSet::new() };
        self.a_reaction_deleted = false;
        for event in events {
            match &event.kind {
                EventKind::Signal { name } => self.a_reaction_deleted |= *name == Name::new("deleted"),
                EventKind::Consumed => _ = self.doomed.insert(event.item),
                // One that is picked up and has no User has been merged.
                EventKind::Picked if graph.item(event.item).is_none_or(|item| item.user().is_none()) => {
                    self.doomed.insert(event.item);
                }
                _ => {}
            }
        }
        for &node in self.present.iter().filter(|node| !graph.is_valid_handle(**node)) {
            let owner = graph.item(node).and_then(|item| graph.character(item.user()?));
            let goes_with_owner = owner.is_some_and(|owner| owner.default_item() == Some(node));
            let was_expected = doomed.contains(&node) || self.doomed.contains(&node);
            ensure!(was_expected || self.a_reaction_deleted || goes_with_owner, "an item vanished: {node}");
        }
    }

    fn each_start_has_one_exit(&mut self, events: &[ItemEvent], items: &[(Node, Item)]) {
        for event in events {
            let in_turn = match &event.kind {
                EventKind::ActionStarted { action } => self.playing.insert((event.item, action.clone())),
                EventKind::ActionExited { action, .. } => self.playing.remove(&(event.item, action.clone())),
                _ => true,
            };
            ensure!(in_turn, "starts and exits do not alternate: {event:?}");
        }
        let playing = items.iter().flat_map(|(node, item)| item.playing().map(|name| (*node, name.clone())));
        ensure!(
            playing.collect::<HashSet<_>>() == self.playing,
            "what plays is not what has started: {:?}",
            self.playing
        );
    }
}

/// The item's own account, its owner's and the scene's all agree, and no two items share a node.
fn each_item_is_in_one_place(
    graph: &Graph,
    items: &[(Node, Item)],
    characters: &[(Node, Character)],
    doomed: &HashSet<Node>,
) {
    let mut taken = Vec::new();
    for &(node, item) in items {
        let location = item.location();
        let owners = characters
            .iter()
            .flat_map(|(owner, it)| it.items().iter().filter(|it| **it == node).map(|_| *owner));
        ensure!(owners.eq(item.user()), "an item's owners are not its User: {node}");
        let hands =
            characters.iter().flat_map(|(_, character)| character.held()).filter(|held| *held == node);
        ensure!(
            hands.count() == usize::from(matches!(location, Location::Equipped(_))),
            "the hands disagree with a Location: {node}"
        );
        ensure!(
            item.stats().iter().all(|stat| (0.0..=stat.limit()).contains(&stat.value)),
            "a stat is out of range: {node}"
        );

        // What was deleted within this tick is let go of on the next, and what was used up is deleted.
        let is_used_up = location == Location::Ground && doomed.contains(&node);
        if is_used_up || item.user().into_iter().chain([node]).any(|node| !graph.is_valid_handle(node)) {
            continue;
        }
        let owner = || graph.character(item.user().expect("it has a User")).unwrap().definition();
        let parent = match &location {
            Location::Ground => graph.get_root(),
            Location::Hidden => item.user().expect("it has a User"),
            Location::Equipped(id) => owner().equip_points[owner().equip_point(id).unwrap()].node,
            Location::Holstered(id, slot) => owner().holsters[owner().holster(id).unwrap()].slots[*slot],
        };
        if matches!(location, Location::Equipped(_) | Location::Holstered(..)) {
            ensure!(!taken.contains(&parent), "two items are in one place: {location:?}");
            taken.push(parent);
        }
        let body = graph[node].as_rigid_body();
        ensure!(body.parent() == parent, "the scene disagrees with a Location: {node} {location:?}");
        ensure!(
            body.visibility() == (location != Location::Hidden),
            "visibility is wrong: {node} {location:?}"
        );
        ensure!(
            location == Location::Ground || body.body_type() == RigidBodyType::Static,
            "a carried item has physics: {node}"
        );
        ensure!(body.global_transform().iter().all(|it| it.is_finite()), "an item is nowhere: {node}");
    }
}

pub fn current_set(item: Item<'_>) -> Option<&ActionSet> {
    item.definition().sets.iter().find(|set| set.name == *item.set())
}

pub fn playing(item: Item<'_>) -> impl Iterator<Item = &Action> {
    item.playing()
        .filter_map(move |name| current_set(item)?.actions.iter().find(|action| action.name == *name))
}

fn mains_and_secondaries_are_in_order(item: Item) {
    let is_playing = |action: &Action| item.playing().any(|name| *name == action.name);
    let mut mains = 0;
    for action in playing(item) {
        ensure!(
            matches!(item.location(), Location::Equipped(_)),
            "an Action plays out of hand: {}",
            action.name
        );
        let set = current_set(item).unwrap();
        match set.master_of(action).ok().flatten() {
            Some(master) => {
                ensure!(is_playing(&set.actions[master]), "a Secondary has no Master: {}", action.name)
            }
            None => mains += usize::from(!action.parallel),
        }
    }
    ensure!(mains <= 1, "two Mains are playing");
}

fn nothing_outlives_its_cause(graph: &Graph, node: Node, character: Character) {
    let all = character.pending();
    let mut reserved = Vec::new();
    for pending in &all {
        let Some(item) = graph.item(pending.item) else {
            ensure!(false, "it outlived its item: {pending:?}");
            continue;
        };
        let (is_own, is_held) =
            (item.user() == Some(node), character.held().any(|held| held == pending.item));
        let has_cause = match &pending.kind {
            PendingKind::Pick => item.user().is_none() && !character.is_dead(),
            PendingKind::Draw(point) | PendingKind::Return(point) => {
                let is_first = !reserved.contains(&point);
                reserved.push(point);
                let is_stowed = matches!(pending.kind, PendingKind::Return(_));
                is_own
                    && !is_held
                    && is_first
                    && character.held_in(point).is_none()
                    && (!is_stowed || character.is_stowed())
            }
            PendingKind::Cooldown => is_own,
            PendingKind::Store | PendingKind::Delay | PendingKind::Armed => is_held,
            _ => {
                let is_while_equipped = [item.set().as_str(), item.definition().identity.id.as_str()]
                    .contains(&pending.list.as_str());
                is_held && (is_while_equipped || item.playing().any(|name| *name == pending.list))
            }
        };
        ensure!(has_cause, "it outlived its cause: {pending:?}");
        let is_overdue = pending.seconds_left == Some(0.0) && pending.kind != PendingKind::Armed;
        ensure!(!is_overdue, "it is overdue: {pending:?}");
    }
    // Only items ask for these two.
    let stance = character.stance();
    let is_requested = all.iter().any(|it| it.kind == PendingKind::Stance(stance.clone()));
    ensure!(
        is_requested || !["Combat", "Braced"].contains(&stance.as_str()),
        "a Stance outlived its cause: {stance}"
    );

    let is_modified = all.iter().any(|it| it.kind == PendingKind::Claim("a stat modifier"));
    for authored in character.definition().stats.iter().filter(|stat| stat.max > 0.0 && !is_modified) {
        let max = character.stat(&authored.id).unwrap().max;
        ensure!(max == authored.max, "a modifier outlived its cause: {} has the Max {max}", authored.id);
    }
}
