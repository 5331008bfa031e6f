//! Quick Use: draw an item, run one Action, and bring the previous items back.

use crate::{
    state::{character::QuickUse, item::LaneId, turn::Turn},
    vocabulary::{id::ActionId, refusal::Refusal},
};
use fyrox::{core::pool::Handle, scene::node::Node};

impl Turn<'_> {
    pub fn quick_use(&mut self, item: Handle<Node>, action: ActionId) -> Result<(), Refusal> {
        self.check_able()?;
        if self.me().quick_use.is_some() {
            return Err(Refusal::Busy);
        }
        if self.me().stowed.is_some() {
            return Err(Refusal::NotEquipped);
        }
        self.complete_stores();
        let me = self.me();
        let previous: Vec<_> = me
            .occupants()
            .into_iter()
            .map(|(item, _)| item)
            .filter(|item| *item != me.default_item)
            .collect();
        if !previous.contains(&item) && item != me.default_item {
            self.equip(item)?;
        }
        self.me_mut().quick_use = Some(QuickUse { item, action: Some(action), previous });
        Ok(())
    }

    pub fn advance_quick_use(&mut self) {
        let Some(item) = self.me().quick_use.as_ref().map(|quick| quick.item) else {
            return;
        };
        if self.me().is_drawing(item) {
            return;
        }
        let in_hand = |turn: &Self| turn.me().hands.contains(&item);
        if in_hand(self)
            && let Some(action) = self.me_mut().quick_use.as_mut().and_then(|quick| quick.action.take())
        {
            self.with_tool(item, |turn, tool| turn.tap_item(tool, &action));
            self.flush();
        }
        let at_work = in_hand(self) && {
            let state = self.item(item);
            state.actions.iter().any(|lane| lane.playing)
                || state.timers.iter().any(|timer| matches!(timer.lane, LaneId::Action(_)))
        };
        let Some(QuickUse { previous, .. }) = self.me_mut().quick_use.take_if(|_| !at_work) else {
            return;
        };
        self.me_mut().hands_changed = true;
        if in_hand(self) && !previous.contains(&item) && item != self.me().default_item {
            self.vacate(item);
        }
        for other in previous {
            let is_out = self.me().occupants().iter().any(|(out, _)| *out == other);
            if !is_out && self.me().items.contains(&other) && self.check_able().is_ok() {
                self.draw_if_it_fits(other);
            }
        }
    }
}
