use super::*;
use crate::shapes::{Shape::*, *};

/// An Action that needs a round, and clicks without one.
fn trigger(name: &str, rate: f32, props: &Props) -> Action {
    let mut action =
        Action { rate, conditions_on_owner: vec![has("Rounds")], ..Action::new(name, ActionId::ATTACK) };
    action.reactions.failed_on_owner = vec![sound(&props.click).into()];
    action
}

/// What every shot does, at these moments: pay, fire, flash, sound and kick.
fn shooting(
    action: Action,
    moments: &[Moment],
    shot: ProcessorEntry,
    noise: &Sound,
    kick: f32,
    props: &Props,
) -> Action {
    let flash = SpawnEffect { point: "Muzzle".into(), ..effect(&props.flash, 0.05) };
    let recoil = Recoil { up: kick.into(), sideways: (kick / 3.0).into(), ..Recoil::default() };
    let entries = [Spend::default().into(), shot, flash.into(), sound(noise).into(), recoil.into()];
    entries.into_iter().fold(action, |action, entry: ProcessorEntry| action.with(entry.on(moments)))
}

fn bullet(spread: f32, props: &Props) -> ProjectileFire {
    ProjectileFire {
        muzzle: "Muzzle".into(),
        damage: stat("Damage"),
        speed: 60.0.into(),
        spread: spread.into(),
        visual: props.bullet.clone(),
        force: force("Pierce", 0.3),
        on_hit: vec![surface_hit(props, false).into()],
        ..ProjectileFire::default()
    }
}

fn reloading(reserve: &str, seconds: f32, ability: &str, props: &Props) -> Action {
    // The Duration lets a Reaction start it too. Reload itself keeps it playing until it is done.
    Action {
        priority: 1,
        duration: 0.1,
        conditions_on_owner: vec![has(reserve)],
        ..Action::new("Reload", ActionId::RELOAD)
    }
    .with(
        ProcessorEntry::new(Reload { reserve: reserve.into(), seconds: seconds.into(), ..Reload::default() })
            .named("Reload"),
    )
    .with(PlayMode::new("Reload", ability))
    .with(BlockActions { ids: vec![ActionId::ATTACK] })
    .with(on(Moment::PrevCompleted, sound(&props.click)).following("Reload"))
}

fn loaded(mut item: SuperItem, under: &mut Under, muzzle: V, rounds: f32, damage: f32) -> SuperItem {
    *item.points = vec![Point::new("Muzzle", under.pivot("Muzzle", muzzle))];
    *item.stats = vec![
        Stat::new(StatId::ROUNDS, rounds, rounds),
        Stat::new("Damage", damage, 0.0),
        Stat::new("Range", 7.0, 0.0),
    ];
    item
}

pub fn pistol(under: &mut Under, props: &Props) -> SuperItem {
    under.turned_mesh("Handle", Cube, WOOD, [0.0; 3], [0.04, 0.14, 0.06], [15.0, 0.0, 0.0]);
    under.mesh("Slide", Cube, IRON, [0.0, 0.085, 0.09], [0.045, 0.055, 0.28]);
    under.mesh("Sight", Cube, BRASS, [0.0, 0.12, 0.21], [0.012, 0.018, 0.02]);
    under.solid_box("Collider", [0.0, 0.03, 0.08], [0.06, 0.18, 0.3]);

    let set = |name: &str, pose: &str| {
        let fire = Action { parallel: true, interrupt_self: true, ..trigger("Fire", 0.25, props) };
        let fire = shooting(fire, &[Moment::Start], bullet(1.0, props).into(), &props.crack, 1.2, props)
            .with(PlayMode::new("Shoot", "Pistol"));
        let ik = Ik { profile: pointing("Muzzle"), ..Ik::default() };
        let (aim, fire) =
            (Action { primary_hand_only: true, ik: ik.clone(), ..aiming(pose, 1.3) }, Action { ik, ..fire });
        let set = ActionSet::new(name, [fire, aim, reloading("Bullets", 1.0, "Pistol", props)]);
        ActionSet { while_equipped: vec![PlayMode::new("Ready", pose).into()], ..set }
    };
    let has_twin = ConditionEntry::new(OtherHand { item_type: "Pistol".into() });
    let triggers = vec![SetTrigger::Equip, SetTrigger::Unequip];
    let auto = AutoActivation {
        triggers,
        on: vec![has_twin.clone()],
        off: vec![has_twin.inverted()],
        ignore: false,
    };
    let mut item = held("Pistol", "Hip", "", []);
    *item.sets.edit() = vec![set("Single", "Pistol"), ActionSet { auto, ..set("Paired", "Two Pistols") }];
    item.equip.can_be_equipped_with = vec!["Pistol".into()];
    (item.equip.secondary_point, item.equip.dual_wield) = (EquipPointId::LEFT_HAND, DualWield::Alternate);
    loaded(item, under, [0.0, 0.085, 0.24], 8.0, 15.0)
}

/// Every set points the muzzle and keeps the left hand on the fore grip, which Reload needs back.
fn shouldered(mut item: SuperItem, under: &mut Under) -> SuperItem {
    item.points.push(Point::new("Fore Grip", under.pivot("Left Grip", [0.0, 0.01, 0.28])));
    let reloading = ConditionEntry::new(ModePlaying { mode: "Reload".into() });
    let goals = vec![IkGoal { only_if: vec![reloading.inverted()], ..hand_on("Left Hand", "Fore Grip") }];
    for set in item.sets.edit() {
        set.ik = Ik { goals: goals.clone(), free_hands: BOTH_HANDS, ..Ik::default() };
        let pointed =
            set.actions.iter_mut().filter(|action| [ActionId::AIM, ActionId::ATTACK].contains(&action.id));
        pointed.for_each(|action| action.ik.profile = pointing("Muzzle"));
    }
    item
}

fn long_gun(under: &mut Under, barrel: f32, bore: f32) {
    under.turned_mesh("Handle", Cube, WOOD, [0.0; 3], [0.04, 0.13, 0.055], [15.0, 0.0, 0.0]);
    under.mesh("Stock", Cube, WOOD, [0.0, 0.05, -0.19], [0.05, 0.11, 0.26]);
    under.mesh("Receiver", Cube, IRON, [0.0, 0.08, 0.07], [0.055, 0.08, 0.3]);
    under.mesh("Fore Grip", Cube, WOOD, [0.0, 0.06, 0.33], [0.06, 0.06, 0.24]);
    under.turned_mesh("Barrel", Rod, IRON, [0.0, 0.1, barrel / 2.0], [bore, barrel, 0.03], [90.0, 0.0, 0.0]);
    under.solid_box("Collider", [0.0, 0.04, 0.18], [0.07, 0.18, 1.0]);
}

pub fn rifle(under: &mut Under, props: &Props) -> SuperItem {
    long_gun(under, 0.72, 0.03);
    under.turned_mesh("Magazine", Cube, IRON, [0.0, -0.03, 0.15], [0.035, 0.18, 0.07], [-15.0, 0.0, 0.0]);
    under.turned_mesh("Scope", Rod, STEEL, [0.0, 0.15, 0.08], [0.045, 0.2, 0.045], [90.0, 0.0, 0.0]);

    let shot = || ProcessorEntry::new(ProjectileFire { pierce: 1, ..bullet(2.0, props) });
    let automatic = Action { update_rate: 0.1, ..trigger("Fire", 0.1, props) };
    let automatic = shooting(automatic, &[Moment::Start, Moment::Updated], shot(), &props.crack, 0.5, props);
    let burst = trigger("Fire", 0.45, props).with(Repeat { count: 3, interval: 0.07.into() });
    let burst = shooting(burst, &[Moment::Beat], shot(), &props.crack, 0.4, props);

    let set = |name: &str, mut fire: Action, next: &str| {
        let reload = ReactionEntry::new(SuperItemReaction::from(ItemRequest::StartAction("Reload".into())));
        let reload = reload.only_if(has("Rounds").inverted()).only_if(has("Bullets"));
        fire.parallel = true;
        fire.reactions.exit = vec![reload.clone()];
        fire.reactions.failed_on_owner =
            vec![reload, ReactionEntry::new(sound(&props.click)).only_if(has("Bullets").inverted())];
        let switch =
            Action::new("Fire Mode", FIRE_MODE).with(sound(&props.click)).with(SwapSet { set: next.into() });
        ActionSet::new(
            name,
            [fire, aiming("Long Gun", 1.7), reloading("Bullets", 1.4, "Long Gun", props), switch],
        )
    };
    let mut item = two_handed("Long Gun", "Long Gun", []);
    *item.sets.edit() = vec![set("Automatic", automatic, "Burst"), set("Burst", burst, "Automatic")];
    shouldered(loaded(item, under, [0.0, 0.1, 0.73], 20.0, 6.0), under)
}

pub fn shotgun(under: &mut Under, props: &Props) -> SuperItem {
    long_gun(under, 0.62, 0.07);
    under.mesh("Band", Cube, BRASS, [0.0, 0.085, 0.48], [0.08, 0.07, 0.025]);

    let pellets = Hitscan {
        muzzle: "Muzzle".into(),
        damage: stat("Damage"),
        range: 25.0.into(),
        fall_off_from: 8.0.into(),
        damage_at_range: 0.2.into(),
        spread: 4.0.into(),
        pellets: 8,
        force: force("Pierce", 0.5),
        on_hit: vec![effect(&props.sparks, 0.1).into()],
        ..Hitscan::default()
    };
    // Fire is a Main, so that it replaces Reload. As Aim is Parallel, it goes on through both.
    let fire =
        shooting(trigger("Fire", 0.7, props), &[Moment::Start], pellets.into(), &props.boom, 4.0, props)
            .with(CameraShake::default());
    let shell =
        Reload { reserve: "Shells".into(), seconds: 0.45.into(), round_by_round: true, ..Reload::default() };
    let reload = Action::new("Reload", ActionId::RELOAD).with(shell).with(holding("Reload", "Shells"));
    // Its Conditions end it, when the tube is full or the shells run out.
    let reload = Action {
        conditions_on_owner: vec![has("Shells"), StatIs::new("Rounds", Comparison::Below, 5.0).into()],
        duration: 60.0,
        ..reload
    };
    let aim = Action { parallel: true, resume_while_held: false, ..aiming("Long Gun", 1.2) };
    let item =
        loaded(two_handed("Long Gun", "Long Gun", [fire, aim, reload]), under, [0.0, 0.1, 0.63], 5.0, 7.0);
    shouldered(item, under)
}
