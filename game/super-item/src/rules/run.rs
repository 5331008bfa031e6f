//! A playing Action: its updates, its release, and the two ways in which it ends.

use crate::{
    definition::action::Activation,
    extend::processor::{Cue, Moment},
    state::{
        item::{Call, LaneId, Tool},
        turn::{Turn, count_in_frame},
    },
    vocabulary::event::{EventKind, ReleaseCause},
};

/// The most repeats that one Action catches up in one frame.
const MAX_REPEATS: u32 = 64;

impl Turn<'_> {
    pub fn update_lane(&mut self, tool: Tool, id: LaneId) {
        if let LaneId::Action(index) = id {
            if let Some(master) = self.item(tool.node).actions[index].master {
                self.retest(tool, master);
            }
            self.retest(tool, index);
            self.finish_exits(tool);
        }
        let (now, end, frame) = (self.now, self.world.tick_end, self.world.frame);
        let interval = tool.update_interval(id);
        let lane = &mut self.item_mut(tool.node)[id];
        if !lane.playing {
            return;
        }
        if count_in_frame(frame, &mut lane.repeats) > MAX_REPEATS {
            lane.run.last_update = now.last_beat(interval, end);
            return;
        }
        let delta = now.since(std::mem::replace(&mut lane.run.last_update, now));
        self.run_pass(tool, id, Call { delta, ..Moment::Updated.into() });
    }

    /// Masters go first, so that a failing one ends its Secondary before that is released.
    pub fn retest_all(&mut self, tool: Tool) {
        for index in tool.masters_first() {
            self.retest(tool, index);
        }
    }

    fn retest(&mut self, tool: Tool, index: usize) {
        let lane = &self.item(tool.node).actions[index];
        if !lane.playing {
            return;
        }
        let view = self.view(tool.node, None);
        let unusable = view.check_usable(index).is_err();
        let cause = if unusable || view.check_unblocked(index).is_err() {
            ReleaseCause::Blocked
        } else if lane.run.released.is_none() && view.check_conditions(index).is_err() {
            ReleaseCause::Condition
        } else {
            return;
        };

        let arms =
            |index: usize| cause == ReleaseCause::Condition && tool.set.actions[index].restart_on_conditions;
        if let Some(secondary) = self.item(tool.node).playing_secondary(index) {
            let unreleased = self.item(tool.node).actions[secondary].run.released.is_none();
            self.force_end_and_arm(tool, secondary, arms(secondary) && unreleased);
        }
        let lane = &mut self.item_mut(tool.node).actions[index];
        lane.armed |= arms(index) && lane.held.is_some() && !lane.run.from_code;
        self.release(tool, index, cause);
        if unusable {
            self.exit(tool, index);
        }
    }

    /// Releases the Action now, or once the Secondary that holds it has exited.
    pub fn release_unless_held(&mut self, tool: Tool, index: usize, cause: ReleaseCause) {
        let item = self.item_mut(tool.node);
        if item.playing_secondary(index).is_some() {
            item.actions[index].run.deferred = Some(cause);
        } else {
            self.release(tool, index, cause);
        }
    }

    fn release(&mut self, tool: Tool, index: usize, cause: ReleaseCause) {
        let lane = &mut self.item_mut(tool.node).actions[index];
        lane.run.deferred = None;
        if !lane.playing || lane.run.released.is_some() {
            return;
        }
        lane.run.released = Some(cause);
        let (action, id) = (&tool.set.actions[index], LaneId::Action(index));
        self.emit_explained(tool, index, EventKind::ActionReleased { action: action.name.clone(), cause });
        self.cue_running(tool, id, Cue::Released(cause), |_| true);
        self.run_pass(tool, id, Moment::Released.into());
        self.react(tool.node, Some(id), &action.reactions.released);
    }

    /// Carries out each deferred release and normal exit that nothing holds any longer.
    pub fn finish_exits(&mut self, tool: Tool) {
        let mut index = 0;
        while let Some(action) = tool.set.actions.get(index) {
            let item = self.item(tool.node);
            let (lane, run) = (&item.actions[index], &item.actions[index].run);
            let free = || lane.playing && item.playing_secondary(index).is_none();
            let done = run.exit_requested || (run.released.is_some() && action.stop_on_release && !run.stays);
            if let Some(cause) = run.deferred.filter(|_| free()) {
                self.release(tool, index, cause);
            } else if done && free() && !lane.processors.iter().any(|run| run.holds_exit) {
                self.exit(tool, index);
                // Its Master may be earlier in the list.
                index = 0;
            } else {
                index += 1;
            }
        }
    }

    fn exit(&mut self, tool: Tool, index: usize) {
        let id = LaneId::Action(index);
        let lane = &mut self.item_mut(tool.node)[id];
        lane.playing = false;
        lane.processors.iter_mut().for_each(|run| run.cut = run.running);
        self.stop_processors(tool, id);
        self.report_cut_processors(tool, id);
        self.announce_exit(tool, index, false);
    }

    /// Ends the Action without a release, and clears whatever it left waiting, playing or not.
    pub fn force_end(&mut self, tool: Tool, index: usize) {
        if let Some(secondary) = self.item(tool.node).playing_secondary(index) {
            self.force_end(tool, secondary);
        }
        let id = LaneId::Action(index);
        let was_playing = self.clear_lane(tool, id);
        let lane = &mut self.item_mut(tool.node)[id];
        lane.disarm();
        if tool.set.actions[index].activation == Activation::Toggle {
            lane.held = None;
        }
        if was_playing {
            self.announce_exit(tool, index, true);
        }
    }

    /// Force-ends the Action, and arms it if `arm` is set and its input is still held.
    pub fn force_end_and_arm(&mut self, tool: Tool, index: usize, arm: bool) {
        let lane = &self.item(tool.node).actions[index];
        let held = lane.held.clone().filter(|_| arm && !lane.run.from_code);
        self.force_end(tool, index);
        if held.is_some() {
            let lane = &mut self.item_mut(tool.node).actions[index];
            (lane.armed, lane.held) = (true, held);
        }
    }

    /// Force-ends every Action of the item, and cancels all its Delays.
    pub fn force_end_all(&mut self, tool: Tool) {
        (0..tool.set.actions.len()).for_each(|index| self.force_end(tool, index));
        self.cancel_delays(tool, LaneId::Set);
        self.cancel_delays(tool, LaneId::Item);
    }

    fn announce_exit(&mut self, tool: Tool, index: usize, forced: bool) {
        let (action, id) = (&tool.set.actions[index], LaneId::Action(index));
        let lane = &mut self.item_mut(tool.node)[id];
        if action.activation == Activation::Toggle && !lane.armed {
            lane.held = None;
        }
        self.emit(tool.node, EventKind::ActionExited { action: action.name.clone(), forced });
        self.react(tool.node, Some(id), &action.reactions.exit);
    }
}
