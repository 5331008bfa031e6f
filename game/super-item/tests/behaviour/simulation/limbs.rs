//! No IK goal or claim on the reins outlives its cause.

use super::invariants::{current_set, playing};
use crate::stage::*;
use std::collections::HashMap;

/// The longest blend that the dice give, in seconds.
const LONGEST_BLEND: f32 = 2.0;

/// When each character's limb last had a reason to be pulled.
#[derive(Default)]
pub struct Limbs(HashMap<Node, Time>);

impl Limbs {
    pub fn check(&mut self, graph: &Graph, nodes: &[Node], blends_end: bool) {
        let now = graph.item_time().unwrap_or_default();
        for (node, character) in nodes.iter().filter_map(|node| Some((*node, graph.character(*node)?))) {
            let (mut left, mut right) = (character.is_riding(), character.is_riding());
            let mut is_asked = false;
            for (held, item) in character.held().map(|held| (held, graph.item(held).unwrap())) {
                let is_in = |hand: &str| character.held_in(&hand.into()) == Some(held);
                let fills = |hand| is_in(hand) && character.default_item() != Some(held);
                (left, right) = (left && !fills("Left Hand"), right && !fills("Right Hand"));
                let of_set = current_set(item).map(|set| &set.ik);
                for ik in of_set.into_iter().chain(playing(item).map(|action| &action.ik)) {
                    let frees = |hand: bool| hand && !is_in("Finger");
                    (left, right) =
                        (left && !frees(ik.free_hands.left), right && !frees(ik.free_hands.right));
                    is_asked |= !ik.goals.is_empty();
                }
            }
            let hands = character.rein_hands();
            ensure!(
                (hands.left, hands.right) == (left, right),
                "the reins are in the wrong hands: {hands:?}"
            );

            let last_asked = self.0.entry(node).or_default();
            if is_asked || left {
                *last_asked = now;
            }
            let may_linger = !blends_end || now.since(*last_asked) <= LONGEST_BLEND + 0.001;
            ensure!(
                may_linger || character.ik_weights().next().is_none(),
                "an IK goal outlived its cause: {node}"
            );
        }
    }
}
