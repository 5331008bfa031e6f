//! Storing items in Holsters, and drawing by Holster.

use crate::{
    definition::manager::WhenFull,
    state::{item::Place, turn::Turn},
    vocabulary::{event::EventKind, id::HolsterId, refusal::Refusal},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// An item in a Holster.
#[derive(Clone, Copy)]
struct Stored {
    item: Handle<Node>,
    slot: usize,
    order: u64,
}

impl Turn<'_> {
    pub fn holster(&mut self, item: Handle<Node>) -> Result<(), Refusal> {
        if self.item(item).user.is_none() {
            self.check_able()?;
            self.check_room(item)?;
            self.take(item);
        }
        self.vacate(item);
        Ok(())
    }

    /// Holsters an owned item at once, from wherever it is.
    pub fn vacate(&mut self, item: Handle<Node>) {
        self.leave_hand(item);
        if !matches!(self.item(item).place, Place::Holstered { .. }) {
            self.store(item);
        }
    }

    /// Refuses a pick-up that a full Holster would not take.
    pub fn check_room(&mut self, item: Handle<Node>) -> Result<(), Refusal> {
        let (manager, definition) = (self.manager(), self.definition(item));
        let id = &definition.holster.primary;
        let refuses = manager
            .holster(id)
            .is_some_and(|holster| manager.holsters[holster].when_full == WhenFull::Refuse);
        if refuses && self.room_for(item).is_none() { Err(Refusal::HolsterFull(id.clone())) } else { Ok(()) }
    }

    /// Finds a place for an owned item that has none, or drops it.
    pub fn store(&mut self, item: Handle<Node>) {
        let (manager, definition) = (self.manager(), self.definition(item));
        let id = &definition.holster.primary;
        if id.is_none() || item == self.me().default_item {
            return self.drop_item(item);
        }
        let Some(primary) = self.known_holster(item, id) else {
            return self.drop_item(item);
        };
        if let Some((holster, slot)) = self.room_for(item) {
            return self.put_in_slot(item, holster, slot);
        }
        match self.stored_in(primary).min_by_key(|stored| stored.order) {
            Some(oldest) if manager.holsters[primary].when_full == WhenFull::DropOldest => {
                self.warn(
                    self.character,
                    &format!("its Holster {id:?} was full, so its oldest item was dropped. Add Slots to it."),
                );
                self.drop_item(oldest.item);
                self.put_in_slot(item, primary, oldest.slot);
            }
            Some(_) => self.drop_item(item),
            None => {
                if manager.holsters[primary].slots.is_empty() {
                    self.error(
                        self.character,
                        &format!("its Holster {id:?} has no Slots, so items are dropped. Add a Slot to it."),
                    );
                }
                self.drop_item(item);
            }
        }
    }

    fn known_holster(&mut self, item: Handle<Node>, id: &HolsterId) -> Option<usize> {
        let holster = self.me().definition.holster(id);
        if holster.is_none() && !id.is_none() {
            let problem = format!(
                "it needs the Holster {id:?}, which {:?} lacks. Add that Holster to the Manager, or choose another on the item.",
                self.name(self.character)
            );
            self.error(item, &problem);
        }
        holster
    }

    /// A free Slot in the item's Holster, or else in its Secondary Holster.
    pub fn room_for(&mut self, item: Handle<Node>) -> Option<(usize, usize)> {
        let definition = self.definition(item);
        let ids = [&definition.holster.primary, &definition.holster.secondary];
        ids.into_iter().take_while(|id| !id.is_none()).find_map(|id| {
            let holster = self.known_holster(item, id)?;
            Some((holster, self.free_slot(item, holster)?))
        })
    }

    /// The item's preferred Slots go first, then the rest, from the last preferred one round.
    pub fn free_slot(&mut self, item: Handle<Node>, holster: usize) -> Option<usize> {
        let (manager, definition) = (self.manager(), self.definition(item));
        let (id, count) = (&manager.holsters[holster].id, manager.holsters[holster].slots.len());
        let mut preferred = self
            .offsets(|offsets| Some(offsets.in_holster(&definition.identity, id)?.slots.clone()))
            .unwrap_or_default();
        preferred.retain(|slot| *slot < count);
        let next = preferred.last().copied().unwrap_or(0);
        preferred
            .into_iter()
            .chain((next..count).chain(0..next))
            .find(|slot| self.is_slot_free(holster, *slot))
    }

    /// An item that is being drawn has given up its Slot.
    pub fn is_slot_free(&mut self, holster: usize, slot: usize) -> bool {
        let settings = &self.me().definition.holsters[holster];
        if !self.exists(settings.slots[slot]) {
            let problem = format!(
                "Slot {slot} of its Holster {:?} has no node. Choose one, or remove that Slot.",
                settings.id
            );
            self.error(self.character, &problem);
            return false;
        }
        !self.stored_in(holster).any(|stored| stored.slot == slot && !self.me().is_drawing(stored.item))
    }

    fn stored_in(&self, wanted: usize) -> impl Iterator<Item = Stored> {
        self.me().items.iter().filter_map(move |&item| match self.item(item).place {
            Place::Holstered { holster, slot, order } if holster == wanted => {
                Some(Stored { item, slot, order })
            }
            _ => None,
        })
    }

    pub fn put_in_slot(&mut self, item: Handle<Node>, holster: usize, slot: usize) {
        let being_drawn = self.stored_in(holster).find(|stored| stored.slot == slot);
        if let Some(stored) = being_drawn {
            self.hide(stored.item);
        }
        let (manager, definition) = (self.manager(), self.definition(item));
        let settings = &manager.holsters[holster];
        self.attach_to_slot(item, holster, slot);
        self.me_mut().last_stored += 1;
        let order = self.me().last_stored;
        let state = self.item_mut(item);
        (state.place, state.last_holster) = (Place::Holstered { holster, slot, order }, Some(holster));
        self.emit(item, EventKind::Holstered { holster: settings.id.clone(), slot });
        self.react(item, None, &definition.reactions.holstered);
    }

    pub fn attach_to_slot(&mut self, item: Handle<Node>, holster: usize, slot: usize) {
        let (manager, definition) = (self.manager(), self.definition(item));
        let settings = &manager.holsters[holster];
        let offset =
            self.offsets(|offsets| Some(offsets.in_holster(&definition.identity, &settings.id)?.offset));
        self.attach(item, settings.slots[slot], offset);
    }

    fn comes_from(&self, item: Handle<Node>, holster: usize) -> bool {
        let (state, me) = (self.item(item), self.me());
        item != me.default_item
            && state.last_holster.or(me.definition.holster(&state.definition.holster.primary))
                == Some(holster)
    }

    pub fn use_holster(&mut self, id: &HolsterId) -> Result<(), Refusal> {
        self.check_able()?;
        let manager = self.manager();
        let Some(holster) = manager.holster(id) else {
            self.error(
                self.character,
                &format!("it has no Holster {id:?} to draw from. Add it to the Manager."),
            );
            return Err(Refusal::NothingThere);
        };
        let quick_use = &manager.holsters[holster].quick_use;
        if !quick_use.is_none() {
            let stored = self.stored_in(holster).min_by_key(|stored| stored.slot).map(|stored| stored.item);
            let item = stored.or_else(|| {
                self.me().held().map(|(item, _)| item).find(|item| self.comes_from(*item, holster))
            });
            return self.quick_use(item.ok_or(Refusal::NothingThere)?, quick_use.clone());
        }
        self.complete_stores();
        let out: Vec<_> = self
            .me()
            .occupants()
            .into_iter()
            .map(|(item, _)| item)
            .filter(|item| self.comes_from(*item, holster))
            .collect();
        let mut stored: Vec<_> =
            self.stored_in(holster).filter(|stored| !out.contains(&stored.item)).collect();

        if out.iter().any(|item| self.me().is_drawing(*item)) {
            return Ok(());
        }
        if out.is_empty() {
            stored.sort_by_key(|stored| stored.slot);
        } else if manager.handling.self_store_holster {
            return out.into_iter().try_for_each(|item| self.unequip(item));
        } else {
            // Taking the longest-stored item each time goes round all of them.
            stored.sort_by_key(|stored| stored.order);
        }

        let (first, rest) = stored.split_first().ok_or(Refusal::NothingThere)?;
        let primary = self.primary_point(first.item)?;
        let plan = self.plan(first.item, primary, &out)?;
        self.follow_plan(first.item, plan, true);
        for stored in rest {
            if self.item(stored.item).user == self.character {
                self.draw_if_it_fits(stored.item);
            }
        }
        Ok(())
    }
}
