//! Random settings, found by reflection, so that a new built-in or field is tested unasked.

use super::play::Weather;
use crate::stage::*;
use fastrand::Rng;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

pub const IDS: [ActionId; 4] = [ATTACK, AIM, PARRY, RELOAD];
pub const MODES: [&str; 6] = ["Swing", "Swing", "Roll", "Guard", "Dance", "Pick"];
pub const STATES: [&str; 7] = ["Idle", "Idle", "Idle", "Idle", "Fall", "Swim", "Death"];
pub const STANCES: [&str; 2] = ["Default", "Crouch"];
pub const SETS: [&str; 2] = ["Default", "Other"];
/// No Rounds and no Spare, which only the ledger's own Processors may change.
const STATS: [&str; 5] = ["Health", "Stamina", "Stamina", "Damage Scale", "Heat"];
const WILD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 1e-30, 1e-6, 1e9, f32::MAX];

/// Now and then deletes its subject in the middle of a step, as a game's own Reaction might.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Delete {}

impl Reaction for Delete {
    const KIND: Kind = test_kind("Delete");

    fn summary(&self) -> String {
        "delete".into()
    }

    fn react(&self, subject: Node, ctx: &mut Context) {
        if ctx.random() < 0.2 {
            ctx.signal("deleted".into());
            ctx.scene().graph.remove_node(subject);
        }
    }
}

pub struct Dice {
    pub random: Rng,
    pub weather: Weather,
    /// How many parts the value at hand lies within.
    depth: u8,
    processors: Vec<Part<dyn AnyProcessor>>,
    conditions: Vec<Part<dyn AnyCondition>>,
    reactions: Vec<Part<dyn AnyReaction>>,
}

fn type_of(part: &dyn Reflect) -> &'static str {
    tree::contents(part).type_name()
}

pub fn one_of<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn set_field<T: Reflect>(part: &mut dyn Reflect, field: &str, value: T) {
    tree::edit(part, field, |field| *field.as_any_raw_mut().downcast_mut().unwrap() = value).unwrap();
}

impl Dice {
    /// The catalogue must have been registered.
    pub fn new(seed: u64, weather: Weather) -> Self {
        register_reaction::<Delete>();
        Self {
            random: Rng::with_seed(seed),
            weather,
            depth: 0,
            processors: built_in(Part::catalogue()),
            conditions: built_in(Part::catalogue()),
            reactions: built_in(Part::catalogue()),
        }
    }

    pub fn built_ins(&self) -> impl Iterator<Item = &'static str> {
        let processors = self.processors.iter().map(|part| type_of(part));
        let conditions = self.conditions.iter().map(|part| type_of(part));
        processors.chain(conditions).chain(self.reactions.iter().map(|part| type_of(part)))
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.random.u32(..times) == 0
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        one_of(&mut self.random, choices)
    }

    fn id<T: for<'a> From<&'a str>>(&mut self, names: &[&str]) -> T {
        self.one_of(names).into()
    }

    pub fn number(&mut self, usual: f32) -> f32 {
        if self.weather == Weather::Wild && self.one_in(6) {
            self.one_of(&WILD)
        } else if self.one_in(3) {
            self.one_of(&[0.0, 0.02, 0.1, 0.15, 0.3, 1.0, 2.0])
        } else {
            usual
        }
    }

    /// An entry with random settings. The outermost ones run only while their owner is Ok, so that
    /// play can be brought to rest.
    fn entry<E: Reflect>(&mut self, mut entry: E, gate: impl FnOnce(&mut E, ConditionEntry)) -> E {
        self.depth += 1;
        self.vary(&mut entry);
        self.depth -= 1;
        if self.depth == 0 {
            gate(&mut entry, ok().on(Subject::Owner));
        }
        entry
    }

    fn processor(&mut self) -> ProcessorEntry {
        let mut part = one_of(&mut self.random, &self.processors);
        // These two take the item out of play, which would leave little else to test.
        if ["Consume", "Throw"].contains(&part.name()) && !self.one_in(3) {
            part = ProcessorEntry::new(PlayMode::default()).processor;
        }
        let mut entry = self.entry(ProcessorEntry::from(part), |entry, ok| entry.only_if.push(ok));
        let part = &mut entry.processor;
        let restores = tree::read(part, "restore", |it| tree::cast(it) == Some(&true)) == Some(true);
        match part.name() {
            "Reload" => {
                set_field(part, "stat", StatId::ROUNDS);
                set_field(part, "reserve", StatId::new("Spare"));
            }
            "Set Stance Or State" if restores => set_field(part, "stance", StanceId::new("Braced")),
            _ => {}
        }
        entry
    }

    fn condition(&mut self) -> ConditionEntry {
        let part = one_of(&mut self.random, &self.conditions);
        if self.one_in(3) { ok() } else { self.entry(part.into(), |_, _| {}) }
    }

    fn reaction(&mut self) -> ReactionEntry {
        let entry = match self.random.u8(..40) {
            0 => Delete {}.into(),
            1..=10 => SuperItemReaction::default().into(),
            _ => one_of(&mut self.random, &self.reactions).into(),
        };
        self.entry(entry, |entry: &mut ReactionEntry, ok| entry.only_if.push(ok))
    }

    fn request(&mut self) -> ItemRequest {
        use ItemRequest as R;
        let action: Name = self.one_of(&IDS).as_str().into();
        let sets = [R::RestoreDefaultSet, R::SelectSet("Other".into()), R::SelectSetAt(1), R::CheckSets];
        let moves = [R::Equip, R::Unequip, R::Holster, R::Drop];
        let actions =
            [R::StartAction, R::StartAction, R::StopAction, R::CancelAction].map(|it| it(action.clone()));
        self.one_of(&[sets, moves, actions].concat())
    }

    /// Up to `most` values, or none in all but one of `times` lists.
    fn list<T>(&mut self, times: u32, most: usize, new: impl Fn(&mut Self) -> T) -> Vec<T> {
        let length = if self.depth < 3 && self.one_in(times) { self.random.usize(1..=most) } else { 0 };
        (0..length).map(|_| new(self)).collect()
    }

    fn varied<T: Reflect + Default>(&mut self) -> T {
        T::default().but(|value| self.vary(value))
    }

    /// Gives each field of the value a random setting.
    pub fn vary(&mut self, value: &mut dyn Reflect) {
        let mut fields = Vec::new();
        tree::contents(value)
            .fields_ref(&mut |found| fields.extend(found.iter().map(|it| it.name.to_owned())));
        for name in fields {
            tree::edit(value, &name, |field| self.vary_field(field, &name));
        }
    }

    fn vary_field(&mut self, field: &mut dyn Reflect, name: &str) {
        use {Comparison::*, Moment::*, SetTrigger as T};
        macro_rules! by_type {
            ($($old:ident: $type:ty => $new:expr,)*) => {$(
                if let Some($old) = field.as_any_raw_mut().downcast_mut::<$type>() {
                    return *$old = $new;
                }
            )*};
        }
        let is_inner = self.depth > 0 && name != "only_if";
        let moments =
            [Start, Start, Start, Updated, Released, PrevCompleted, PrevInterrupted, Animation, Beat];
        let triggers = [
            T::Equip,
            T::Unequip,
            T::State,
            T::Stance,
            T::Target,
            T::Mode,
            T::Interactor,
            T::Riding,
            T::External,
        ];
        by_type! {
            it: bool => *it != self.one_in(if ["active", "enabled"].contains(&name) { 30 } else { 4 }),
            it: f32 => self.number(*it),
            it: u32 => if self.weather == Weather::Wild && self.one_in(30) { u32::MAX } else { self.one_of(&[*it, *it, 0, 2]) },
            it: i32 => self.one_of(&[0, 0, 0, 1, -1]),
            it: Number => match *it {
                Number::Constant(usual) if !self.one_in(20) => self.number(usual).into(),
                _ => Number::Stat("Heat".into()),
            },
            it: Name => match name {
                "set" => self.id(&SETS),
                "action" => self.one_of(&IDS).as_str().into(),
                "follows" => self.id(&["", "", "", "A"]),
                _ => self.id(&["A", "B"]),
            },
            it: ActionId => self.one_of(&IDS),
            it: StatId => self.id(&STATS),
            it: ModeId => self.id(&MODES),
            it: StateId => self.id(&STATES),
            it: StanceId => self.id(&STANCES),
            it: ItemId => self.id(&["", "Dagger"]),
            it: PointId => self.id(if name == "trigger" { &["Blade"] } else { &["", "Muzzle", "Muzzle", "Blade"] }),
            it: Subject => if self.one_in(2) { *it } else { self.one_of(&[Subject::Item, Subject::Owner, Subject::Target, Subject::Victim]) },
            it: Activation => if self.one_in(4) { Activation::Toggle } else { *it },
            it: Impact => self.one_of(&[Impact::Stop, Impact::Stick, Impact::Bounce]),
            it: Comparison => self.one_of(&[AtLeast, Above, AtMost, Below, Equal]),
            it: ItemPlace => self.one_of(&[ItemPlace::Held, ItemPlace::Holstered, ItemPlace::Anywhere]),
            it: ItemRequest => self.request(),
            it: Vec<Moment> => self.list(1, 2, |dice| dice.one_of(&moments)),
            it: Vec<SetTrigger> => self.list(2, 2, |dice| dice.one_of(&triggers)),
            it: Vec<ActionId> => self.list(1, 2, |dice| dice.one_of(&IDS)),
            it: Vec<StateId> => self.list(3, 1, |dice| dice.id(&["Fall", "Swim"])),
            it: Vec<StanceId> => self.list(6, 1, |dice| dice.id(&["Crouch", "Braced", "Combat"])),
            it: Vec<ModeId> => self.list(6, 1, |dice| dice.id(&MODES)),
            it: Vec<ComboStep> => self.list(1, 3, Self::varied),
            it: Vec<SurfaceResponse> => self.list(1, 1, Self::varied),
            it: Vec<IkGoal> => self.list(3, 2, Self::varied),
            it: Vec<ConditionEntry> => self.list(if is_inner { 1 } else { 8 }, 1, Self::condition),
            it: Vec<ReactionEntry> => self.list(if is_inner { 2 } else { 8 }, 2, Self::reaction),
            it: Vec<ProcessorEntry> => self.list(if name == "processors" { 1 } else { 2 }, 3, Self::processor),
        }
        self.vary(field);
    }
}
