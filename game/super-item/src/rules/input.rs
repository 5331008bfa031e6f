//! From a named input or a press to the Actions that answer it.

use super::checks::{candidates, keep_best};
use crate::{
    definition::action::Activation,
    state::{
        item::{LaneId, Tool},
        turn::Turn,
    },
    vocabulary::{
        event::{EventKind, ReleaseCause},
        id::{ActionId, InputId},
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::core::pool::Handle;

impl Turn<'_> {
    pub fn input_down(&mut self, input: &InputId) {
        self.emit(Handle::NONE, EventKind::Input { input: input.clone(), down: true });
        let manager = self.manager();
        let inputs = &manager.inputs;
        let picks = *input == inputs.pick;
        if picks && self.me().focus.is_some() {
            return self.interact();
        }

        let mut ids =
            inputs.actions.iter().filter(|entry| entry.input == *input).map(|entry| &entry.action).peekable();
        let first_id = ids.peek().copied();
        let mut answered = inputs.others.contains(input);
        for id in ids {
            answered |= self.press(id);
            self.flush();
        }
        for holster in manager.holsters.iter().filter(|holster| holster.input == *input) {
            let result = self.use_holster(&holster.id);
            self.tell_refusal(Handle::NONE, result);
            answered = true;
        }
        if *input == inputs.drop {
            let result = self.drop_held();
            self.tell_refusal(Handle::NONE, result);
            answered = true;
        }
        match first_id {
            _ if answered => {}
            _ if picks => self.interact(),
            Some(id) => self.refuse_unanswered(id.as_str(), Refusal::NoAction),
            None => self.refuse_unanswered(input.as_str(), Refusal::Unmapped),
        }
    }

    pub fn input_up(&mut self, input: &InputId) {
        self.emit(Handle::NONE, EventKind::Input { input: input.clone(), down: false });
        for entry in self.manager().inputs.actions.iter().filter(|entry| entry.input == *input) {
            self.release_input(&entry.action);
        }
    }

    pub fn press_command(&mut self, id: &ActionId) {
        if !self.me().definition.inputs.maps(id) {
            self.refuse_unanswered(id.as_str(), Refusal::Unmapped);
        } else if !self.press(id) {
            self.refuse_unanswered(id.as_str(), Refusal::NoAction);
        }
    }

    fn refuse_unanswered(&mut self, pressed: &str, reason: Refusal) {
        self.emit(Handle::NONE, EventKind::ActionRefused { action: pressed.into(), reason });
    }

    /// Returns whether any item answered, if only with a refusal.
    fn press(&mut self, id: &ActionId) -> bool {
        let resting = self.view(Handle::NONE, None).resting_copy(id);
        let mut answered = false;
        self.each_held(|turn, tool| {
            if resting != Some(tool.node)
                && let Some(heard) = turn.view(tool.node, None).heard_as(id)
            {
                answered |= turn.offer_press(tool, &heard) || turn.press_item(tool, &heard, id);
            }
        });
        answered
    }

    /// Presses and lets go of an Action ID on one item.
    pub fn tap_item(&mut self, tool: Tool, id: &ActionId) {
        if !self.press_item(tool, id, id) {
            self.emit(
                tool.node,
                EventKind::ActionRefused { action: id.as_str().into(), reason: Refusal::NoAction },
            );
        }
        self.release_on_item(tool, id);
    }

    /// `pressed` is the ID whose release lets go again. It differs from `id` on a Split copy.
    fn press_item(&mut self, tool: Tool, id: &ActionId, pressed: &ActionId) -> bool {
        let (mut best, mut early) = (None, None);
        for index in candidates(tool, self.item(tool.node).playing_main(tool.set), id) {
            let action = &tool.set.actions[index];
            self.react(tool.node, Some(LaneId::Action(index)), &action.reactions.pressed);

            let lane = &mut self.item_mut(tool.node).actions[index];
            if lane.toggles_off(action) {
                self.let_go(tool, index);
                return true;
            }
            if lane.awaits_release() {
                (lane.run.deferred, lane.held) = (None, Some(pressed.clone()));
                return true;
            }
            if action.activation == Activation::Pressed {
                lane.held = Some(pressed.clone());
            }

            let Err(refusal) = self.try_start(tool, index) else {
                self.item_mut(tool.node).actions[index].held = Some(pressed.clone());
                return true;
            };
            if early.is_none() && action.input_buffer > 0.0 && self.view(tool.node, None).is_only_early(index)
            {
                early = Some(index);
            }
            let done = refusal.ends_the_search();
            keep_best(&mut best, index, refusal);
            if done {
                break;
            }
        }
        if let Some(index) = early {
            let until = self.now + Time::from_seconds(tool.set.actions[index].input_buffer);
            self.item_mut(tool.node).actions[index].buffered_until = Some(until);
        }
        let Some((index, reason)) = best else {
            return false;
        };
        self.emit_explained(
            tool,
            index,
            EventKind::ActionRefused { action: tool.set.actions[index].name.clone(), reason },
        );
        true
    }

    pub fn release_input(&mut self, id: &ActionId) {
        self.each_held(|turn, tool| turn.release_on_item(tool, id));
    }

    fn release_on_item(&mut self, tool: Tool, id: &ActionId) {
        for (index, action) in tool.set.actions.iter().enumerate() {
            if action.activation == Activation::Pressed
                && self.item(tool.node).actions[index].held.as_ref() == Some(id)
            {
                self.let_go(tool, index);
            }
        }
    }

    /// The Action's input went up, or its Toggle went off.
    pub fn let_go(&mut self, tool: Tool, index: usize) {
        let lane = &mut self.item_mut(tool.node).actions[index];
        (lane.held, lane.armed) = (None, false);
        if self.follows_input(tool, index) {
            self.release_unless_held(tool, index, ReleaseCause::Input);
        }
    }

    fn follows_input(&self, tool: Tool, index: usize) -> bool {
        let lane = &self.item(tool.node).actions[index];
        lane.playing
            && !lane.run.from_code
            && Time::from_seconds(tool.set.actions[index].duration) == Time::ZERO
    }

    pub fn release_all(&mut self) {
        let is_held =
            |(item, _)| self.item(item).actions.iter().any(|lane| lane.held.is_some() || lane.is_waiting());
        if self.me().held().any(is_held) {
            self.emit(Handle::NONE, EventKind::InputLost);
        }
        self.each_held(|turn, tool| {
            for index in tool.masters_first().rev() {
                let lane = &mut turn.item_mut(tool.node).actions[index];
                lane.disarm();
                if lane.held.take().is_some() && turn.follows_input(tool, index) {
                    turn.release_unless_held(tool, index, ReleaseCause::Blocked);
                }
            }
        });
    }
}
