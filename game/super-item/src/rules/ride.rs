//! The rider's notices, and which hands are on the reins.

use crate::{
    definition::{ik::FreeHands, mode::Side, set::SetTrigger},
    state::{item::Tool, turn::Turn},
    vocabulary::{
        command::RiderNotice,
        event::{EventKind, ReinHands},
    },
};
use fyrox::core::pool::Handle;

impl ReinHands {
    pub(crate) fn has(self, side: Side) -> bool {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
            Side::Neither => false,
        }
    }

    fn take(&mut self, FreeHands { left, right }: FreeHands) {
        (self.left, self.right) = (self.left && !left, self.right && !right);
    }
}

impl Turn<'_> {
    pub fn on_rider_notice(&mut self, notice: RiderNotice) {
        use RiderNotice::*;
        let (now, me) = (self.now, self.me_mut());
        if matches!(notice, MountStarted | MountEnded | DismountStarted | DismountEnded) {
            // Each of these may put the rider somewhere else.
            (me.riding, me.jumped) = (notice == MountEnded, Some(now));
        }
        self.emit(Handle::NONE, EventKind::Rider { notice });
        self.refresh_rein_hands();
        self.test_all_sets(SetTrigger::Riding);
    }

    /// The hands are worked out afresh from the claims that stand, so none outlives its cause.
    pub fn refresh_rein_hands(&mut self) {
        let me = self.me();
        let mut hands = ReinHands { left: me.riding, right: me.riding };
        for (node, point) in me.held().filter(|(_, point)| me.riding && !me.is_worn(*point)) {
            let (item, side) = (self.item(node), me.definition.equip_points[point].side);
            if node != me.default_item {
                hands.take(FreeHands { left: side == Side::Left, right: side == Side::Right });
            }
            let set = Tool::new(node, &item.definition, item.set).set;
            hands.take(set.ik.free_hands);
            let playing = set.actions.iter().zip(&item.actions).filter(|(_, lane)| lane.playing);
            playing.for_each(|(action, _)| hands.take(action.ik.free_hands));
        }
        if std::mem::replace(&mut self.me_mut().rein_hands, hands) != hands {
            self.emit(Handle::NONE, EventKind::ReinHandsChanged { hands });
        }
    }
}
