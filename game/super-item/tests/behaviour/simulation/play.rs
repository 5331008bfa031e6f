//! A case, and the playing of its steps.

use super::{
    dice::{Dice, IDS, MODES, STANCES, STATES},
    gear::{build_horse, build_rig},
    invariants::Watch,
    ledger::Ledger,
    limbs::Limbs,
};
use crate::stage::*;
use std::sync::Once;

const STEPS: usize = 400;
const PLACES: [[f32; 2]; 2] = [[0.0, 0.0], [0.3, 1.2]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weather {
    /// Anything that can happen.
    Rough,
    /// The same, with settings that are NaN, infinite, negative, tiny or huge.
    Wild,
    /// Nothing that a save leaves out: bodies do not move, and only whole instances are deleted.
    Still,
}

/// Each step is a seed of its own, so that removing one leaves the others as they were.
#[derive(Clone)]
pub struct Case {
    pub weather: Weather,
    pub items: Vec<SuperItem>,
    pub steps: Vec<u64>,
    pub seed: u64,
    pub saves: bool,
    pub traced: bool,
    /// Print its items, and its steps with their events.
    pub verbose: bool,
}

pub struct Play {
    pub stage: Stage,
    pub dice: Dice,
    pub characters: [Node; 2],
    items: Vec<Node>,
    horse: Node,
    watch: Watch,
    ledger: Ledger,
    limbs: Limbs,
    /// All but Problems, which a load reports afresh.
    pub events: Vec<ItemEvent>,
    pub ticks: u64,
    verbose: bool,
}

impl Case {
    pub fn new(seed: u64, weather: Weather) -> Self {
        static CATALOGUE: Once = Once::new();
        CATALOGUE.call_once(|| _ = Stage::empty());
        let mut dice = Dice::new(seed, weather);
        let items = (0..6).map(|_| dice.item()).collect();
        let steps = (0..STEPS).map(|_| dice.random.u64(..)).collect();
        Self { weather, items, steps, seed, saves: true, traced: false, verbose: false }
    }

    pub fn play(&self) -> Play {
        Play::new(self).but(|play| play.run(self))
    }
}

impl Play {
    fn new(case: &Case) -> Self {
        let mut play = Self {
            stage: Stage::empty(),
            dice: Dice::new(case.seed, case.weather),
            characters: [Node::NONE; 2],
            items: vec![Node::NONE; case.items.len()],
            horse: Node::NONE,
            watch: Watch::default(),
            ledger: Ledger::default(),
            limbs: Limbs::default(),
            events: Vec::new(),
            ticks: 0,
            verbose: case.verbose,
        };
        play.stage.add_post("Post", -0.8, 0.7);
        play.stage.add_wall(4.0);
        play.horse = build_horse(play.stage.graph_mut());
        play.stage.add_scenery("Floor", ColliderShape::cuboid(50.0, 0.5, 50.0), at(0.0, -0.6, 0.0));
        (0..case.items.len()).for_each(|index| play.spawn_item(case, index));
        (0..PLACES.len()).for_each(|index| play.spawn_character(index));
        play
    }

    pub fn note(&self, line: impl FnOnce() -> String) {
        if self.verbose {
            eprintln!("{}", line());
        }
    }

    fn spawn_item(&mut self, case: &Case, index: usize) {
        let node = self.stage.spawn_at(case.items[index].clone(), at(index as f32 - 2.5, 0.2, -1.0));
        if case.weather == Weather::Still {
            let solid = self.stage.child(node, "Solid");
            self.stage.graph_mut()[solid].as_collider_mut().set_is_sensor(true);
            self.stage.graph_mut()[node].as_rigid_body_mut().set_body_type(RigidBodyType::Static);
        }
        self.items[index] = node;
        let item = ItemDefinition::from(&case.items[index]);
        let lists = (&*item.while_equipped, &*item.sets, &*item.reactions);
        self.note(|| format!("spawn {} {node}: {}", item.identity.id, to_text(&lists, 0).unwrap()));
    }

    pub fn spawn_character(&mut self, index: usize) {
        let [x, z] = PLACES[index];
        let character = self.stage.add_character("Player", at(x, 0.0, z));
        let turn = UnitQuaternion::from_euler_angles(0.0, 3.0 * index as f32, 0.0);
        self.stage.graph_mut()[character].local_transform_mut().set_rotation(turn);
        if self.dice.weather == Weather::Still {
            self.stage.graph_mut()[character].as_rigid_body_mut().set_body_type(RigidBodyType::Static);
        }
        self.note(|| format!("spawn the character {character}"));
        build_rig(self.stage.graph_mut(), character);
        let default_item = self.dice.one_in(2).then(|| ItemSource::Node(self.items[index]));
        let manager = self.stage.manager_of(character);
        self.dice.equip_character(manager);
        manager.handling.default_item = default_item.unwrap_or_default();
        self.characters[index] = character;
    }

    fn run(&mut self, case: &Case) {
        while self.stage.graph().item_time().is_none() {
            self.stage.engine_tick(0.0);
            self.check();
        }
        for &step in &case.steps {
            self.dice.random.seed(step);
            let is_still = case.weather == Weather::Still;
            // A save cannot hold the settings of a node that is deleted and not yet let go of.
            let is_exact = !self.watch.a_reaction_deleted;
            if self.dice.one_in(if is_still { 60 } else { 400 }) && case.saves && (is_exact || !is_still) {
                self.note(|| "save and load".into());
                self.stage.save_and_load();
            }
            self.stage.graph_mut().set_item_tracing(case.traced);
            self.step(case);
        }
    }

    fn step(&mut self, case: &Case) {
        let (who, what) =
            (self.dice.random.usize(..PLACES.len()), self.dice.random.usize(..self.items.len()));
        if !self.stage.graph().is_valid_handle(self.items[what]) {
            self.spawn_item(case, what);
        }
        if !self.stage.graph().is_valid_handle(self.characters[who]) {
            self.spawn_character(who);
        }
        let (character, item) = (self.characters[who], self.items[what]);
        for _ in 0..self.dice.random.u8(..4) {
            let delay = self.dice.one_of(&[0.0, 0.0, 0.005, 0.07]);
            let time = self.stage.graph().item_time().unwrap_or_default() + Time::from_seconds(delay);
            let command = self.command(character, item);
            self.note(|| format!("in {delay} s, {character}: {command:?}"));
            self.stage.graph_mut().command_at(character, time, command);
        }
        let root = self.dice.one_of(&[character, item]);
        self.meddle(root);
        let dt = self.dice.one_of(&[0.0, 0.001, 0.016, 0.016, 0.016, 0.016, 0.033, 0.05, 0.1, 0.3]);
        let dt = if self.dice.one_in(30) { 1.0 } else { dt };
        self.tick(dt);
    }

    fn command(&mut self, character: Node, item: Node) -> Command {
        use RiderNotice::*;
        let dice = &mut self.dice;
        let (id, other) = (dice.one_of(&IDS), dice.one_of(&self.characters));
        let name = || Name::from(id.as_str());
        let direction = at(dice.number(0.0), dice.number(0.0), dice.one_of(&[1.0, -1.0]));
        let aim = Aim { origin: self.stage.position(character) + at(0.0, 1.0, 0.0), direction };
        let notices = [
            EnteredMountTrigger,
            ExitedMountTrigger,
            MountStarted,
            MountEnded,
            MountEnded,
            DismountStarted,
            DismountEnded,
            CalledMount,
        ];
        let choices = match dice.random.u8(..48) {
            0..=12 => vec![Press(id.clone()), Press(id), Press(AIM)],
            13..=19 => vec![Release(id)],
            20..=25 => vec![Equip(item)],
            26..=28 => {
                vec![Pick(item), Unequip(item), Command::Holster(item), Drop(item), QuickUse(item, id)]
            }
            29..=30 => vec![Interact, DropHeld, ReleaseAll, Interrupt, CheckSets, Teleported],
            31..=32 => vec![UseHolster("Back".into()), UseHolster("Hip".into())],
            33..=35 => STATES.map(|state| Command::SetState(state.into())).into(),
            36..=37 => {
                vec![Command::SetState(StateId::IDLE), StopMode("Dance".into()), StopMode("Guard".into())]
            }
            38..=39 => vec![SetStat(character, StatId::HEALTH, 100.0)],
            40 => vec![SetStat(character, "Ok".into(), f32::from(!dice.one_in(4)))],
            41 => vec![SelectSet(item, SetChoice::Index(dice.random.usize(..2)))],
            42 => vec![
                SetActionActive(item, name(), !dice.one_in(3)),
                SetSetActive(item, "Other".into(), !dice.one_in(3)),
            ],
            43 => vec![
                StartAction(item, name()),
                StopAction(item, name()),
                CancelAction(item, name()),
                RunProcessors(name()),
            ],
            44 => vec![SetTarget(other), SetTarget(item), SetAim(Some(aim)), SetAim(None)],
            45 => {
                vec![
                    Rider(dice.one_of(&notices)),
                    Rider(MountEnded),
                    SetMount(self.horse),
                    SetMount(other),
                    SetMount(Node::NONE),
                ]
            }
            46 => {
                vec![InputDown(InputId::ACTION_1), InputUp(InputId::ACTION_1), InputDown(InputId::INTERACT)]
            }
            _ => vec![
                Command::SetStance(dice.one_of(&STANCES).into()),
                Command::PlayMode(ModeRequest::new(dice.one_of(&MODES))),
            ],
        };
        dice.one_of(&choices)
    }

    /// Deletes, disables or enables this instance or any node in it.
    fn meddle(&mut self, root: Node) {
        let (roll, whole) = (self.dice.random.u16(..600), self.dice.one_in(2));
        if roll > 200 {
            return;
        }
        let nodes: Vec<_> = self.stage.graph().traverse_handle_iter(root).collect();
        let node = if whole || self.dice.weather == Weather::Still { root } else { self.dice.one_of(&nodes) };
        let name = self.stage.graph()[node].name_owned();
        match roll {
            0..=5 => {
                self.note(|| format!("delete {name} {node}"));
                self.watch.expect_to_lose(self.stage.graph(), node);
                self.stage.delete(node);
            }
            6 if self.characters.contains(&root) => {
                self.note(|| format!("{root}: Despawn"));
                self.stage.graph_mut().command(root, Despawn);
            }
            7..=16 => {
                self.note(|| format!("disable {name} {node}"));
                self.stage.set_enabled(node, false);
            }
            _ if !self.stage.graph()[node].is_enabled() => {
                self.note(|| format!("enable {name} {node}"));
                self.stage.set_enabled(node, true);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, dt: f32) {
        self.note(|| format!("tick {dt}"));
        self.stage.step(dt);
        self.ticks += 1;
        self.check();
    }

    fn check(&mut self) {
        let first = self.events.len();
        self.events.extend(self.stage.events().cloned());
        self.stage.forget();
        let (graph, events) = (self.stage.graph(), &self.events[first..]);
        for it in events {
            self.note(|| format!("    {} {} {} {:?}", it.time.seconds(), it.character, it.item, it.kind));
        }
        self.watch.check(graph, events);
        // A Wild blend may take for ever.
        self.limbs.check(graph, &self.watch.nodes, self.dice.weather != Weather::Wild);
        self.ledger.check(graph, &self.watch.nodes, events);
    }
}
