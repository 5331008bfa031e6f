//! Short ways to write items, Actions and their parts.

use super::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

pub const ATTACK: ActionId = ActionId::ATTACK;
pub const HEAVY: ActionId = ActionId::ATTACK_HEAVY;
pub const AIM: ActionId = ActionId::AIM;
pub const PARRY: ActionId = ActionId::PARRY;
pub const RELOAD: ActionId = ActionId::RELOAD;

/// Changes any setting in passing: `item("Axe").but(|axe| axe.equip.unique = true)`.
pub trait But: Sized {
    fn but(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

impl<T> But for T {}

/// An item for the Right Hand and the Back, whose ID, type and node all have this name.
pub fn item(name: &str) -> SuperItem {
    SuperItem::new(name, []).but(|item| item.identity.item_type = name.into()).stored_in("Back")
}

/// An item that goes with others of its kind, in either hand.
pub fn dagger() -> SuperItem {
    item("Dagger").accepts("Dagger").but(|dagger| dagger.equip.secondary_point = EquipPointId::LEFT_HAND)
}

/// A left-hand item that goes with a Sword that accepts it.
pub fn shield() -> SuperItem {
    item("Shield").held_in("Left Hand").accepts("Sword")
}

/// Its Attack plays Swing, and deals 20 damage along the whole arc.
pub fn sword() -> SuperItem {
    let damager = Damager { damage: 20.0.into(), window: 0.2.into(), ..Damager::default() };
    let attack = attack().with(PlayMode::new("Swing", "")).with(damager);
    item("Sword").accepts("Shield").actions([Action { trigger: "Blade".into(), ..attack }])
}

/// Its Attack spends one of 12 Rounds and fires.
pub fn pistol() -> SuperItem {
    item("Pistol").rounds(12.0).actions([attack().with(Spend::default()).with(shot())])
}

/// 10 damage from the Muzzle, at 50 m/s.
pub fn shot() -> ProjectileFire {
    ProjectileFire { muzzle: "Muzzle".into(), ..ProjectileFire::default() }
}

pub trait ItemBuilder: Sized {
    /// Replaces the Actions of its Default set.
    fn actions(self, actions: impl IntoIterator<Item = Action>) -> Self;
    fn with_set(self, set: ActionSet) -> Self;
    fn stored_in(self, holster: &str) -> Self;
    fn held_in(self, point: &str) -> Self;
    fn accepts(self, item_type: &str) -> Self;
    /// Its draw and its store each take 0.2 s.
    fn animated(self) -> Self;
    /// Picking it up takes 0.2 s.
    fn slow_to_pick(self) -> Self;
    /// Loads this many Rounds, of at most 12 or that number.
    fn rounds(self, rounds: f32) -> Self;
}

impl ItemBuilder for SuperItem {
    fn actions(self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.but(|item| item.sets.edit()[0].actions = actions.into_iter().collect())
    }

    fn with_set(self, set: ActionSet) -> Self {
        self.but(|item| item.sets.edit().push(set))
    }

    fn stored_in(self, holster: &str) -> Self {
        self.but(|item| item.holster.primary = holster.into())
    }

    fn held_in(self, point: &str) -> Self {
        self.but(|item| item.equip.point = point.into())
    }

    fn accepts(self, item_type: &str) -> Self {
        self.but(|item| item.equip.can_be_equipped_with.push(item_type.into()))
    }

    fn animated(mut self) -> Self {
        let equip = &mut *self.equip;
        (equip.equip_mode, equip.unequip_mode, equip.duration) = ("Draw".into(), "Store".into(), 0.2);
        self
    }

    fn slow_to_pick(mut self) -> Self {
        let pick = &mut *self.pick;
        (pick.mode, pick.duration) = ("Pick".into(), 0.2);
        self
    }

    fn rounds(self, rounds: f32) -> Self {
        self.but(|item| *item.stats = vec![Stat::new(StatId::ROUNDS, rounds, rounds.max(12.0))])
    }
}

/// An Action that is named for its ID.
pub fn action(id: ActionId) -> Action {
    Action::new(id.as_str(), id.clone())
}

pub fn attack() -> Action {
    action(ATTACK)
}

pub fn aim() -> Action {
    action(AIM)
}

macro_rules! action_builder {
    ($($method:ident($($argument:ident: $type:ty)?) => |$action:ident| $change:expr;)*) => {
        pub trait ActionBuilder {
            $(fn $method(self $(, $argument: $type)?) -> Self;)*
        }

        impl ActionBuilder for Action {
            $(fn $method(self $(, $argument: $type)?) -> Self {
                self.but(|$action| $change)
            })*
        }
    };
}

action_builder! {
    named(name: &str) => |action| action.name = name.into();
    rate(seconds: f32) => |action| action.rate = seconds;
    every(seconds: f32) => |action| action.update_rate = seconds;
    lasting(seconds: f32) => |action| action.duration = seconds;
    buffer(seconds: f32) => |action| action.input_buffer = seconds;
    priority(priority: i32) => |action| action.priority = priority;
    under(master: &Action) => |action| action.master = Some(master.key);
    when(condition: impl Into<ConditionEntry>) => |action| action.conditions_on_owner.push(condition.into());
    when_target(test: impl Into<ConditionEntry>) => |action| action.conditions_on_target.push(test.into());
    toggle() => |action| action.activation = Activation::Toggle;
    rearming() => |action| action.restart_on_conditions = true;
    restartable() => |action| action.interrupt_self = true;
    parallel() => |action| action.parallel = true;
    outlasting_release() => |action| action.stop_on_release = false;
    // Each of its Reaction lists sends a signal.
    telling() => |action| action.reactions = ActionReactions {
        pressed: signal("pressed"),
        start: signal("started"),
        released: signal("released"),
        exit: signal("exited"),
        failed_on_owner: signal("owner failed"),
        failed_on_target: signal("target failed"),
    };
}

/// A Condition that passes until [`Stage::set_ok`] says otherwise.
pub fn ok() -> ConditionEntry {
    StatIs::new("Ok", Comparison::AtLeast, 1.0).into()
}

pub fn never() -> ConditionEntry {
    StateIs { state: "Nowhere".into() }.into()
}

/// A Reaction list that sends this signal.
pub fn signal(name: &str) -> Vec<ReactionEntry> {
    vec![SendSignal { name: name.into() }.into()]
}

/// A Reaction list that asks this of the item.
pub fn request(request: ItemRequest) -> Vec<ReactionEntry> {
    vec![SuperItemReaction::from(request).into()]
}

pub fn wait(seconds: f32) -> ProcessorEntry {
    Wait { seconds: seconds.into() }.into()
}

pub fn block(id: ActionId) -> BlockActions {
    BlockActions { ids: vec![id] }
}

/// A Processor that clears Can Exit for as long as the 0.5 s Roll plays.
pub fn hold_exit() -> PlayMode {
    PlayMode::new("Roll", "")
}

/// A Processor that sends this signal when its Action starts.
pub fn mark(name: &str) -> ProcessorEntry {
    Mark { name: name.into() }.into()
}

/// A Processor that sends this signal at this moment.
pub fn mark_on(moment: Moment, name: &str) -> ProcessorEntry {
    mark(name).on([moment])
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
pub struct Mark {
    name: Name,
}

impl Processor for Mark {
    const KIND: Kind = test_kind("Mark");
    type State = ();

    fn summary(&self) -> String {
        self.name.to_string()
    }

    fn run(&self, _: &mut (), ctx: &mut ProcessorContext) -> Progress {
        ctx.signal(self.name.clone());
        Progress::Done
    }
}

pub const fn test_kind(name: &'static str) -> Kind {
    Kind { name, category: "Test", description: "Used by tests." }
}

/// The crate's own parts, without those that other tests happen to have registered by now.
pub fn built_in<P: Reflect>(catalogue: Vec<(Kind, P)>) -> Vec<P> {
    let parts = catalogue.into_iter().map(|(_, part)| part);
    parts.filter(|part| tree::contents(part).type_name().starts_with("fyrox_super_item::")).collect()
}
