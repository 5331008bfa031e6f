//! Whether an Action may start or go on playing. Nothing here changes anything.

use crate::{
    definition::item::DualWield,
    extend::{condition::ConditionEntry, context::View},
    state::{
        character::{CharacterState, TransferKind},
        item::{ItemState, LaneId, Tool},
        world::is_enabled,
    },
    vocabulary::{
        id::{ActionId, Name},
        refusal::{ConditionList, Refusal},
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::sync::Arc;

impl Refusal {
    /// Whether the press was meant for this Action, so that it tries no other.
    pub(crate) fn ends_the_search(&self) -> bool {
        matches!(self, Self::JustActivated | Self::AlreadyPlaying | Self::Rate { .. })
    }
}

/// Of the refusals that one press met on one item, keeps the one that best explains it.
pub(crate) fn keep_best(best: &mut Option<(usize, Refusal)>, action: usize, refusal: Refusal) {
    if refusal.ends_the_search() || matches!(best, None | Some((_, Refusal::MasterNotPlaying { .. }))) {
        *best = Some((action, refusal));
    }
}

/// The Actions that a press tries, in order: the playing Main's Secondaries, then the rest.
pub(crate) fn candidates<'d>(
    tool: Tool<'d>,
    main: Option<usize>,
    id: &'d ActionId,
) -> impl Iterator<Item = usize> + 'd {
    let actions = &tool.set.actions;
    let main = main.map(|main| actions[main].key);
    [true, false].into_iter().flat_map(move |of_main| {
        (0..actions.len()).filter(move |index| {
            let action = &actions[*index];
            action.id == *id && (main.is_some() && action.master == main) == of_main
        })
    })
}

impl<'a> View<'a> {
    fn me(&self) -> &'a CharacterState {
        &self.world.characters[self.owner]
    }

    fn state(&self) -> &'a ItemState {
        &self.world.items[self.item]
    }

    fn tool(&self) -> Tool<'a> {
        Tool::new(self.item, &self.state().definition, self.state().set)
    }

    fn of_item(&self, item: Handle<Node>) -> Self {
        Self { item, lane: None, ..*self }
    }

    pub(crate) fn check_able(&self) -> Result<(), Refusal> {
        if self.me().is_dead() {
            return Err(Refusal::Dead);
        }
        let in_play = is_enabled(self.graph, self.owner) && !self.world.despawned.contains(&self.owner);
        if in_play { Ok(()) } else { Err(Refusal::Disabled) }
    }

    /// Whether a press of this ID would start an Action on any held item.
    pub(crate) fn can_press(&self, id: &ActionId) -> Result<(), Refusal> {
        if !self.me().definition.inputs.maps(id) {
            return Err(Refusal::Unmapped);
        }
        let mut refusal = Refusal::NoAction;
        for (item, _) in self.me().held() {
            match self.of_item(item).item_can_press(id) {
                Ok(()) => return Ok(()),
                Err(reason) if refusal == Refusal::NoAction => refusal = reason,
                Err(_) => {}
            }
        }
        Err(refusal)
    }

    fn item_can_press(&self, id: &ActionId) -> Result<(), Refusal> {
        let (tool, id) = (self.tool(), self.heard_as(id).ok_or(Refusal::NoAction)?);
        let playing = self.state().actions.iter().zip(&tool.set.actions).filter(|(lane, _)| lane.playing);
        for (lane, action) in playing {
            let mut running = lane.processors.iter().zip(&action.processors).filter(|(run, _)| run.running);
            if running.any(|(run, entry)| {
                entry.processor.get().is_some_and(|it| it.wants_press(&id, &run.state, action))
            }) {
                return Err(Refusal::Taken { by: action.name.clone() });
            }
        }
        let mut best = None;
        for action in candidates(tool, self.state().playing_main(tool.set), &id) {
            let lane = &self.state().actions[action];
            if lane.toggles_off(&tool.set.actions[action]) || lane.awaits_release() {
                return Err(Refusal::AlreadyPlaying);
            }
            let Err(refusal) = self.check_start(action) else {
                return Ok(());
            };
            let done = refusal.ends_the_search();
            keep_best(&mut best, action, refusal);
            if done {
                break;
            }
        }
        Err(best.map_or(Refusal::NoAction, |(_, refusal)| refusal))
    }

    /// The other held copy of this item.
    fn twin(&self) -> Option<Handle<Node>> {
        let id = &self.state().definition.identity.id;
        let mut others = self.me().held().map(|(item, _)| item).filter(|item| *item != self.item);
        others.find(|item| !id.is_none() && self.world.items[*item].definition.identity.id == *id)
    }

    fn is_off_hand(&self) -> bool {
        let primary = self.me().definition.equip_point(&self.state().definition.equip.point);
        primary.is_some_and(|primary| {
            self.state().point() != Some(primary) && self.me().hands[primary].is_some()
        })
    }

    /// The Action ID that this item takes a press for, if it takes it.
    pub(crate) fn heard_as(&self, id: &ActionId) -> Option<ActionId> {
        match &self.state().definition.equip.dual_wield {
            DualWield::Split { action, off_hand } if self.is_off_hand() && self.twin().is_some() => {
                if id == off_hand { Some(action.clone()) } else { (id != action).then(|| id.clone()) }
            }
            _ => Some(id.clone()),
        }
    }

    /// The copy that sits this press out, where two take turns. One that cannot start loses its
    /// turn; otherwise it is the one that went last.
    pub(crate) fn resting_copy(&self, id: &ActionId) -> Option<Handle<Node>> {
        let (one, other) = self.me().held().find_map(|(item, _)| {
            let view = self.of_item(item);
            let alternates = view.state().definition.equip.dual_wield == DualWield::Alternate;
            Some((view, self.of_item(alternates.then(|| view.twin()).flatten()?)))
        })?;
        let claim_to_rest = |view: &Self| {
            let starts =
                candidates(view.tool(), None, id).filter_map(|action| view.state().last_start(action));
            (
                view.item_can_press(id).is_err(),
                starts.map(|start| (start.time, start.frame)).max(),
                view.is_off_hand(),
            )
        };
        Some(if claim_to_rest(&one) > claim_to_rest(&other) { one.item } else { other.item })
    }

    pub(crate) fn check_start(&self, index: usize) -> Result<(), Refusal> {
        let (item, action) = (self.state(), &self.tool().set.actions[index]);
        if item.last_start(index).is_some_and(|start| start.frame == self.world.frame) {
            return Err(Refusal::JustActivated);
        }
        self.check_hand(index)?;
        if item.actions[index].playing && !action.interrupt_self {
            return Err(Refusal::AlreadyPlaying);
        }
        let cooled = item.cooled_at(index, action);
        if self.now < cooled {
            return Err(Refusal::Rate { seconds_left: cooled.since(self.now) });
        }
        self.check_usable(index)?;
        self.check_unblocked(index)?;
        self.check_priority(index)?;
        self.check_master(index)?;
        self.check_conditions(index)
    }

    /// Whether a refused press only came too early.
    pub(crate) fn is_only_early(&self, index: usize) -> bool {
        let checks = [
            Self::check_hand,
            Self::check_usable,
            Self::check_unblocked,
            Self::check_master,
            Self::check_conditions,
        ];
        checks.iter().all(|check| check(self, index).is_ok())
    }

    fn check_hand(&self, index: usize) -> Result<(), Refusal> {
        if self.tool().set.actions[index].primary_hand_only && self.is_off_hand() {
            Err(Refusal::OffHand)
        } else {
            Ok(())
        }
    }

    /// The prerequisites without which a playing Action exits whatever holds it.
    pub(crate) fn check_usable(&self, index: usize) -> Result<(), Refusal> {
        let (item, set) = (self.state(), self.tool().set);
        self.check_able()?;
        if !is_enabled(self.graph, self.item) {
            return Err(Refusal::Disabled);
        }
        if self.me().transfer(self.item) == Some(TransferKind::Store) {
            return Err(Refusal::NotEquipped);
        }
        if item.is_set_active(set) && item.is_action_active(&set.actions[index]) {
            Ok(())
        } else {
            Err(Refusal::Inactive)
        }
    }

    pub(crate) fn check_unblocked(&self, index: usize) -> Result<(), Refusal> {
        let id = &self.tool().set.actions[index].id;
        let own = (self.item, LaneId::Action(index));
        match self.me().blocks.iter().find(|block| block.id == *id && (block.item, block.lane) != own) {
            Some(block) => Err(Refusal::Blocked { by: block.by.clone() }),
            None => Ok(()),
        }
    }

    /// The playing Action that this one would replace.
    pub(crate) fn rival(&self, index: usize) -> Option<usize> {
        let (item, set) = (self.state(), self.tool().set);
        let rival = match item.actions[index].master {
            Some(master) => item.playing_secondary(master),
            None if set.actions[index].parallel => None,
            None => item.playing_main(set),
        };
        rival.filter(|rival| *rival != index)
    }

    fn check_priority(&self, index: usize) -> Result<(), Refusal> {
        let actions = &self.tool().set.actions;
        match self.rival(index).filter(|rival| actions[*rival].priority > actions[index].priority) {
            Some(rival) => Err(Refusal::Priority { playing: self.name(rival) }),
            None => Ok(()),
        }
    }

    fn check_master(&self, index: usize) -> Result<(), Refusal> {
        let lanes = &self.state().actions;
        match lanes[index].master.filter(|master| !lanes[*master].playing) {
            Some(master) => Err(Refusal::MasterNotPlaying { master: self.name(master) }),
            None => Ok(()),
        }
    }

    fn name(&self, index: usize) -> Name {
        self.tool().set.actions[index].name.clone()
    }

    pub(crate) fn check_conditions(&self, index: usize) -> Result<(), Refusal> {
        self.test_conditions(index, |entry, _, _| entry.summary())
    }

    /// The Condition that fails, with the values that it fails on.
    pub(crate) fn explain_conditions(&self, index: usize) -> Option<String> {
        match self.test_conditions(index, |entry, subject, view| entry.explain(subject, view).into()).err()? {
            Refusal::Condition { list, condition } => {
                Some(format!("Condition on {list} failed: {condition}"))
            }
            other => Some(other.to_string()),
        }
    }

    fn test_conditions(
        &self,
        index: usize,
        word: impl Fn(&ConditionEntry, Handle<Node>, &View) -> Arc<str>,
    ) -> Result<(), Refusal> {
        let set = self.tool().set;
        let action = &set.actions[index];
        // A start check must not read what the last activation left behind.
        let lane = self.state().actions[index].playing.then_some(LaneId::Action(index));
        let view = Self { lane, armed: self.state().actions[index].armed, ..*self };
        let check = |list, conditions, subject| match view.first_failure(conditions, subject) {
            Some(entry) => Err(Refusal::Condition { list, condition: word(entry, subject, &view) }),
            None => Ok(()),
        };
        check(ConditionList::Owner, &action.conditions_on_owner, self.owner)?;
        let target = self.me().target;
        if target.is_none() && action.conditions_on_target.iter().any(|entry| entry.enabled) {
            return Err(Refusal::NoTarget);
        }
        check(ConditionList::Target, &action.conditions_on_target, target)?;
        check(ConditionList::Set, &set.conditions, self.owner)
    }
}
