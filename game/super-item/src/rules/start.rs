//! Starting an Action: by a press, from code, or by a retry.

use crate::{
    definition::action::Activation,
    extend::processor::Moment,
    state::{
        item::{LaneId, Run, Start, Tool},
        turn::Turn,
    },
    vocabulary::{
        event::{EventKind, ReleaseCause},
        id::Name,
        refusal::{ConditionList, Refusal},
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    /// Starts the Action, or fires the failed Reaction that its refusal calls for.
    pub fn try_start(&mut self, tool: Tool, index: usize) -> Result<(), Refusal> {
        let Err(refusal) = self.view(tool.node, None).check_start(index) else {
            self.start(tool, index, 0.0);
            return Ok(());
        };
        let reactions = &tool.set.actions[index].reactions;
        let failed = match refusal {
            Refusal::NoTarget | Refusal::Condition { list: ConditionList::Target, .. } => {
                &reactions.failed_on_target[..]
            }
            Refusal::Condition { .. } => &reactions.failed_on_owner[..],
            _ => &[],
        };
        self.react(tool.node, None, failed);
        Err(refusal)
    }

    fn start(&mut self, tool: Tool, index: usize, charge: f32) {
        let (action, id) = (&tool.set.actions[index], LaneId::Action(index));
        if let Some(rival) = self.view(tool.node, None).rival(index) {
            let lane = &self.item(tool.node).actions[rival];
            let resumes = tool.set.actions[rival].resume_while_held && lane.run.released.is_none();
            self.force_end_and_arm(tool, rival, resumes);
            self.item_mut(tool.node).actions[rival].run.charge = 0.0;
        }
        if self.item(tool.node).actions[index].playing {
            self.force_end(tool, index);
        }

        let (now, frame) = (self.now, self.world.frame);
        let item = self.item_mut(tool.node);
        let set = item.set;
        item.starts.retain(|start| (start.set, start.action) != (set, index));
        item.starts.push(Start { set, action: index, time: now, frame });

        let duration = Time::from_seconds(action.duration);
        let lane = &mut item.actions[index];
        lane.disarm();
        lane.playing = true;
        lane.run = Run {
            last_update: now,
            expires: (duration > Time::ZERO).then_some(now + duration),
            charge,
            ..Run::default()
        };
        lane.processors.iter_mut().filter(|run| !run.running).for_each(|run| run.state.reset());

        self.emit(tool.node, EventKind::ActionStarted { action: action.name.clone() });
        self.react(tool.node, Some(id), &action.reactions.start);
        self.run_pass(tool, id, Moment::Start.into());
    }

    /// Retries armed Actions and buffered presses, Masters first.
    pub fn retry_waiting(&mut self, tool: Tool) {
        let now = self.now;
        for index in tool.masters_first() {
            let lane = &mut self.item_mut(tool.node).actions[index];
            lane.buffered_until = lane.buffered_until.filter(|until| now <= *until);
            if lane.is_waiting() {
                self.retry(tool, index);
            }
        }
    }

    fn retry(&mut self, tool: Tool, index: usize) {
        let (action, view) = (&tool.set.actions[index], self.view(tool.node, None));
        let lane = &self.item(tool.node).actions[index];
        let buffered = lane.buffered_until.is_some();
        // A buffered press may replace what is playing, as the press itself could have.
        if (!buffered && (lane.playing || view.rival(index).is_some())) || view.check_start(index).is_err() {
            return;
        }
        self.start(tool, index, if buffered { 0.0 } else { lane.run.charge });
        let lane = &mut self.item_mut(tool.node).actions[index];
        match action.activation {
            Activation::Toggle => lane.held = Some(action.id.clone()),
            Activation::Pressed if lane.held.is_none() => self.let_go(tool, index),
            Activation::Pressed => {}
        }
    }

    pub fn start_from_code(&mut self, item: Handle<Node>, name: &Name) {
        let result =
            self.with_named_action(item, name, |turn, tool, index| match turn.try_start(tool, index) {
                Ok(()) => turn.item_mut(item).actions[index].run.from_code = true,
                Err(reason) => turn.emit_explained(
                    tool,
                    index,
                    EventKind::ActionRefused { action: name.clone(), reason },
                ),
            });
        if let Err(reason) = result {
            self.emit(item, EventKind::ActionRefused { action: name.clone(), reason });
        }
    }

    pub fn stop_from_code(&mut self, item: Handle<Node>, name: &Name) {
        // An Action that is not there is not playing either, so there is nothing to refuse.
        let _ = self.with_named_action(item, name, |turn, tool, index| {
            turn.item_mut(item).actions[index].disarm();
            turn.release_unless_held(tool, index, ReleaseCause::Input);
        });
    }

    pub fn with_named_action<R>(
        &mut self,
        item: Handle<Node>,
        name: &Name,
        work: impl FnOnce(&mut Self, Tool, usize) -> R,
    ) -> Result<R, Refusal> {
        if self.item(item).point().is_none() {
            return Err(Refusal::NotEquipped);
        }
        self.with_tool(item, |turn, tool| {
            let index = tool.set.actions.iter().position(|action| action.name == *name);
            Ok(work(turn, tool, index.ok_or(Refusal::NoAction)?))
        })
    }
}
