//! Taking commands to the rules that answer them, and working off the queue.

use crate::{
    definition::{mode::Side, set::SetTrigger},
    extend::processor::Cue,
    state::{
        character::{Origin, Queued},
        item::{Lane, Switch},
        turn::Turn,
        world::World,
    },
    vocabulary::{
        command::Command,
        event::{EventKind, Severity},
        id::Name,
        refusal::Refusal,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};

impl Command {
    /// The item that it is about.
    fn item(&self) -> Option<Handle<Node>> {
        use Command::*;
        match self {
            StartAction(item, _)
            | StopAction(item, _)
            | CancelAction(item, _)
            | QuickUse(item, _)
            | SetActionActive(item, ..)
            | SetSetActive(item, ..)
            | SelectSet(item, _)
            | Pick(item)
            | Equip(item)
            | Unequip(item)
            | Holster(item)
            | Drop(item) => Some(*item),
            _ => None,
        }
    }
}

impl World {
    pub fn deliver_commands(&mut self, graph: &Graph, resources: &ResourceManager) {
        let mut inbox = std::mem::take(&mut self.inbox);
        for (character, time, command) in inbox.drain(..) {
            // A disabled node's scripts have not started, so the world may not know it yet.
            for node in command.item().into_iter().chain([character]) {
                self.admit(graph, node, resources);
            }
            match self.characters.get_mut(character) {
                Some(state) => {
                    state.post(time.max(self.now), command);
                    self.wake(character);
                }
                None => {
                    let problem = "it was sent a command, but has no SuperItemManager script. Add one, or send to the node that has it.";
                    self.report(graph, character, Severity::Error, problem);
                }
            }
        }
        self.inbox = inbox;
    }
}

impl Turn<'_> {
    /// Ends a step: lets finished Actions exit, and applies what was queued meanwhile.
    pub fn flush(&mut self) {
        loop {
            self.each_held_with(Lane::is_ending, Self::finish_exits);
            match self.me_mut().queue.pop_front() {
                None => return,
                Some(Queued::Request(command, origin)) => self.apply(command, origin),
                Some(Queued::Entered(entry, origin)) => self.on_entered(&entry, origin),
                Some(Queued::Trigger(trigger)) => self.test_all_sets(trigger),
                Some(Queued::AutoPick(item)) => {
                    let result = self.pick(item, true);
                    self.tell_refusal(item, result);
                }
                Some(Queued::Discard(item)) => self.let_go_of_spent(item),
                Some(Queued::Throw(flight)) => self.throw(*flight),
                Some(Queued::HitStop(span)) => self.hit_stop(span),
                Some(Queued::ModeEnded { play, interrupted }) => {
                    if interrupted {
                        self.on_play_cut_short(play);
                    }
                    self.each_held(|turn, tool| {
                        for lane in turn.item(tool.node).lanes() {
                            turn.cue_running(tool, lane, Cue::ModeEnded { interrupted }, |run| {
                                run.play == Some(play)
                            });
                        }
                    });
                    self.write_animator();
                    self.update_stow();
                    self.test_all_sets(SetTrigger::Mode);
                }
            }
        }
    }

    pub fn apply(&mut self, command: Command, origin: Origin) {
        let item = command.item();
        if let Some(item) = item {
            if !self.exists(item) || self.world.items.get(item).is_some_and(|item| item.spent) {
                return;
            }
            if !self.world.items.contains(item) {
                self.error(item, "a command names it as an item, but it has no SuperItem script. Add one, or name the node that has it.");
                return;
            }
        }
        let result = self.carry_out(command, origin);
        self.tell_refusal(item.unwrap_or_default(), result);
    }

    pub fn tell_refusal(&mut self, item: Handle<Node>, result: Result<(), Refusal>) {
        if let Err(reason) = result {
            self.emit(item, EventKind::Refused { reason });
        }
    }

    fn carry_out(&mut self, command: Command, origin: Origin) -> Result<(), Refusal> {
        if let Some(item) = command.item() {
            self.check_not_taken(item)?;
        }
        match command {
            Command::InputDown(input) => self.input_down(&input),
            Command::InputUp(input) => self.input_up(&input),
            Command::Press(id) => self.press_command(&id),
            Command::Release(id) => self.release_input(&id),
            Command::ReleaseAll => self.release_all(),
            Command::StartAction(item, name) => self.start_from_code(item, &name),
            Command::StopAction(item, name) => self.stop_from_code(item, &name),
            Command::RunProcessors(name) => self.run_by_animation(&name),
            Command::SetActionActive(item, name, active) => self.switch(item, false, name, active),
            Command::SetSetActive(item, name, active) => self.switch(item, true, name, active),
            Command::SelectSet(item, choice) => self.choose_set(item, &choice),
            Command::CheckSets => self.test_all_sets(SetTrigger::External),
            Command::Interact => self.interact(),
            Command::Pick(item) => self.pick(item, false)?,
            Command::Equip(item) => self.equip(item)?,
            Command::Unequip(item) => self.unequip(item)?,
            Command::Holster(item) => self.holster(item)?,
            Command::UseHolster(id) => self.use_holster(&id)?,
            Command::Drop(item) if self.item(item).is_free() => return Err(Refusal::NothingThere),
            Command::Drop(item) => self.drop_item(item),
            Command::DropHeld => self.drop_held()?,
            Command::Despawn => {
                self.drop_everything();
                self.world.despawned.push(self.character);
            }
            Command::SetState(state) => self.set_state(state, origin)?,
            Command::SetStance(stance) => self.change_stance(origin, |current| current.set(stance)),
            Command::SetStrafe(strafe) => self.me_mut().strafe.set(strafe),
            Command::SetAim(aim) => self.me_mut().aim = aim,
            Command::SetTarget(target) => self.set_target(target),
            Command::SetStat(node, id, value) => self.set_stat(node, &id, value),
            Command::PlayMode(request) => {
                let item = origin.map(|(item, _)| item).filter(|item| self.me().items.contains(item));
                self.play_mode(
                    &request,
                    item.map_or(Side::Neither, |item| self.side_of(item)),
                    origin,
                    false,
                )?;
            }
            Command::StopMode(id) => self.stop_mode(&id),
            Command::SetMount(mount) => (self.me_mut().mount, self.me_mut().jumped) = (mount, Some(self.now)),
            Command::Teleported => self.me_mut().jumped = Some(self.now),
            Command::Interrupt => self.each_held(|turn, tool| turn.force_end_all(tool)),
            Command::CancelAction(item, name) => _ = self.with_named_action(item, &name, Self::force_end),
            Command::QuickUse(item, action) => self.quick_use(item, action)?,
            Command::Rider(notice) => self.on_rider_notice(notice),
        }
        Ok(())
    }

    fn switch(&mut self, item: Handle<Node>, is_set: bool, name: Name, active: bool) {
        let sets = &self.item(item).definition.sets;
        let known = sets.iter().any(|set| {
            if is_set { set.name == name } else { set.actions.iter().any(|action| action.name == name) }
        });
        if !known {
            let what = if is_set { "Action Set" } else { "Action" };
            return self.warn(item, &format!("it has no {what} named {name:?} to switch. Correct the name."));
        }
        let switches = &mut self.item_mut(item).switches;
        switches.retain(|switch| switch.is_set != is_set || switch.name != name);
        switches.push(Switch { is_set, name, active });
    }
}
