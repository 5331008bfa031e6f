//! Putting everything away for a while, as for swimming, and bringing it back.

use super::equip::Plan;
use crate::state::{
    character::{CharacterState, Stowed},
    item::Place,
    turn::Turn,
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl CharacterState {
    pub fn must_stow(&self) -> bool {
        let lists = &self.definition.stow.no_items_in;
        let mut modes = self.plays.iter().filter(|play| play.ended.is_none() && !play.for_transfer);
        // A Stance that an item asks for would leave with that item, and start the stow for ever.
        lists.states.matches(&self.state)
            || lists.stances.matches(&self.stance.base)
            || modes.any(|play| lists.modes.matches(&self.definition.modes[play.mode].id))
    }
}

impl Turn<'_> {
    pub fn update_stow(&mut self) {
        match (self.me().must_stow(), self.me().stowed.is_some()) {
            (true, false) => self.stow(),
            (false, true) if self.check_able().is_ok() && self.spend_request() => self.unstow(),
            _ => {}
        }
    }

    fn stow(&mut self) {
        self.complete_stores();
        let me = self.me();
        let wielded = me.occupants().into_iter().filter(|(_, point)| !me.is_worn(*point));
        let entries: Vec<_> =
            wielded.map(|(item, point)| Stowed { item, point, was_held: me.hands[point] == item }).collect();
        self.me_mut().stowed = Some(Vec::new());
        for entry in entries {
            self.add_to_stow(entry);
        }
    }

    /// Takes a draw that is requested during a stow.
    pub(super) fn join_stow(&mut self, item: Handle<Node>, plan: Plan) {
        for other in plan.leaving {
            self.put_aside(other);
        }
        self.add_to_stow(Stowed { item, point: plan.point, was_held: false });
    }

    fn add_to_stow(&mut self, entry: Stowed) {
        self.put_aside(entry.item);
        self.me_mut().stowed.get_or_insert_default().push(entry);
    }

    /// Holsters the item if there is room, and otherwise hides it.
    fn put_aside(&mut self, item: Handle<Node>) {
        self.leave_hand(item);
        if !matches!(self.item(item).place, Place::Holstered { .. }) {
            match (item != self.me().default_item).then(|| self.room_for(item)).flatten() {
                Some((holster, slot)) => self.put_in_slot(item, holster, slot),
                None => self.hide(item),
            }
        }
    }

    fn unstow(&mut self) {
        let me = self.me_mut();
        me.hands_changed = true;
        let animated = !me.definition.stow.fast_equip_back;
        let returning = me.stowed.take().unwrap_or_default();
        // All give up their Slots first, or one that cannot land could evict the next.
        returning.iter().for_each(|stowed| self.reserve(stowed.item, stowed.point, stowed.was_held));
        returning.iter().for_each(|stowed| self.draw(stowed.item, stowed.point, animated));
    }
}
