//! Changing stats: at once, over time, and reversibly.

use super::{item::LaneId, turn::Turn, world::World};
use crate::{
    definition::stat::{Stat, amount},
    vocabulary::{
        command::Command,
        id::{StatId, StateId},
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Serialize};

/// What acts on one item's or character's stats over time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Flows {
    /// The stats are as of this time.
    pub updated: Time,
    /// When each stat that regenerates last fell.
    fell: Vec<(StatId, Time)>,
    effects: Vec<Effect>,
    modified: Vec<Modified>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Effect {
    stat: StatId,
    per_second: f32,
    until: Time,
}

/// A stat under modifiers. They change its Max if it has one, and else its value.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Modified {
    stat: StatId,
    on_max: bool,
    base: f32,
    /// What the modifiers last made of it. Any difference since is someone else's, and is kept.
    written: f32,
    modifiers: Vec<Modifier>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Modifier {
    pub placed_by: (Handle<Node>, LaneId),
    pub add: f32,
    pub multiply: f32,
}

impl Modified {
    fn apply(&mut self, stat: &mut Stat) {
        let number = if self.on_max { &mut stat.max } else { &mut stat.value };
        self.base += *number - self.written;
        let sum = self.base + self.modifiers.iter().map(|modifier| modifier.add).sum::<f32>();
        let result = amount(sum * self.modifiers.iter().map(|modifier| modifier.multiply).product::<f32>());
        // A Max of 0 would mean no limit.
        *number = if self.on_max { result.max(f32::MIN_POSITIVE) } else { result };
        self.written = *number;
        stat.set(stat.value);
    }
}

impl Flows {
    pub fn since(updated: Time) -> Self {
        Self { updated, ..Self::default() }
    }

    /// The stats as they will be once their modifiers have ended.
    pub fn unmodified(&self, stats: &[Stat]) -> Vec<Stat> {
        let mut stats = stats.to_vec();
        for modified in &self.modified {
            if let Some(stat) = stats.iter_mut().find(|stat| stat.id == modified.stat) {
                Modified { modifiers: Vec::new(), ..modified.clone() }.apply(stat);
            }
        }
        stats
    }

    /// Puts unmodified stats in the place of those with their IDs, under the modifiers now at work.
    pub fn restore(&mut self, stats: &mut Vec<Stat>, restored: Vec<Stat>) {
        for mut stat in restored {
            stat.set(stat.value);
            if let Some(modified) = self.modified.iter_mut().find(|modified| modified.stat == stat.id) {
                (modified.base, modified.written) = (0.0, 0.0);
                modified.apply(&mut stat);
            }
            match stats.iter_mut().find(|known| known.id == stat.id) {
                Some(known) => *known = stat,
                None => stats.push(stat),
            }
        }
    }

    /// Brings the stats up to this time, and returns whether they are still on the move.
    fn run(&mut self, stats: &mut [Stat], time: Time) -> bool {
        let from = self.updated;
        self.updated = from.max(time);
        let mut moving = false;
        for stat in stats {
            let mut change = 0.0;
            for effect in self.effects.iter().filter(|effect| effect.stat == stat.id) {
                change += effect.per_second * time.min(effect.until).since(from);
            }
            if amount(stat.regeneration) > 0.0 {
                let fell = self.fell.iter().find(|(id, _)| *id == stat.id);
                let rested = fell
                    .map_or(from, |(_, fell)| from.max(*fell + Time::from_seconds(stat.regeneration_delay)));
                change += stat.regeneration * time.since(rested);
                moving |= stat.value + change < stat.limit();
            }
            if change != 0.0 {
                stat.set(stat.value + change);
            }
        }
        self.effects.retain(|effect| time < effect.until);
        moving || !self.effects.is_empty()
    }
}

/// Which of a node's lists of stats. An item that is also a Damageable has both.
#[derive(Clone, Copy)]
enum List {
    Character,
    Item,
}

impl World {
    pub fn stat<'a>(&'a self, node: Handle<Node>, id: &StatId) -> Option<&'a Stat> {
        let find = |stats: &'a [Stat]| stats.iter().find(|stat| stat.id == *id);
        let of_character = self.characters.get(node).and_then(|character| find(&character.stats));
        of_character.or_else(|| find(&self.items.get(node)?.stats))
    }

    /// Works on a node's stats as of this time. The dead do not regenerate.
    fn with_stats<R>(
        &mut self,
        node: Handle<Node>,
        list: List,
        time: Time,
        work: impl FnOnce(&mut [Stat], &mut Flows) -> R,
    ) -> Option<R> {
        let (stats, flows, holder, dead) = match list {
            List::Character => {
                let character = self.characters.get_mut(node)?;
                (&mut character.stats, &mut character.flows, node, character.died.is_some())
            }
            List::Item => {
                let item = self.items.get_mut(node)?;
                (&mut item.stats, &mut item.flows, item.user, false)
            }
        };
        if dead {
            flows.effects.clear();
            flows.updated = time;
        }
        flows.run(stats, time);
        let result = work(stats, flows);
        let moving = flows.run(stats, time) && !dead;
        let fell = holder == node
            && !dead
            && stats.iter().any(|stat| stat.id == StatId::HEALTH && stat.value == 0.0);
        self.wake(holder);
        if (moving || fell)
            && let Some(character) = self.characters.get_mut(holder)
        {
            character.flowing = true;
            if fell {
                character.died = Some(time);
                character.post(time, Command::SetState(StateId::DEATH));
            }
        }
        Some(result)
    }

    /// Brings a node's stats up to this time. Call it before and after writing them directly, so that
    /// they regenerate from then on.
    pub fn run_flows(&mut self, node: Handle<Node>, time: Time) {
        for list in [List::Character, List::Item] {
            self.with_stats(node, list, time, |_, _| ());
        }
    }

    fn with_stat<R>(
        &mut self,
        node: Handle<Node>,
        id: &StatId,
        time: Time,
        work: impl FnOnce(&mut Stat, &mut Flows) -> R,
    ) -> Option<R> {
        let character = self.characters.get(node).filter(|it| it.stats.iter().any(|stat| stat.id == *id));
        let list = if character.is_some() { List::Character } else { List::Item };
        self.with_stats(node, list, time, |stats, flows| {
            Some(work(stats.iter_mut().find(|stat| stat.id == *id)?, flows))
        })?
    }

    /// Gives a stat a new value within its limits, and returns it. A character whose Health
    /// reaches 0 dies.
    fn update_stat(
        &mut self,
        node: Handle<Node>,
        id: &StatId,
        time: Time,
        new: impl FnOnce(f32) -> f32,
    ) -> Option<f32> {
        self.with_stat(node, id, time, |stat, flows| {
            let before = stat.value;
            stat.set(new(before));
            if stat.value < before && stat.regeneration > 0.0 {
                flows.fell.retain(|(other, _)| other != id);
                flows.fell.push((id.clone(), time));
            }
            stat.value
        })
    }

    pub fn change_stat(&mut self, node: Handle<Node>, id: &StatId, change: f32, time: Time) -> Option<f32> {
        self.update_stat(node, id, time, |value| value + change)
    }
}

impl Turn<'_> {
    fn expect_stat<R>(&mut self, node: Handle<Node>, id: &StatId, found: Option<R>) {
        if found.is_none() {
            self.warn(node, &format!("it has no stat {id:?} to change. Add it to its Stats."));
        }
    }

    pub fn set_stat(&mut self, node: Handle<Node>, id: &StatId, value: f32) {
        let found = self.world.update_stat(node, id, self.now, |_| value);
        self.expect_stat(node, id, found);
    }

    /// Adds to a stat, evenly over this many seconds. The effect lives on that node.
    pub fn change_stat(&mut self, node: Handle<Node>, id: &StatId, change: f32, seconds: f32) {
        let until = self.now + Time::from_seconds(seconds);
        let found = if until == self.now {
            self.world.change_stat(node, id, change, self.now).map(drop)
        } else {
            let effect = Effect { stat: id.clone(), per_second: change / until.since(self.now), until };
            self.world.with_stat(node, id, self.now, |_, flows| flows.effects.push(effect))
        };
        self.expect_stat(node, id, found);
    }

    pub fn add_modifier(&mut self, node: Handle<Node>, id: &StatId, modifier: Modifier) {
        let found = self.world.with_stat(node, id, self.now, |stat, flows| {
            let place =
                flows.modified.iter().position(|modified| modified.stat == *id).unwrap_or_else(|| {
                    let on_max = amount(stat.max) > 0.0;
                    let base = if on_max { stat.max } else { stat.value };
                    flows.modified.push(Modified {
                        stat: id.clone(),
                        on_max,
                        base,
                        written: base,
                        modifiers: Vec::new(),
                    });
                    flows.modified.len() - 1
                });
            flows.modified[place].modifiers.push(modifier);
            flows.modified[place].apply(stat);
        });
        self.expect_stat(node, id, found);
    }

    pub fn remove_modifiers(&mut self, node: Handle<Node>, placed_by: (Handle<Node>, LaneId)) {
        for list in [List::Character, List::Item] {
            self.world.with_stats(node, list, self.now, |stats, flows| {
                flows.modified.retain_mut(|modified| {
                    modified.modifiers.retain(|modifier| modifier.placed_by != placed_by);
                    if let Some(stat) = stats.iter_mut().find(|stat| stat.id == modified.stat) {
                        modified.apply(stat);
                    }
                    !modified.modifiers.is_empty()
                });
            });
        }
    }

    /// Brings the stats of the character and of its items up to now.
    pub fn run_flows(&mut self) {
        if std::mem::take(&mut self.me_mut().flowing) {
            self.world.run_flows(self.character, self.now);
            for place in 0..self.me().items.len() {
                self.world.run_flows(self.me().items[place], self.now);
            }
        }
    }
}
