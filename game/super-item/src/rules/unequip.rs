//! Emptying a hand, dropping, and what fills the hands afterwards.

use crate::{
    definition::set::SetTrigger,
    state::{
        character::TransferKind,
        item::{Lane, LaneId, Place},
        turn::Turn,
    },
    vocabulary::{event::EventKind, refusal::Refusal, time::Time},
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    pub fn unequip(&mut self, item: Handle<Node>) -> Result<(), Refusal> {
        if self.item(item).user.is_none() {
            return Err(Refusal::NotEquipped);
        }
        if self.item(item).point().is_none() {
            return self.holster(item);
        }
        if self.me().transfer(item).is_some() {
            return Ok(());
        }
        let definition = self.definition(item);
        let settings = &definition.equip;
        if settings.unequip_mode.is_none()
            || Time::from_seconds(settings.duration) == Time::ZERO
            || self.check_able().is_err()
        {
            self.put_away(item);
            return Ok(());
        }
        self.with_tool(item, Self::force_end_all);
        self.begin_transfer(item, TransferKind::Store, settings.duration);
        let holster = self.room_for(item).map(|(holster, _)| holster);
        let ability = self.holster_ability(item, holster);
        self.play_transfer_mode(item, &settings.unequip_mode, ability, self.side_of(item));
        Ok(())
    }

    pub fn complete_stores(&mut self) {
        while let Some(store) =
            self.me().transfers.iter().find(|transfer| transfer.kind == TransferKind::Store)
        {
            self.complete_transfer(store.item);
        }
    }

    /// The end of an unequip: the item goes where its Equip Point says.
    pub fn put_away(&mut self, item: Handle<Node>) {
        let point = self.item(item).point();
        if point.is_none_or(|point| self.me().definition.equip_points[point].store_on_holster) {
            self.vacate(item);
        } else {
            self.drop_item(item);
        }
    }

    /// Takes the item out of its hand, if it is in one, and off every waiting list. The caller
    /// gives it a place.
    pub fn leave_hand(&mut self, item: Handle<Node>) {
        self.cancel_transfer(item);
        if let Some(stowed) = &mut self.me_mut().stowed {
            stowed.retain(|stowed| stowed.item != item);
        }
        let Some(point) = self.item(item).point() else {
            return;
        };
        self.with_tool(item, |turn, tool| {
            turn.force_end_all(tool);
            let me = turn.me_mut();
            (me.hands[point], me.hands_changed) = (Handle::NONE, true);
            turn.write_animator();
            turn.change_stance(None, |stance| stance.withdraw(item));
            turn.me_mut().strafe.withdraw(item);
            turn.exit_set(tool);
            turn.clear_lane(tool, LaneId::Item);
            let state = turn.item_mut(item);
            (state.place, state.item_lane, state.set_lane) =
                (Place::Hidden, Lane::default(), Lane::default());
            turn.emit(item, EventKind::Unequipped);
            turn.react(item, None, &tool.definition.reactions.unequipped);
        });
        if self.me().stowed.is_none() {
            self.test_sets(item, &[SetTrigger::Unequip]);
            // Not queued, or it would reach the item that takes its place.
            self.test_all_sets(SetTrigger::Unequip);
        }
    }

    pub fn drop_item(&mut self, item: Handle<Node>) {
        // With no room, completing the store would evict another item for nothing.
        let storing = self.me().transfer(item) == Some(TransferKind::Store);
        if storing && self.exists(item) && self.room_for(item).is_some() {
            self.complete_transfer(item);
        }
        self.leave_hand(item);
        if item == self.me().default_item {
            return self.hide(item);
        }
        if self.item(item).user.is_none() {
            return;
        }
        self.detach(item);
        self.disown(item);
        self.emit(item, EventKind::Dropped);
        self.react(item, None, &self.definition(item).reactions.dropped);
    }

    pub fn disown(&mut self, item: Handle<Node>) {
        let state = self.item_mut(item);
        (state.place, state.user, state.last_holster) = (Place::Ground, Handle::NONE, None);
        self.world.ground.is_listed = false;
        let me = self.me_mut();
        me.items.retain(|other| *other != item);
        me.displaced.retain(|displaced| displaced.item != item);
        // Only the interactor takes items off this list.
        if me.definition.handling.reach > 0.0 {
            me.passed_over.push(item);
        }
    }

    pub fn drop_held(&mut self) -> Result<(), Refusal> {
        let me = self.me();
        let held = me.held().find(|(item, point)| *item != me.default_item && !me.is_worn(*point));
        self.drop_item(held.ok_or(Refusal::NothingThere)?.0);
        Ok(())
    }

    pub fn drop_everything(&mut self) {
        let me = self.me();
        let claimed = me.transfers.iter().map(|transfer| transfer.item);
        for item in me.items.iter().copied().chain(claimed).collect::<Vec<_>>() {
            self.drop_item(item);
        }
    }

    /// After the hands have changed, brings back displaced items or the Default Item. Returns
    /// whether there was such a change.
    pub fn settle_hands(&mut self) -> bool {
        if !self.me().hands_changed || self.check_able().is_err() || !self.spend_request() {
            return false;
        }
        if self.me().stowed.is_none() && self.me().quick_use.is_none() {
            self.store_hidden_items();
            self.restore_displaced();
            let me = self.me();
            let default_item = me.default_item;
            let is_beside = |&(item, point): &(Handle<Node>, usize)| {
                let wanted = &self.item(default_item).definition.equip.point;
                item != default_item && me.is_worn(point) && me.definition.equip_points[point].id != *wanted
            };
            if default_item.is_some() && me.occupants().iter().all(is_beside) {
                let result = self.equip(default_item);
                self.tell_refusal(default_item, result);
            }
        }
        self.me_mut().hands_changed = false;
        true
    }

    /// Items that a stow hid, and that are not coming back to a hand, need a real place.
    fn store_hidden_items(&mut self) {
        for item in self.me().items.clone() {
            if self.item(item).place == Place::Hidden
                && item != self.me().default_item
                && self.me().transfer(item).is_none()
            {
                self.store(item);
            }
        }
    }

    fn restore_displaced(&mut self) {
        for displaced in std::mem::take(&mut self.me_mut().displaced) {
            let occupants = self.me().occupants();
            let is_out = |item| occupants.iter().any(|(other, _)| *other == item);
            if is_out(displaced.by) {
                self.me_mut().displaced.push(displaced);
            } else if !is_out(displaced.item) && self.item(displaced.item).user == self.character {
                self.draw_if_it_fits(displaced.item);
            }
        }
    }

    /// Draws an owned item if nothing has to make way for it.
    pub fn draw_if_it_fits(&mut self, item: Handle<Node>) {
        if let Ok(plan) = self.primary_point(item).and_then(|primary| self.plan(item, primary, &[]))
            && plan.leaving.is_empty()
        {
            self.follow_plan(item, plan, true);
        }
    }
}
