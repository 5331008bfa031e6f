//! Never stuck: once everything is let go of, play comes to rest and every item works again.

use super::{dice::IDS, invariants::playing, play::Play};
use crate::stage::*;

/// Longer than any chain of random Delays, Durations and fuses.
const SETTLING_SECONDS: u32 = 16;

impl Play {
    fn tell(&mut self, character: Node, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| self.stage.graph_mut().command(character, command));
    }

    fn in_play(&self, is_wanted: impl Fn(&Graph, Node) -> bool) -> Vec<Node> {
        let graph = self.stage.graph();
        graph.pair_iter().map(|(node, _)| node).filter(|node| is_wanted(graph, *node)).collect()
    }

    /// Undoes what the steps did from outside, and switches the random parts off.
    fn calm(&mut self) {
        for node in self.in_play(|graph, node| !graph[node].is_enabled()) {
            self.stage.set_enabled(node, true);
        }
        for node in self.in_play(|graph, node| graph[node].has_script::<SuperItemManager>()) {
            let health = [SetStat(node, "Ok".into(), 0.0), SetStat(node, StatId::HEALTH, 100.0)];
            let body = [Command::SetState(StateId::IDLE), StopMode("Dance".into()), StopMode("Guard".into())];
            self.tell(node, health.into_iter().chain(body).chain([ReleaseAll]));
            let held =
                Vec::from_iter(self.stage.graph().character(node).into_iter().flat_map(Character::held));
            self.tell(
                node,
                held.into_iter().flat_map(|item| IDS.map(|id| StopAction(item, id.as_str().into()))),
            );
        }
    }

    fn rest(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.calm();
            self.tick(1.0);
        }
    }

    pub fn settle_and_use_everything(&mut self) {
        self.rest(SETTLING_SECONDS);
        for character in self.in_play(|graph, node| graph[node].has_script::<SuperItemManager>()) {
            assert_at_rest(self.stage.graph(), self.stage.graph().character(character).unwrap());
        }
        for item in self.in_play(|graph, node| graph.item(node).is_some()) {
            self.draw_and_use(item);
        }
    }

    fn has_whole_hands(&self, character: Node) -> bool {
        let graph = self.stage.graph();
        let is_whole = |it: Character| {
            it.definition().equip_points.iter().all(|point| graph.is_valid_handle(point.node))
        };
        graph.character(character).is_some_and(is_whole)
    }

    /// Its owner must manage that, or anyone if it has none.
    fn draw_and_use(&mut self, item: Node) {
        let Some(user) = self.stage.graph().item(item).map(Item::user) else {
            return;
        };
        let character = user.or(self.characters.into_iter().find(|it| self.has_whole_hands(*it)));
        let Some(character) = character.filter(|it| self.has_whole_hands(*it)) else {
            return;
        };
        let is_held = |play: &Self| matches!(play.stage.item(item).location(), Location::Equipped(_));
        let handling = &self.stage.graph().character(character).unwrap().definition().handling;
        let stores_instead = handling.self_store_holster && is_held(self);
        self.tell(character, (!stores_instead).then_some(Equip(item)));
        // An item that makes way may put back the State that it found, such as Swim.
        let first = self.events.len();
        self.rest(3);
        // A Default Item may have yielded to an Auto Pick since.
        let has_landed =
            |event: &ItemEvent| event.item == item && matches!(event.kind, EventKind::Equipped { .. });
        let was_drawn = is_held(self) || self.events[first..].iter().any(has_landed);
        ensure!(was_drawn, "an item cannot be drawn: {item} {:?}", self.events.last());

        for id in IDS {
            self.tell(character, [Interrupt, Press(id), ReleaseAll, Interrupt]);
            let first = self.events.len();
            self.tick(1.0);
            self.tick(1.0);
            for event in &self.events[first..] {
                use Refusal::*;
                let EventKind::ActionRefused { reason, .. } = &event.kind else { continue };
                // Random settings give each of these a cause, and `NoAction` is a Split copy's.
                let is_meant = matches!(
                    reason,
                    Condition { .. }
                        | NoTarget
                        | MasterNotPlaying { .. }
                        | OffHand
                        | Inactive
                        | Blocked { .. }
                        | NoAction
                );
                ensure!(is_meant, "an item cannot be used: {event:?}");
            }
        }
    }
}

fn assert_at_rest(graph: &Graph, character: Character) {
    ensure!(!character.is_stowed() && !character.is_dead(), "a character is still stowed or dead");
    for pending in character.pending() {
        // While Equipped Delays start before their Only If is tested, so they go on.
        let is_while_equipped = !IDS.iter().any(|id| id.as_str() == pending.list.as_str());
        let is_playing = graph.item(pending.item).unwrap().playing().any(|name| *name == pending.list);
        let may_stay = pending.kind == PendingKind::Delay && (is_while_equipped || is_playing);
        ensure!(pending.seconds_left.is_none() || may_stay, "a timer never ends: {pending:?}");
        ensure!(pending.kind != PendingKind::Armed, "an Action is still armed: {pending:?}");
    }
    for item in character.held().map(|item| graph.item(item).unwrap()) {
        for action in playing(item) {
            let is_meant = |other: &Action| {
                !other.stop_on_release && (other.key == action.key || other.master == Some(action.key))
            };
            ensure!(playing(item).any(is_meant), "an Action never ends: {}", action.name);
        }
    }
    for &item in character.items() {
        let is_hidden = graph.item(item).unwrap().location() == Location::Hidden;
        ensure!(!is_hidden || character.default_item() == Some(item), "an item stays out of sight: {item}");
    }
}
