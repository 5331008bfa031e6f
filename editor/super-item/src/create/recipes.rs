//! The five ready items. Each points along +Z, and works on any character that has a right hand.

use super::parts::Parts;
use fyrox::core::color::Color;
use fyrox_super_item::{catalogue::*, prelude::*};

const STEEL: Color = Color::opaque(200, 208, 218);
const IRON: Color = Color::opaque(62, 66, 76);
const WOOD: Color = Color::opaque(135, 88, 50);
const GOLD: Color = Color::opaque(255, 200, 70);
const RED: Color = Color::opaque(215, 50, 70);

/// A change that needs something of a character, such as a Holster or a clip.
pub type Extra = Box<dyn Fn(&mut SuperItem)>;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub name: &'static str,
    pub build: fn(&mut Parts) -> (SuperItem, Vec<Extra>),
}

pub const RECIPES: [Recipe; 5] = [
    Recipe { name: "Melee Weapon", build: melee_weapon },
    Recipe { name: "Gun", build: gun },
    Recipe { name: "Bow", build: bow },
    Recipe { name: "Throwable", build: throwable },
    Recipe { name: "Consumable", build: consumable },
];

fn melee_weapon(parts: &mut Parts) -> (SuperItem, Vec<Extra>) {
    parts.block("Hilt", WOOD, [0.0; 3], [0.04, 0.04, 0.2]);
    parts.block("Guard", GOLD, [0.0, 0.0, 0.1], [0.04, 0.24, 0.035]);
    parts.block("Edge", STEEL, [0.0, 0.0, 0.52], [0.016, 0.075, 0.82]);
    let blade = parts.collider("Blade", [0.0, 0.0, 0.42], [0.05, 0.12, 1.05]);
    parts.make_point(blade);

    let cut = Damager { damage: stat("Damage"), force: force("Slash", 3.0), ..Damager::default() };
    let swing = Action { rate: 0.5, input_buffer: 0.2, ..Action::new("Swing", ActionId::ATTACK) };
    let swing = Action { trigger: "Blade".into(), ..swing }.with(ProcessorEntry::new(cut).after(0.15));
    let swing = sounding(swing, parts, "whoosh", |sound| sound.after(0.15));
    let extras = vec![stored_in("Back"), held_ready("Blade"), plays(0, PlayMode::new("Attack", "Slash"))];
    (item("Blade", [swing], [Stat::new("Damage", 20.0, 0.0)]), extras)
}

fn gun(parts: &mut Parts) -> (SuperItem, Vec<Extra>) {
    parts.block("Handle", WOOD, [0.0; 3], [0.04, 0.14, 0.06]);
    parts.block("Barrel", IRON, [0.0, 0.085, 0.11], [0.05, 0.06, 0.32]);
    parts.block("Sight", GOLD, [0.0, 0.125, 0.25], [0.012, 0.02, 0.02]);
    parts.collider("Collider", [0.0, 0.03, 0.11], [0.06, 0.2, 0.32]);
    parts.marker("Muzzle", [0.0, 0.085, 0.28]);

    let bullet = ProjectileFire {
        muzzle: "Muzzle".into(),
        damage: stat("Damage"),
        spread: 1.0.into(),
        visual: Prefab(parts.starter("projectiles/bullet.rgs")),
        force: force("Pierce", 2.0),
        ..ProjectileFire::default()
    };
    let loaded = StatIs::new(StatId::ROUNDS, Comparison::AtLeast, 1.0);
    let fire = Action { conditions_on_owner: vec![loaded.into()], ..Action::new("Fire", ActionId::ATTACK) };
    let fire = Action { rate: 0.25, parallel: true, interrupt_self: true, ..fire }
        .with(Spend::default())
        .with(bullet)
        .with(Recoil::default());
    let fire = sounding(fire, parts, "crack", |sound| sound);
    let aim =
        Action { resume_while_held: true, ..Action::new("Aim", ActionId::AIM) }.with(TakeAim::default());
    let reload = Action { priority: 1, ..Action::new("Reload", ActionId::RELOAD) }
        .with(Reload::default())
        .with(BlockActions { ids: vec![ActionId::ATTACK] });
    let extras = vec![
        stored_in("Hip"),
        held_ready("Pistol"),
        plays(0, PlayMode::new("Shoot", "Pistol")),
        plays(1, until_released("Pistol")),
        plays(2, PlayMode::new("Reload", "Pistol")),
        points(0, "Muzzle"),
        points(1, "Muzzle"),
    ];
    let stats = [Stat::new(StatId::ROUNDS, 8.0, 8.0), Stat::new("Damage", 15.0, 0.0)];
    (item("Pistol", [fire, aim, reload], stats), extras)
}

fn bow(parts: &mut Parts) -> (SuperItem, Vec<Extra>) {
    parts.block("Riser", WOOD, [0.0; 3], [0.04, 0.5, 0.05]);
    for up in [-1.0, 1.0] {
        parts.block("Limb", WOOD, [0.0, 0.35 * up, -0.04], [0.035, 0.24, 0.04]);
        parts.block("Tip", WOOD, [0.0, 0.53 * up, -0.075], [0.03, 0.16, 0.035]);
    }
    parts.block("String", Color::WHITE, [0.0, 0.0, -0.1], [0.006, 1.2, 0.006]);
    parts.collider("Collider", [0.0, 0.0, -0.04], [0.06, 1.2, 0.14]);
    let nocked = parts.block("Arrow", GOLD, [-0.03, 0.03, -0.1], [0.016, 0.016, 0.7]);
    parts.hide(nocked);
    parts.make_point(nocked);

    let arrow = ProjectileFire {
        muzzle: "Arrow".into(),
        damage: stat("Damage"),
        gravity: 1.0.into(),
        impact: Impact::Stick,
        visual: Prefab(parts.starter("projectiles/arrow.rgs")),
        force: force("Pierce", 2.0),
        ..ProjectileFire::default()
    };
    let when_drawn = |entry: ProcessorEntry| entry.on([Moment::PrevCompleted]).following("Draw");
    let shoot = Action::new("Shoot", ActionId::ATTACK)
        .with(ProcessorEntry::new(Charge { minimum: 0.15.into(), ..Charge::default() }).named("Draw"))
        .with(ShowPoint { point: "Arrow".into(), ..ShowPoint::default() })
        .with(when_drawn(arrow.into()));
    let shoot = sounding(shoot, parts, "twang", when_drawn);
    let extras = vec![
        Box::new(|item: &mut SuperItem| item.equip.point = EquipPointId::LEFT_HAND),
        stored_in("Back"),
        stored_in("Sling"),
        held_ready("Bow"),
        plays(0, until_released("Bow")),
        points(0, "Arrow"),
    ];
    let mut item = item("Bow", [shoot], [Stat::new("Damage", 40.0, 0.0)]);
    item.equip.unique = true;
    (item, extras)
}

fn throwable(parts: &mut Parts) -> (SuperItem, Vec<Extra>) {
    parts.block("Hilt", RED, [0.0; 3], [0.03, 0.035, 0.14]);
    parts.block("Edge", STEEL, [0.0, 0.0, 0.19], [0.012, 0.05, 0.24]);
    parts.collider("Collider", [0.0, 0.0, 0.12], [0.04, 0.06, 0.38]);
    parts.marker("Tip", [0.0, 0.0, 0.25]);

    let flight = Throw {
        wind_up: 0.1.into(),
        tip: "Tip".into(),
        damage: stat("Damage"),
        speed: 22.0.into(),
        impact: Impact::Stick,
        force: force("Pierce", 2.0),
        ..Throw::default()
    };
    let throw = Action { rate: 0.5, ..Action::new("Throw", ActionId::ATTACK) }.with(flight);
    let throw = sounding(throw, parts, "whoosh", |sound| sound);
    let extras = vec![stored_in("Hip"), stored_in("Belt"), plays(0, PlayMode::new("Attack", "Throw"))];
    (item("Knife", [throw], [Stat::new(StatId::COUNT, 3.0, 6.0), Stat::new("Damage", 30.0, 0.0)]), extras)
}

fn consumable(parts: &mut Parts) -> (SuperItem, Vec<Extra>) {
    parts.block("Flask", RED, [0.0; 3], [0.12, 0.14, 0.12]);
    parts.block("Neck", STEEL, [0.0, 0.1, 0.0], [0.05, 0.06, 0.05]);
    parts.block("Cork", WOOD, [0.0, 0.14, 0.0], [0.035, 0.03, 0.035]);
    parts.collider("Collider", [0.0, 0.03, 0.0], [0.12, 0.2, 0.12]);

    let change = ModifyStat { stat: StatId::HEALTH, amount: stat("Healing"), ..ModifyStat::default() };
    let swallowed = |entry: ProcessorEntry| entry.after(0.7);
    let drink = Action { rate: 1.0, ..Action::new("Drink", ActionId::ATTACK) }
        .with(swallowed(ChangeStat { recipient: Subject::Owner, change }.into()));
    let drink = sounding(drink, parts, "chime", swallowed).with(swallowed(Consume {}.into()));
    let extras = vec![stored_in("Hip"), stored_in("Pouch"), plays(0, PlayMode::new("Use", "Drink"))];
    (item("Potion", [drink], [Stat::new(StatId::COUNT, 1.0, 5.0), Stat::new("Healing", 50.0, 0.0)]), extras)
}

fn item(kind: &str, actions: impl IntoIterator<Item = Action>, stats: impl Into<Vec<Stat>>) -> SuperItem {
    let mut item = SuperItem::new("", actions);
    item.identity.item_type = kind.into();
    item.equip.strafe = StrafeRequest::On;
    *item.stats = stats.into();
    item
}

fn stat(id: &str) -> Number {
    StatId::from(id).into()
}

fn force(damage_type: &str, knockback: f32) -> Force {
    Force { damage_type: damage_type.into(), knockback: knockback.into() }
}

/// Adds a sound of the starter content, if the project has it.
fn sounding(
    action: Action,
    parts: &Parts,
    name: &str,
    when: impl Fn(ProcessorEntry) -> ProcessorEntry,
) -> Action {
    match parts.starter(&format!("sounds/{name}.wav")) {
        None => action,
        file => action.with(when(PlaySound { sound: Sound(file), ..PlaySound::default() }.into())),
    }
}

fn until_released(aim: &str) -> PlayMode {
    PlayMode { stop_on_release: true, ..PlayMode::new("Aim", aim) }
}

fn stored_in(holster: &'static str) -> Extra {
    Box::new(move |item| item.holster.primary = holster.into())
}

fn held_ready(pose: &'static str) -> Extra {
    Box::new(move |item| item.while_equipped.edit().push(PlayMode::new("Ready", pose).into()))
}

/// The Action at this place plays a Mode.
fn plays(action: usize, mode: PlayMode) -> Extra {
    Box::new(move |item| item.sets.edit()[0].actions[action].processors.push(mode.clone().into()))
}

/// During the Action at this place, the spine turns the Point to the crosshair.
fn points(action: usize, point: &'static str) -> Extra {
    let profile = IkProfile { weight: 1.0, aim_point: point.into(), ..IkProfile::default() };
    Box::new(move |item| item.sets.edit()[0].actions[action].ik.profile = profile.clone())
}
