//! What a character is waiting for or held to, each with its cause.

use super::{
    character::{Claim, TransferKind},
    item::{LaneId, TimerKind, Tool},
    query::Character,
};
use crate::vocabulary::{
    id::{ActionId, EquipPointId, Name, StanceId},
    time::Time,
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// Something that an item has set in motion or holds its owner to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pending {
    /// The item.
    pub item: Handle<Node>,
    /// The Name of the Action or set that it comes from, or else the Item ID.
    pub list: Name,
    /// What it is.
    pub kind: PendingKind,
    /// How long until it is over, if a timer ends it.
    pub seconds_left: Option<f32>,
}

/// What is [`Pending`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PendingKind {
    /// The item is claimed, and is being picked up.
    Pick,
    /// The item is being drawn, and has reserved this Equip Point.
    Draw(EquipPointId),
    /// The item is being put away.
    Store,
    /// The item is stowed, and will return to this Equip Point.
    Return(EquipPointId),
    /// The Action's Rate cooldown.
    Cooldown,
    /// A Processor's Delay.
    Delay,
    /// The Action is armed, or has a buffered press.
    Armed,
    /// This Action ID is blocked.
    Block(ActionId),
    /// This Stance is requested.
    Stance(StanceId),
    /// An aim, a guard or the like, in words.
    Claim(&'static str),
}

impl Character<'_> {
    /// Every transfer, cooldown, Delay, block and claim of its items.
    pub fn pending(self) -> Vec<Pending> {
        let (me, now) = (self.state, self.world.now);
        let mut found = Vec::new();
        let mut add = |(item, lane): (Handle<Node>, LaneId), kind, due: Option<Time>| {
            let list =
                self.world.items.get(item).map(|it| Tool::new(item, &it.definition, it.set).lane_name(lane));
            let seconds_left = due.map(|due| due.since(now));
            found.push(Pending { item, list: list.unwrap_or_default(), kind, seconds_left });
        };
        let point = |index: usize| me.definition.equip_points[index].id.clone();
        for transfer in &me.transfers {
            let kind = match transfer.kind {
                TransferKind::Pick { .. } => PendingKind::Pick,
                TransferKind::Draw { point: index, .. } => PendingKind::Draw(point(index)),
                TransferKind::Store => PendingKind::Store,
            };
            add((transfer.item, LaneId::Item), kind, Some(transfer.due));
        }
        for stowed in me.stowed.iter().flatten() {
            add((stowed.item, LaneId::Item), PendingKind::Return(point(stowed.point)), None);
        }
        for &node in &me.items {
            let item = &self.world.items[node];
            let actions = &Tool::new(node, &item.definition, item.set).set.actions;
            for (index, action) in actions.iter().enumerate() {
                let (own, cooled) = ((node, LaneId::Action(index)), item.cooled_at(index, action));
                if cooled > now {
                    add(own, PendingKind::Cooldown, Some(cooled));
                }
                if let Some(lane) = item.actions.get(index).filter(|lane| lane.is_waiting()) {
                    add(own, PendingKind::Armed, lane.buffered_until);
                }
            }
            for timer in item.timers.iter().filter(|timer| matches!(timer.kind, TimerKind::Delay(_))) {
                add((node, timer.lane), PendingKind::Delay, Some(timer.time));
            }
        }
        for block in &me.blocks {
            add((block.item, block.lane), PendingKind::Block(block.id.clone()), None);
        }
        for (placed_by, stance) in &me.stance.requests {
            add(*placed_by, PendingKind::Stance(stance.clone()), None);
        }
        for guard in me.guards.iter().filter(|guard| guard.until.is_none()) {
            add((guard.source.item, guard.lane), PendingKind::Claim("a guard"), None);
        }
        for (placed_by, claim) in &me.claims {
            let what = match claim {
                Claim::Aim { .. } => "an aim",
                Claim::FaceTarget => "a turn to the Target",
                Claim::Modifier(_) => "a stat modifier",
            };
            add(*placed_by, PendingKind::Claim(what), None);
        }
        found
    }
}
