//! What follows from a new State, Stance, Mode or Target: interruptions, and death.

use crate::{
    definition::set::SetTrigger,
    state::{
        character::{Entry, Origin, Queued, Requested, TransferKind},
        item::{LaneId, TimerKind, Tool},
        turn::Turn,
    },
    vocabulary::{
        event::EventKind,
        id::{StanceId, StatId, StateId},
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    pub fn set_state(&mut self, state: StateId, origin: Origin) -> Result<(), Refusal> {
        if self.me().state == state {
            return Ok(());
        }
        if self.me().is_dead() {
            // Otherwise a controller that reports its State each tick would raise the dead.
            if self.world.stat(self.character, &StatId::HEALTH).is_some_and(|health| health.value == 0.0) {
                return Err(Refusal::Dead);
            }
            let now = self.now;
            let me = self.me_mut();
            (me.died, me.jumped, me.flowing, me.flows.updated) = (None, Some(now), true, now);
        }
        self.me_mut().state = state.clone();
        self.emit(Handle::NONE, EventKind::StateEntered { state: state.clone() });
        if self.me().is_dead() {
            self.halt();
        }
        self.enqueue(Queued::Entered(Entry::State(state), origin));
        Ok(())
    }

    pub fn change_stance(&mut self, origin: Origin, change: impl FnOnce(&mut Requested<StanceId>)) {
        let before = self.me().stance.get().clone();
        change(&mut self.me_mut().stance);
        let stance = self.me().stance.get().clone();
        if stance != before {
            self.emit(Handle::NONE, EventKind::StanceEntered { stance: stance.clone() });
            self.enqueue(Queued::Entered(Entry::Stance(stance), origin));
        }
    }

    /// A deleted node counts as none.
    pub fn set_target(&mut self, target: Handle<Node>) {
        let target = if self.exists(target) { target } else { Handle::NONE };
        let me = self.me_mut();
        if std::mem::replace(&mut me.target, target) != target {
            self.enqueue(Queued::Trigger(SetTrigger::Target));
        }
    }

    /// Ends everything in progress, as death and disabling do. Held items stay.
    pub fn halt(&mut self) {
        self.each_held(|turn, tool| turn.force_end_all(tool));
        // Draws go first, so that their items get their Slots back before a store can take them.
        while let Some(transfer) =
            self.me().transfers.iter().find(|transfer| transfer.kind != TransferKind::Store)
        {
            self.abandon_transfer(transfer.item);
        }
        self.complete_stores();
    }

    /// Puts off everything that the character is in the middle of.
    pub fn hit_stop(&mut self, span: Time) {
        let (now, me) = (self.now, self.me_mut());
        // Hits that land together freeze it once.
        let (from, frozen_until) = me.frozen.filter(|(_, until)| *until > now).unwrap_or((now, now));
        let delay = now + span - frozen_until;
        me.frozen = Some((from, frozen_until + delay));
        for play in &mut me.plays {
            (play.started, play.ended) = (play.started + delay, play.ended.map(|ended| ended + delay));
        }
        me.transfers.iter_mut().for_each(|transfer| transfer.due = transfer.due + delay);
        self.each_held(|turn, tool| {
            let item = turn.item_mut(tool.node);
            for timer in item.timers.iter_mut().filter(|timer| timer.kind != TimerKind::EachFrame) {
                timer.time = timer.time + delay;
            }
            for run in item.actions.iter_mut().map(|lane| &mut lane.run) {
                (run.last_update, run.expires) =
                    (run.last_update + delay, run.expires.map(|expires| expires + delay));
            }
        });
    }

    pub fn on_entered(&mut self, entry: &Entry, origin: Origin) {
        self.write_animator();
        self.update_stow();
        self.each_held(|turn, tool| {
            let lists = &tool.set.interrupts;
            let matches = match entry {
                Entry::State(id) => lists.states.matches(id),
                Entry::Stance(id) => lists.stances.matches(id),
                Entry::Mode(id) => lists.modes.matches(id),
            };
            if matches && origin != turn.origin(tool.node) {
                turn.interrupt(tool);
            }
        });
        self.test_all_sets(match entry {
            Entry::State(_) => SetTrigger::State,
            Entry::Stance(_) => SetTrigger::Stance,
            Entry::Mode(_) => SetTrigger::Mode,
        });
    }

    fn interrupt(&mut self, tool: Tool) {
        let frame = self.world.frame;
        for action in 0..tool.set.actions.len() {
            if self.item(tool.node).last_start(action).is_none_or(|start| start.frame != frame) {
                self.force_end(tool, action);
            }
        }
        self.cancel_delays(tool, LaneId::Set);
        if self.item_mut(tool.node).interrupted_in.replace(frame) != Some(frame) {
            self.react(tool.node, None, &tool.set.on_interrupt);
        }
    }
}
