//! How long a character can go without a turn.

use crate::{
    extend::condition::ConditionEntry,
    state::{
        alarms::{OFF, ON_CALL, WOKEN},
        item::{ItemState, Tool},
        turn::Turn,
        world::{World, is_enabled},
    },
    vocabulary::time::Time,
};
use fyrox::core::algebra::Vector3;

impl Turn<'_> {
    /// Ends the character's tick.
    pub fn set_alarm(&mut self) {
        if let Some(seen_from) = self.world.ground.lookouts.get_mut(self.character) {
            *seen_from = None;
        }
        if self.world.alarms.times[self.place] == WOKEN {
            return;
        }
        let time = self.next_alarm();
        let World { alarms, characters, .. } = self.world;
        let watched = &mut alarms.watched[self.place];
        watched.clear();
        watched.push(self.character);
        watched.extend(characters.at(self.place).held().map(|(item, _)| item));
        // One that is busy while disabled stays awake, to notice when it is enabled again.
        let can_sleep = time == OFF || watched.iter().all(|node| is_enabled(&self.scene.graph, *node));
        alarms.times[self.place] = if can_sleep { time } else { WOKEN };
    }

    fn next_alarm(&self) -> Time {
        let me = self.me();
        if (me.hands_changed && !me.is_dead())
            || me.flowing
            || me.reaching.is_active()
            || me.riding
            || me.root_motion != Vector3::zeros()
            || me.quick_use.is_some()
            || !(me.transfers.is_empty() && me.plays.is_empty() && me.posed.is_empty())
            || (me.stowed.is_some() && !me.is_dead() && !me.must_stow())
        {
            return WOKEN;
        }
        let retests = me.held().map(|(node, _)| {
            let item = self.item(node);
            self.next_retest(item, Tool::new(node, &item.definition, item.set))
        });
        retests.fold(me.next_due, Time::min)
    }

    /// When the Actions that play or wait must be tested again, though no job is due.
    fn next_retest(&self, item: &ItemState, tool: Tool) -> Time {
        let mut alarm = OFF;
        let lanes = item.actions.iter().zip(&tool.set.actions).enumerate();
        for (index, (lane, action)) in lanes.filter(|(_, (lane, _))| lane.playing || lane.is_waiting()) {
            let is_steady = action.conditions_on_target.is_empty()
                && action.conditions_on_owner.iter().all(ConditionEntry::is_steady)
                && tool.set.conditions.iter().all(ConditionEntry::is_steady);
            let just_started = || item.last_start(index).is_some_and(|start| start.frame == self.world.frame);
            if !is_steady || lane.buffered_until.is_some() || (lane.armed && just_started()) {
                return WOKEN;
            }
            alarm = ON_CALL;
        }
        alarm
    }
}
