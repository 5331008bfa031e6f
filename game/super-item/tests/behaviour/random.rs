//! Seeded random play, which must keep the invariants whatever happens.

use crate::stage::*;
use fastrand::Rng;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Now and then deletes its subject in the middle of a step, as a game's own Reaction might.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Consume {}

impl Reaction for Consume {
    const KIND: Kind = test_kind("Consume");

    fn summary(&self) -> String {
        String::new()
    }

    fn react(&self, subject: Node, ctx: &mut Context) {
        if ctx.random() < 0.2 {
            ctx.scene().graph.remove_node(subject);
        }
    }
}

const IDS: [ActionId; 4] = [ATTACK, AIM, PARRY, RELOAD];

fn one_of<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn random_requests(random: &mut Rng) -> Vec<ReactionEntry> {
    use ItemRequest as R;
    let requests =
        [R::Equip, R::Unequip, R::Holster, R::Drop, R::SelectSetAt(1), R::StartAction("Aim".into())];
    match random.u8(..50) {
        0..=5 => request(one_of(random, &requests)),
        6 => vec![
            ReactionEntry::new(Consume {})
                .on(one_of(random, &[Subject::Item, Subject::Item, Subject::Owner])),
        ],
        _ => Vec::new(),
    }
}

fn random_set(random: &mut Rng, name: &str) -> ActionSet {
    let processors: [ProcessorEntry; 9] = [
        wait(0.1),
        hold_exit().into(),
        PlayMode::new("Guard", "").into(),
        PlayMode::new("Dance", "").into(),
        Charge::default().into(),
        Damager::default().into(),
        Reload::default().into(),
        block(ATTACK).into(),
        shot().into(),
    ];
    let moments =
        [Moment::Start, Moment::Updated, Moment::Released, Moment::PrevCompleted, Moment::PrevInterrupted];
    let mut actions = IDS.map(action);
    let master = actions[1].key;
    for action in &mut actions {
        let mut rarely = || random.u8(..4) == 0;
        action.master = (action.key != master && rarely()).then_some(master);
        action.activation = if rarely() { Activation::Toggle } else { Activation::Pressed };
        action.conditions_on_owner.extend(rarely().then(ok));
        (action.stop_on_release, action.interrupt_self, action.parallel) = (!rarely(), rarely(), rarely());
        (action.restart_on_conditions, action.resume_while_held) = (rarely(), rarely());
        [action.rate, action.update_rate, action.duration, action.input_buffer] =
            [(); 4].map(|()| if rarely() { 0.15 } else { 0.0 });
        action.trigger = "Blade".into();
        (action.reactions.start, action.reactions.exit) = (random_requests(random), random_requests(random));
        for _ in 0..random.u8(..4) {
            let entry = one_of(random, &processors).on([one_of(random, &moments), one_of(random, &moments)]);
            action.processors.push(entry.after(one_of(random, &[0.0, 0.0, 0.1])));
        }
    }
    let mut set = ActionSet::new(name, actions);
    set.interrupts.states = Filter::including(["Fall"]);
    set.auto.triggers.push(one_of(random, &[SetTrigger::State, SetTrigger::Mode, SetTrigger::Unequip]));
    set.while_equipped.extend(random.bool().then(|| one_of(random, &processors)));
    set
}

fn random_item(random: &mut Rng) -> SuperItem {
    let kinds = [dagger(), dagger(), sword(), shield(), item("Ring").held_in("Finger"), item("Bow")];
    let mut item = one_of(random, &kinds).stored_in(one_of(random, &["Back", "Hip", "Hip", ""])).rounds(3.0);
    item = if random.bool() { item.animated() } else { item };
    item = if random.bool() { item.slow_to_pick() } else { item };
    item.equip.unique = random.u8(..5) == 0;
    item.equip.stance = one_of(random, &["", "Combat"]).into();
    (item.pick.auto_equip, item.pick.auto_pick) = (random.bool(), random.u8(..5) == 0);
    *item.sets.edit() = vec![random_set(random, "Default"), random_set(random, "Other")];
    let reactions = item.reactions.edit();
    [reactions.equipped, reactions.unequipped, reactions.holstered, reactions.dropped, reactions.focused] =
        [(); 5].map(|()| random_requests(random));
    item
}

fn random_character(random: &mut Rng, stage: &mut Stage, z: f32) -> Node {
    let character = stage.add_character("Player", at(0.0, 0.0, z));
    let fists =
        if random.bool() { ItemSource::Node(stage.spawn(random_item(random))) } else { ItemSource::None };
    let manager = stage.manager_of(character);
    manager.handling.default_item = fists;
    manager.handling.restore_displaced = random.bool();
    manager.handling.self_store_holster = random.bool();
    manager.holsters[1].when_full = one_of(random, &[WhenFull::Refuse, WhenFull::DropOldest]);
    manager.stow.no_items_in.states = Filter::including(["Swim"]);
    manager.stow.no_items_in.modes = Filter::including(random.bool().then_some("Dance"));
    manager.stow.fast_equip_back = random.bool();
    character
}

fn random_command(random: &mut Rng, character: Node, item: Node) -> Command {
    match random.u8(..32) {
        0..=7 => Press(one_of(random, &IDS)),
        8..=11 => Release(one_of(random, &IDS)),
        12..=16 => Equip(item),
        17..=19 => one_of(random, &[Pick(item), Unequip(item), Command::Holster(item), Drop(item)]),
        20..=21 => one_of(random, &[Interact, DropHeld, ReleaseAll, StopMode("Dance".into())]),
        22..=23 => UseHolster(one_of(random, &["Back", "Hip"]).into()),
        24..=26 => {
            Command::SetState(one_of(random, &["Idle", "Idle", "Idle", "Fall", "Swim", "Death"]).into())
        }
        27 => SetStat(character, "Health".into(), 100.0),
        28 => SetStat(character, "Ok".into(), random.bool().into()),
        29 => SelectSet(item, SetChoice::Index(random.usize(..2))),
        30 => SetActionActive(item, "Aim".into(), random.bool()),
        _ => one_of(random, &[StartAction(item, "Attack".into()), SetTarget(item)]),
    }
}

/// The item's own account, its owner's and the scene's all agree, and no two items share a node.
fn assert_one_place_each(stage: &Stage, characters: &[Node]) {
    let graph = stage.graph();
    let mut taken = Vec::new();
    for (node, item) in graph.pair_iter().filter_map(|(node, _)| Some((node, graph.item(node)?))) {
        // An owner that was deleted within this tick lets go on the next.
        if item.user().is_some_and(|user| !graph.is_valid_handle(user)) {
            continue;
        }
        let owners = characters.iter().flat_map(|&character| {
            let items = graph.character(character).map_or(&[][..], Character::items);
            items.iter().filter(move |item| **item == node).map(move |_| character)
        });
        assert_eq!(owners.collect::<Vec<_>>(), Vec::from_iter(item.user()));
        let is_held =
            item.user().is_some_and(|user| graph.character(user).unwrap().held().any(|held| held == node));
        assert_eq!(is_held, matches!(item.location(), Location::Equipped(_)));
        let parent = match item.location() {
            Location::Ground => graph.get_root(),
            Location::Hidden => item.user().unwrap(),
            _ => {
                let bone = stage.child(item.user().unwrap(), &stage.place(node));
                assert!(!taken.contains(&bone), "two items are in {}", stage.place(node));
                taken.push(bone);
                bone
            }
        };
        assert_eq!(stage.parent(node), parent, "{}", stage.place(node));
        assert_eq!(graph[node].visibility(), item.location() != Location::Hidden);
        assert_eq!(stage.has_physics(node), item.location() == Location::Ground);
    }
}

fn assert_one_exit_per_start(stage: &Stage) {
    let mut playing = HashMap::new();
    for event in stage.events() {
        let (action, starts) = match &event.kind {
            EventKind::ActionStarted { action } => (action, true),
            EventKind::ActionExited { action, .. } => (action, false),
            _ => continue,
        };
        assert_ne!(playing.insert((event.item, action), starts).unwrap_or(false), starts, "{event:?}");
    }
    for ((item, action), playing) in playing {
        let item = stage.graph().item(item);
        assert_eq!(playing, item.is_some_and(|item| item.playing().any(|name| name == action)));
    }
}

/// Says which seed was playing if a panic unwinds past it.
struct Seed(u64);

impl std::ops::Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("with the seed {}", self.0);
        }
    }
}

fn play(seed: Seed) -> usize {
    let (mut stage, random) = (Stage::empty(), &mut Rng::with_seed(seed.0));
    let mut characters = [0.0, 1.0].map(|z| random_character(random, &mut stage, z));
    let mut items = [(); 7].map(|()| stage.spawn(random_item(random)));
    for _ in 0..300 {
        let (who, what) = (random.usize(..characters.len()), random.usize(..items.len()));
        if !stage.graph().is_valid_handle(characters[who]) {
            characters[who] = random_character(random, &mut stage, who as f32);
        }
        if !stage.graph().is_valid_handle(items[what]) {
            items[what] = stage.spawn(random_item(random));
        }
        let (character, item) = (characters[who], items[what]);
        for _ in 0..random.u8(..5) {
            let time = stage.graph().item_time().unwrap_or_default() + Time::from_seconds(random.f32() * 0.1);
            let about = one_of(random, &items);
            stage.graph_mut().command_at(character, time, random_command(random, character, about));
        }
        match random.u16(..400) {
            0..=5 => stage.delete(item),
            6 => stage.delete(character),
            7 => stage.graph_mut().command(character, Despawn),
            8..=15 => stage.set_enabled(one_of(random, &[character, item]), false),
            16..=17 => stage.save_and_load(),
            18..=150 => [character, item].into_iter().for_each(|node| stage.set_enabled(node, true)),
            _ => {}
        }
        stage.step(one_of(random, &[0.001, 0.016, 0.016, 0.05, 0.3]));
        assert_one_place_each(&stage, &characters);
    }
    // A deleted item's Actions exit on the next tick, which may delete another.
    stage.wait(0.1);
    assert_one_exit_per_start(&stage);
    stage.count("start Attack")
}

/// Set `SUPER_ITEM_SEEDS` for a longer search.
#[test]
fn random_play_keeps_each_item_in_one_place_and_gives_each_start_one_exit() {
    register_reaction::<Consume>();
    let seeds = std::env::var("SUPER_ITEM_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let attacks: usize = (0..seeds).map(Seed).map(play).sum();
    assert!(attacks as u64 > seeds, "the play hardly reached any Action");
}
