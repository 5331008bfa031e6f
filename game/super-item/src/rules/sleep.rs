//! How long a character can go without a turn.

use crate::{
    extend::condition::ConditionEntry,
    state::{
        alarms::Alarm,
        item::{ItemState, TimerKind, Tool},
        turn::Turn,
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
        if self.world.alarms.all[self.character] != Alarm::Woken {
            self.world.alarms.all[self.character] = self.next_alarm();
        }
    }

    fn next_alarm(&self) -> Alarm {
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
            return Alarm::Woken;
        }
        let items = me.held().map(|(node, _)| {
            let item = self.item(node);
            self.item_alarm(item, Tool::new(node, &item.definition, item.set))
        });
        items.fold(me.inbox.front().map_or(Alarm::Off, |(due, _)| Alarm::At(*due)), Alarm::min)
    }

    fn item_alarm(&self, item: &ItemState, tool: Tool) -> Alarm {
        let mut alarm = Alarm::Off;
        let mut ring = |time| alarm = alarm.min(Alarm::At(time));
        for timer in &item.timers {
            ring(if timer.kind == TimerKind::EachFrame { self.now } else { timer.time });
        }
        for id in item.lanes() {
            let lane = &item[id];
            if lane.playing && lane.has_updates {
                ring(lane.run.last_update + tool.update_interval(id));
            }
        }
        let lanes = item.actions.iter().zip(&tool.set.actions).enumerate();
        for (index, (lane, action)) in lanes.filter(|(_, (lane, _))| lane.playing || lane.is_waiting()) {
            let is_steady = action.conditions_on_target.is_empty()
                && action
                    .conditions_on_owner
                    .iter()
                    .chain(&tool.set.conditions)
                    .all(ConditionEntry::is_steady);
            ring(if is_steady && lane.buffered_until.is_none() { Time::NEVER } else { self.now });
            if let Some(due) = lane.run.expires.filter(|_| lane.playing) {
                ring(due);
            }
            let just_started = item.last_start(index).is_some_and(|start| start.frame == self.world.frame);
            if lane.armed && (just_started || item.cooled_at(index, action) > self.now) {
                ring(if just_started { self.now } else { item.cooled_at(index, action) });
            }
        }
        alarm
    }
}
