//! Read-only views of characters and items, for controllers, HUDs, AI and Conditions.

use super::{
    character::{CharacterState, Claim},
    item::{ItemState, Place, Tool},
    world::World,
};
use crate::{
    definition::{
        action::Action,
        mode::{Mode, Side},
        snapshot::CharacterDefinition,
        snapshot::ItemDefinition,
        stat::{Stat, amount},
    },
    vocabulary::{command::Aim, event::ReinHands, id::*},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    scene::node::Node,
};

/// A character as the last tick left it.
#[derive(Clone, Copy)]
pub struct Character<'a> {
    pub(crate) world: &'a World,
    pub(crate) state: &'a CharacterState,
}

/// The share of its usual speeds that a character should keep, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MotionLimits {
    /// Of its moving speed.
    pub movement: f32,
    /// Of its turning speed.
    pub turning: f32,
}

impl World {
    pub fn character(&self, node: Handle<Node>) -> Option<Character<'_>> {
        Some(Character { world: self, state: self.characters.get(node)? })
    }

    pub fn item(&self, node: Handle<Node>) -> Option<Item<'_>> {
        Some(Item { world: self, node, state: self.items.get(node)? })
    }
}

impl<'a> Character<'a> {
    /// Its settings.
    pub fn definition(self) -> &'a CharacterDefinition {
        &self.state.definition
    }

    /// Its State.
    pub fn state(self) -> &'a StateId {
        &self.state.state
    }

    /// Whether it is in the Death State.
    pub fn is_dead(self) -> bool {
        self.state.is_dead()
    }

    /// Its Stance, which a held item may have set.
    pub fn stance(self) -> &'a StanceId {
        self.state.stance.get()
    }

    /// Whether it should face its aim while it moves.
    pub fn is_strafing(self) -> bool {
        *self.state.strafe.get() || self.zoom().is_some()
    }

    /// How much the camera should magnify, while an Aim Processor is at work.
    pub fn zoom(self) -> Option<f32> {
        self.state.claims.iter().find_map(|(_, claim)| match claim {
            Claim::Aim { zoom, .. } => Some(*zoom),
            _ => None,
        })
    }

    /// The Target, while a Face Target Processor asks the controller to turn toward it.
    pub fn facing_target(self) -> Option<Handle<Node>> {
        self.target().filter(|_| self.state.claims.iter().any(|(_, claim)| *claim == Claim::FaceTarget))
    }

    /// How many degrees left and up recoil has kicked its shots. Turn the camera by as much.
    pub fn recoil(self) -> Vector2<f32> {
        self.state.recoil.at(self.world.now)
    }

    /// Whether its guard is up.
    #[doc(hidden)]
    pub fn is_guarding(self) -> bool {
        self.state.guards.iter().any(|guard| guard.until.is_none())
    }

    /// Whether it is in the saddle.
    pub fn is_riding(self) -> bool {
        self.state.riding
    }

    /// Which hands are on the reins. Neither is, unless it is riding.
    #[doc(hidden)]
    pub fn rein_hands(self) -> ReinHands {
        self.state.rein_hands
    }

    /// How far its Modes' root motion went in the last tick, in its own axes. Moving it is up to the
    /// game's controller.
    pub fn root_motion(self) -> Vector3<f32> {
        self.state.root_motion
    }

    /// Each IK pull on its limbs, with its present weight.
    #[doc(hidden)]
    pub fn ik_weights(self) -> impl Iterator<Item = (&'a IkGoalId, f32)> {
        self.state
            .reaching
            .limbs()
            .filter_map(move |(limb, weight)| Some((&self.definition().rig.limbs.get(limb)?.id, weight)))
    }

    /// Whether its items are put away by No Items In.
    #[doc(hidden)]
    pub fn is_stowed(self) -> bool {
        self.state.stowed.is_some()
    }

    /// The line of its crosshair.
    pub fn aim(self) -> Option<Aim> {
        self.state.aim
    }

    /// Its Target.
    pub fn target(self) -> Option<Handle<Node>> {
        self.state.target.is_some().then_some(self.state.target)
    }

    /// The item that its interactor has in focus.
    pub fn focus(self) -> Option<Handle<Node>> {
        self.state.focus.is_some().then_some(self.state.focus)
    }

    /// Its stat with this ID.
    pub fn stat(self, id: &StatId) -> Option<&'a Stat> {
        self.state.stats.iter().find(|stat| stat.id == *id)
    }

    /// The Modes that are playing.
    pub fn modes(self) -> impl Iterator<Item = &'a Mode> {
        let playing = self.state.plays.iter().filter(|play| play.ended.is_none());
        playing.filter_map(move |play| self.definition().modes.get(play.mode))
    }

    /// What the playing Modes ask of the game's controller.
    pub fn limits(self) -> MotionLimits {
        let least = |share: fn(&Mode) -> f32| self.modes().map(share).map(amount).fold(1.0, f32::min);
        MotionLimits { movement: least(|mode| mode.movement), turning: least(|mode| mode.turning) }
    }

    /// Its Default Item.
    pub fn default_item(self) -> Option<Handle<Node>> {
        self.state.default_item.is_some().then_some(self.state.default_item)
    }

    /// Every item that it owns, wherever it is.
    pub fn items(self) -> &'a [Handle<Node>] {
        &self.state.items
    }

    /// The items in its Equip Points, in their order.
    pub fn held(self) -> impl Iterator<Item = Handle<Node>> + 'a {
        self.state.held().map(|(item, _)| item)
    }

    /// The item in this Equip Point.
    pub fn held_in(self, point: &EquipPointId) -> Option<Handle<Node>> {
        let item = *self.state.hands.get(self.definition().equip_point(point)?)?;
        item.is_some().then_some(item)
    }

    /// Whether an Action blocks this Action ID.
    #[doc(hidden)]
    pub fn is_blocked(self, id: &ActionId) -> bool {
        self.state.blocks.iter().any(|block| block.id == *id)
    }

    /// The Item Type animation parameter of this side. 0 is an empty hand or an unlisted type.
    #[doc(hidden)]
    pub fn item_type_index(self, side: Side) -> u32 {
        let types = &self.definition().animator.item_types;
        let index = self
            .wielded()
            .find(|(_, held_on)| *held_on == side)
            .and_then(|(item, _)| types.iter().position(|item_type| *item_type == item.identity.item_type));
        index.map_or(0, |index| index as u32 + 1)
    }

    /// The Mirror animation parameter: an item is held on the other side from its primary point.
    #[doc(hidden)]
    pub fn is_mirrored(self) -> bool {
        let manager = self.definition();
        self.wielded().any(|(item, side)| {
            manager
                .equip_point(&item.equip.point)
                .is_some_and(|primary| manager.equip_points[primary].side != side)
        })
    }

    fn wielded(self) -> impl Iterator<Item = (&'a ItemDefinition, Side)> {
        let points = self.state.hands.iter().zip(self.definition().equip_points.iter());
        points
            .filter(|(_, point)| !point.worn)
            .filter_map(move |(item, point)| Some((&*self.world.items.get(*item)?.definition, point.side)))
    }
}

/// An item as the last tick left it.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    world: &'a World,
    node: Handle<Node>,
    state: &'a ItemState,
}

/// Where an item is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// Loose in the world.
    Ground,
    /// In this Slot, counted from 0, of this Holster.
    Holstered(HolsterId, usize),
    /// In this Equip Point.
    Equipped(EquipPointId),
    /// With its owner but out of sight: an idle Default Item, or one that found no Slot in a stow.
    Hidden,
}

impl<'a> Item<'a> {
    /// Its settings.
    pub fn definition(self) -> &'a ItemDefinition {
        &self.state.definition
    }

    /// The character that owns it.
    pub fn user(self) -> Option<Handle<Node>> {
        self.state.user.is_some().then_some(self.state.user)
    }

    /// Where it is.
    pub fn location(self) -> Location {
        let manager = self.world.characters.get(self.state.user).map(|user| &user.definition);
        let found = match self.state.place {
            Place::Ground => Some(Location::Ground),
            Place::Hidden => None,
            Place::Holstered { holster, slot, .. } => manager
                .and_then(|manager| manager.holsters.get(holster))
                .map(|holster| Location::Holstered(holster.id.clone(), slot)),
            Place::Equipped { point } => manager
                .and_then(|manager| manager.equip_points.get(point))
                .map(|point| Location::Equipped(point.id.clone())),
        };
        found.unwrap_or(Location::Hidden)
    }

    /// Its stats, with their present values.
    pub fn stats(self) -> &'a [Stat] {
        &self.state.stats
    }

    /// Its stat with this ID.
    pub fn stat(self, id: &StatId) -> Option<&'a Stat> {
        self.stats().iter().find(|stat| stat.id == *id)
    }

    /// The Name of its current Action Set.
    pub fn set(self) -> &'a Name {
        &self.tool().set.name
    }

    /// The Names of its playing Actions.
    pub fn playing(self) -> impl Iterator<Item = &'a Name> {
        let actions = self.state.actions.iter().zip(&self.tool().set.actions);
        actions.filter(|(lane, _)| lane.playing).map(|(_, action)| &action.name)
    }

    /// The highest charge level among its playing Actions, from 0 to 1.
    pub fn charge(self) -> f32 {
        self.state.actions.iter().filter(|lane| lane.playing).map(|lane| lane.run.charge).fold(0.0, f32::max)
    }

    /// The greatest share of a Rate cooldown that its current set's Actions have left, from 0 to 1.
    pub fn cooldown(self) -> f32 {
        let left = |(index, action): (usize, &Action)| {
            let seconds = self.state.cooled_at(index, action).since(self.world.now);
            if seconds > 0.0 { (seconds / action.rate).min(1.0) } else { 0.0 }
        };
        self.tool().set.actions.iter().enumerate().map(left).fold(0.0, f32::max)
    }

    /// Seconds until its fuse runs out, if one is burning.
    pub fn fuse(self) -> Option<f32> {
        Some(self.world.fuses.iter().find(|fuse| fuse.source.item == self.node)?.due.since(self.world.now))
    }

    fn tool(self) -> Tool<'a> {
        Tool::new(self.node, self.definition(), self.state.set)
    }
}
