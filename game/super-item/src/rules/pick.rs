//! Taking an item from the ground, and the timers of every transfer.

use crate::{
    definition::{
        mode::{ClipSignal, Side},
        set::SetTrigger,
    },
    state::{
        character::{Queued, Transfer, TransferKind},
        item::Place,
        turn::Turn,
    },
    vocabulary::{
        command::ModeRequest,
        event::EventKind,
        id::{AbilityId, ModeId},
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    pub fn check_able(&self) -> Result<(), Refusal> {
        self.view(Handle::NONE, None).check_able()
    }

    /// Refuses an item that another character owns or has claimed.
    pub fn check_not_taken(&self, item: Handle<Node>) -> Result<(), Refusal> {
        let item = self.item(item);
        let others =
            [item.user, item.claimed_by].into_iter().any(|who| who.is_some() && who != self.character);
        if others { Err(Refusal::Owned) } else { Ok(()) }
    }

    /// A `gentle` pick is an Auto Pick, for which nothing makes way.
    pub fn pick(&mut self, item: Handle<Node>, gentle: bool) -> Result<(), Refusal> {
        self.check_able()?;
        if !self.item(item).is_free() {
            return Err(Refusal::Owned);
        }
        if self.me().is_picking() {
            return Err(Refusal::Busy);
        }
        let definition = self.definition(item);
        let settings = &definition.pick;
        if Time::from_seconds(settings.duration) == Time::ZERO {
            return self.transfer_picked(item, gentle);
        }
        if self.outlets(item).is_empty() {
            if settings.absorb {
                return Err(Refusal::NoRoom);
            }
            self.goes_to_hand(item, gentle)?;
        }
        self.item_mut(item).claimed_by = self.character;
        self.world.ground.is_listed = false;
        self.begin_transfer(item, TransferKind::Pick { gentle }, settings.duration);
        self.play_transfer_mode(item, &settings.mode, AbilityId::default(), Side::Neither);
        Ok(())
    }

    /// Whether a picked item is equipped rather than holstered, or why it can be neither.
    fn goes_to_hand(&mut self, item: Handle<Node>, gentle: bool) -> Result<bool, Refusal> {
        if self.item(item).definition.pick.auto_equip {
            let primary = self.primary_point(item)?;
            if !gentle
                || self.plan(item, primary, &[])?.leaving.iter().all(|other| *other == self.me().default_item)
            {
                return Ok(true);
            }
        }
        self.check_room(item)?;
        // A Holster that the character lacks is a mistake, which holstering reports.
        let id = &self.item(item).definition.holster.primary;
        let is_mistake = !id.is_none() && self.me().definition.holster(id).is_none();
        let evicts =
            self.room_for(item).is_none() && (!is_mistake || self.item(item).definition.pick.auto_equip);
        if gentle && evicts { Err(Refusal::NoRoom) } else { Ok(false) }
    }

    fn transfer_picked(&mut self, item: Handle<Node>, gentle: bool) -> Result<(), Refusal> {
        if self.item(item).spent || self.merge(item)? {
            return Ok(());
        }
        if self.goes_to_hand(item, gentle)? { self.equip(item) } else { self.holster(item) }
    }

    /// Becomes the item's User, with the events of a pick-up if it had none.
    pub fn take(&mut self, item: Handle<Node>) {
        if self.item(item).user.is_some() {
            return;
        }
        self.cancel_transfer(item);
        if self.me().focus == item {
            self.clear_focus();
            self.enqueue(Queued::Trigger(SetTrigger::Interactor));
        }
        self.own(item);
        self.emit(item, EventKind::Picked);
        self.react(item, None, &self.definition(item).reactions.picked);
    }

    pub fn own(&mut self, item: Handle<Node>) {
        self.item_mut(item).user = self.character;
        self.world.ground.is_listed = false;
        self.me_mut().items.push(item);
        self.me_mut().flowing = true;
        if self.item(item).carried.is_some() {
            self.item_mut(item).flying = false;
            self.world.flights.retain(|flight| flight.thrown_item() != Some(item));
        }
    }

    pub fn begin_transfer(&mut self, item: Handle<Node>, kind: TransferKind, seconds: f32) {
        let due = self.now + Time::from_seconds(seconds);
        self.me_mut().transfers.push(Transfer { item, kind, due, play: None });
    }

    pub fn play_transfer_mode(&mut self, item: Handle<Node>, mode: &ModeId, ability: AbilityId, side: Side) {
        if mode.is_none() {
            return;
        }
        let request = ModeRequest { mode: mode.clone(), ability, forced: true };
        let play = self.play_mode(&request, side, None, true).ok().flatten();
        let me = self.me_mut();
        let lands = me.plays.iter().find(|other| Some(other.serial) == play).and_then(|play| {
            let (share, _) = me.clips[play.mode][play.ability]
                .as_ref()?
                .signals
                .iter()
                .find(|(_, name)| *name == ClipSignal::LAND)?;
            Some(play.started + Time::from_seconds(play.pass.seconds() * f64::from(*share)))
        });
        if let Some(transfer) = me.transfers.iter_mut().find(|transfer| transfer.item == item) {
            (transfer.play, transfer.due) = (play, lands.unwrap_or(transfer.due));
        }
    }

    fn remove_transfer(&mut self, item: Handle<Node>) -> Option<Transfer> {
        let me = self.me_mut();
        let transfer = me.transfers.remove(me.transfers.iter().position(|transfer| transfer.item == item)?);
        me.hands_changed = true;
        self.item_mut(item).claimed_by = Handle::NONE;
        self.world.ground.is_listed = false;
        Some(transfer)
    }

    pub fn complete_transfer(&mut self, item: Handle<Node>) {
        let Some(transfer) = self.remove_transfer(item) else {
            return;
        };
        // Nothing else would ever end a looping Ability.
        if let Some(play) = transfer
            .play
            .filter(|serial| self.me().plays.iter().any(|play| play.serial == *serial && play.loops))
        {
            self.end_play(play, false);
        }
        match transfer.kind {
            TransferKind::Pick { gentle } => {
                let result = self.transfer_picked(item, gentle);
                self.tell_refusal(item, result);
            }
            TransferKind::Draw { point, returning } => self.land(item, point, returning),
            TransferKind::Store => self.put_away(item),
        }
    }

    /// Stops the item's transfer and its Mode. The caller gives the item a place.
    pub fn cancel_transfer(&mut self, item: Handle<Node>) {
        if let Some(play) = self.remove_transfer(item).and_then(|transfer| transfer.play) {
            self.end_play(play, true);
        }
    }

    /// Cancels a pick or draw, and leaves the item on the ground or holstered.
    pub fn abandon_transfer(&mut self, item: Handle<Node>) {
        self.cancel_transfer(item);
        match self.item(item).place {
            Place::Ground if self.item(item).user.is_some() => self.drop_item(item),
            Place::Hidden => self.store(item),
            _ => {}
        }
    }

    pub fn on_play_cut_short(&mut self, play: u32) {
        let is_its_pick = |transfer: &&Transfer| {
            matches!(transfer.kind, TransferKind::Pick { .. }) && transfer.play == Some(play)
        };
        if let Some(item) = self.me().transfers.iter().find(is_its_pick).map(|transfer| transfer.item) {
            self.cancel_transfer(item);
        }
    }
}
