//! What follows from a new State, Stance, Mode or Target: interruptions, and death.

use crate::{
    definition::set::SetTrigger,
    state::{
        character::{Entry, Origin, Queued, Requested, TransferKind},
        item::{LaneId, Tool},
        turn::Turn,
    },
    vocabulary::{
        event::EventKind,
        id::{StanceId, StatId, StateId},
        refusal::Refusal,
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
            self.me_mut().died = None;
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
            me.awake = true;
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

    pub fn on_entered(&mut self, entry: &Entry, origin: Origin) {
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
