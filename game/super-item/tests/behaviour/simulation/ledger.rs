//! Rounds are conserved: each is in a magazine or a reserve, was fired, or was deleted with its holder.

use crate::stage::*;
use std::collections::HashMap;

/// The signal that follows each Spend of a round.
pub const SPENT: &str = "spent";

/// The rounds that each item and character had after the last tick.
#[derive(Default)]
pub struct Ledger(HashMap<Node, f32>);

fn rounds<'a>(stats: impl IntoIterator<Item = &'a Stat>) -> f32 {
    let counted = [StatId::ROUNDS, const { StatId::new("Spare") }];
    stats.into_iter().filter(|stat| counted.contains(&stat.id)).map(|stat| stat.value).sum()
}

impl Ledger {
    pub fn check(&mut self, graph: &Graph, nodes: &[Node], events: &[ItemEvent]) {
        let (mut before, mut after) = (0.0, 0.0);
        for &node in nodes {
            let (authored, now) = match (graph.item(node), graph.character(node)) {
                (Some(item), _) => (&item.definition().stats, rounds(item.stats())),
                (_, Some(character)) => {
                    let authored = &character.definition().stats;
                    (authored, rounds(authored.iter().filter_map(|stat| character.stat(&stat.id))))
                }
                _ => continue,
            };
            before += self.0.insert(node, now).unwrap_or_else(|| rounds(authored));
            after += now;
        }
        let spent = EventKind::Signal { name: const { Name::new(SPENT) } };
        let fired = events.iter().filter(|event| event.kind == spent).count() as f32;
        ensure!(
            before == after + fired,
            "rounds are not conserved: {before} became {after}, with {fired} fired"
        );
    }
}
