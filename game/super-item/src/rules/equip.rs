//! Drawing an item: conflicts, the choice of point, and landing.

use crate::{
    definition::{item::StrafeRequest, mode::Side, set::SetTrigger},
    state::{
        character::{Displaced, TransferKind},
        item::{LaneId, Place, Tool},
        turn::Turn,
    },
    vocabulary::{
        event::EventKind,
        id::{AbilityId, EquipPointId, HolsterId},
        refusal::Refusal,
        time::Time,
    },
};
use fyrox::{
    core::pool::Handle,
    generic_animation::machine::Parameter,
    graph::SceneGraph,
    scene::{animation::absm::AnimationBlendingStateMachine, node::Node},
};

/// The triggers that describe how things stand, which an item catches up with when it lands.
/// One that returns from a stow leaves out the first, and so keeps its set.
const RESYNC: [SetTrigger; 6] = [
    SetTrigger::Equip,
    SetTrigger::Riding,
    SetTrigger::State,
    SetTrigger::Stance,
    SetTrigger::Interactor,
    SetTrigger::Target,
];

/// Where an item would go, and what would have to make way.
pub(super) struct Plan {
    pub point: usize,
    pub leaving: Vec<Handle<Node>>,
}

impl Turn<'_> {
    pub fn equip(&mut self, item: Handle<Node>) -> Result<(), Refusal> {
        self.check_able()?;
        let me = self.me();
        if me.is_drawing(item) || me.stowed.iter().flatten().any(|stowed| stowed.item == item) {
            return Ok(());
        }
        if self.item(item).point().is_some() && me.transfer(item).is_none() {
            return if me.definition.handling.self_store_holster { self.unequip(item) } else { Ok(()) };
        }
        let primary = self.primary_point(item)?;
        if matches!(self.item(item).place, Place::Holstered { .. }) {
            // It gives up its Slot first, or a store into a full Holster could evict it.
            self.reserve(item, primary, false);
            self.complete_stores();
            self.cancel_transfer(item);
        } else {
            self.complete_stores();
        }
        let plan = self.plan(item, primary, &[])?;
        self.take(item);
        self.follow_plan(item, plan, true);
        Ok(())
    }

    /// Puts an owned item in this point, with no animation.
    pub fn equip_at_once(&mut self, item: Handle<Node>, point: usize) -> Result<(), Refusal> {
        let id = self.me().definition.equip_points[point].id.clone();
        self.usable_point(item, &id)?;
        let plan = self.plan(item, point, &[])?;
        self.follow_plan(item, plan, false);
        Ok(())
    }

    pub fn primary_point(&mut self, item: Handle<Node>) -> Result<usize, Refusal> {
        self.usable_point(item, &self.definition(item).equip.point)
    }

    fn usable_point(&mut self, item: Handle<Node>, id: &EquipPointId) -> Result<usize, Refusal> {
        let manager = &self.me().definition;
        match manager.equip_point(id) {
            Some(point) if self.exists(manager.equip_points[point].node) => return Ok(point),
            Some(_) => self.error(
                self.character,
                &format!("its Equip Point {id:?} has no node. Choose the hand's node in the Manager."),
            ),
            None => {
                let problem = format!(
                    "it needs the Equip Point {id:?}, which {:?} lacks. Add that point to the Manager, or choose another on the item.",
                    self.name(self.character)
                );
                self.error(item, &problem);
            }
        }
        Err(Refusal::NoEquipPoint(id.clone()))
    }

    /// `swapped` are items that leave even if they are compatible.
    pub(super) fn plan(
        &mut self,
        item: Handle<Node>,
        primary: usize,
        swapped: &[Handle<Node>],
    ) -> Result<Plan, Refusal> {
        let (definition, me) = (self.definition(item), self.me());
        let conflicts = |&(other, point): &(Handle<Node>, usize)| {
            let wielded = !me.is_worn(primary) && !me.is_worn(point);
            swapped.contains(&other)
                || (wielded && !definition.is_compatible_with(&self.item(other).definition))
        };
        let (leaving, staying): (Vec<_>, Vec<_>) = me.occupants().into_iter().partition(conflicts);
        let mut plan =
            Plan { point: primary, leaving: leaving.into_iter().map(|(other, _)| other).collect() };
        let occupant = |point| staying.iter().find(|(_, taken)| *taken == point).map(|(other, _)| *other);

        if let Some(in_the_way) = occupant(primary) {
            let id = &definition.equip.secondary_point;
            let secondary = if id.is_none() { None } else { Some(self.usable_point(item, id)?) };
            match secondary.filter(|point| occupant(*point).is_none()) {
                Some(point) => plan.point = point,
                None => plan.leaving.push(in_the_way),
            }
        }
        Ok(plan)
    }

    pub(super) fn follow_plan(&mut self, item: Handle<Node>, plan: Plan, animated: bool) {
        if self.me().stowed.is_some() && !self.me().is_worn(plan.point) {
            return self.join_stow(item, plan);
        }
        // The draw is on record first, so that what it displaces may take its Slot.
        self.reserve(item, plan.point, false);
        let restores =
            self.me().definition.handling.restore_displaced && self.item(item).definition.equip.unique;
        for other in plan.leaving {
            if restores && self.item(other).point().is_some() && other != self.me().default_item {
                self.me_mut().displaced.push(Displaced { item: other, by: item });
            }
            self.vacate(other);
        }
        self.draw(item, plan.point, animated);
    }

    pub fn reserve(&mut self, item: Handle<Node>, point: usize, returning: bool) {
        self.begin_transfer(
            item,
            TransferKind::Draw { point, returning },
            self.item(item).definition.equip.duration,
        );
    }

    /// Plays the draw of an item that has reserved its point, or lands it now, as starting items do.
    pub fn draw(&mut self, item: Handle<Node>, point: usize, animated: bool) {
        let definition = self.definition(item);
        let settings = &definition.equip;
        let animated = animated && self.me().ready;
        if !animated || settings.equip_mode.is_none() || Time::from_seconds(settings.duration) == Time::ZERO {
            return self.complete_transfer(item);
        }
        let ability = self.holster_ability(item, self.item(item).last_holster);
        self.play_transfer_mode(
            item,
            &settings.equip_mode,
            ability,
            self.me().definition.equip_points[point].side,
        );
    }

    /// The Ability that draws from or stores in this Holster, or else the item's own.
    pub fn holster_ability(&self, item: Handle<Node>, holster: Option<usize>) -> AbilityId {
        let settings = &self.item(item).definition.holster;
        let id: &HolsterId =
            holster.map_or(&settings.primary, |holster| &self.me().definition.holsters[holster].id);
        let named = settings.anims.iter().find(|anim| anim.holster == *id && !anim.ability.is_none());
        named.map_or_else(|| id.as_str().into(), |anim| anim.ability.clone())
    }

    pub fn land(&mut self, item: Handle<Node>, point: usize, returning: bool) {
        let (manager, definition) = (self.manager(), self.definition(item));
        let hand = &manager.equip_points[point];
        // The hand's node may have been deleted during the draw.
        if self.usable_point(item, &hand.id).is_err() {
            return self.vacate(item);
        }
        self.item_mut(item).place = Place::Equipped { point };
        self.me_mut().hands[point] = item;
        self.attach_to_hand(item, point);
        self.lend_layers(item);
        self.react(item, None, &definition.reactions.equipped);

        self.request_posture(item);
        for entry in definition.each_processor().filter(|entry| entry.enabled) {
            if let Some(processor) = entry.processor.get() {
                processor.item_equipped(&mut self.context(item, None));
            }
        }
        let tool = Tool::new(item, &definition, self.item(item).set);
        self.start_lane(tool, LaneId::Item);
        self.enter_set(tool);
        self.emit(item, EventKind::Equipped { point: hand.id.clone() });

        self.write_animator();
        self.test_sets(item, &RESYNC[usize::from(returning)..]);
        if !returning {
            self.each_held(|turn, other| {
                if other.node != item {
                    turn.test_sets(other.node, &[SetTrigger::Equip]);
                }
            });
        }
    }

    pub fn attach_to_hand(&mut self, item: Handle<Node>, point: usize) {
        let (manager, definition) = (self.manager(), self.definition(item));
        let hand = &manager.equip_points[point];
        let offset = self.offsets(|offsets| Some(offsets.in_hand(&definition.identity, &hand.id)?.offset));
        self.attach(item, hand.node, offset);
    }

    pub fn request_posture(&mut self, item: Handle<Node>) {
        let definition = self.definition(item);
        let settings = &definition.equip;
        if !settings.stance.is_none() {
            self.change_stance(self.origin(item), |stance| {
                stance.requests.push(((item, LaneId::Item), settings.stance.clone()))
            });
        }
        if settings.strafe != StrafeRequest::Keep {
            self.me_mut().strafe.requests.push(((item, LaneId::Item), settings.strafe == StrafeRequest::On));
        }
    }

    pub fn write_animator(&mut self) {
        let node = self.me().definition.animator.state_machine;
        let Some(me) = self.world.character(self.character).filter(|_| node.is_some()) else {
            return;
        };
        let place_from_1 = |place: Option<usize>| Parameter::Index(place.map_or(0, |place| place as u32 + 1));
        let parameters = [
            ("Left Item Type", Parameter::Index(me.item_type_index(Side::Left))),
            ("Right Item Type", Parameter::Index(me.item_type_index(Side::Right))),
            ("Mirror", Parameter::Rule(me.is_mirrored())),
            (
                "Mode",
                place_from_1(
                    me.modes()
                        .last()
                        .and_then(|top| me.definition().modes.iter().position(|mode| mode.id == top.id)),
                ),
            ),
            (
                "Stance",
                place_from_1(
                    me.definition().animator.stances.iter().position(|stance| stance == me.stance()),
                ),
            ),
        ];
        let Ok(animator) = self.scene.graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(node) else {
            return self.warn(
                self.character,
                "its State Machine is no animation blending state machine. Choose one, or clear the field.",
            );
        };
        for (name, value) in parameters {
            animator.machine_mut().get_value_mut_silent().set_parameter(name, value);
        }
    }
}
