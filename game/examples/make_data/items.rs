//! The item prefabs. An item points along +Z, with its grip at its origin.

mod gear;
mod guns;
mod melee;
mod missiles;

use crate::{Data, props::Props, shapes::Under};
use fyrox::{resource::model::ModelResource, scene::rigidbody::RigidBodyType};
use fyrox_super_item::{catalogue::*, prelude::*};
use std::collections::BTreeMap;

pub type Items = BTreeMap<&'static str, ModelResource>;

/// Rifles swap sets with it.
pub const FIRE_MODE: ActionId = ActionId::new("Fire Mode");

type Build = fn(&mut Under, &Props) -> SuperItem;

pub fn write(data: &Data, props: &Props) -> Items {
    let items: [(&str, Build); 14] = [
        ("Sword", melee::sword),
        ("Shield", melee::shield),
        ("Axe", melee::axe),
        ("Pistol", guns::pistol),
        ("Rifle", guns::rifle),
        ("Shotgun", guns::shotgun),
        ("Bow", missiles::bow),
        ("Grenade", missiles::grenade),
        ("Spear", missiles::spear),
        ("Potion", gear::potion),
        ("Ammunition", gear::ammunition),
        ("Unarmed", melee::unarmed),
        ("Torch", gear::torch),
        ("Ring", gear::ring),
    ];
    let write = |(name, build): (&'static str, Build)| {
        let prefab = data.prefab(&format!("items/{}.rgs", name.to_lowercase()), |graph| {
            let mut under = Under::new_body(graph, name, [0.0; 3], RigidBodyType::Dynamic);
            let (mut item, body) = (build(&mut under, props), under.1);
            item.identity.id = name.into();
            graph[body].as_rigid_body_mut().set_ang_damping(2.0);
            graph[body].add_script(item);
            body
        });
        (name, prefab)
    };
    items.map(write).into()
}

/// An item that is stooped for, drawn from this Holster, and held in this Ready pose.
fn held(item_type: &str, holster: &str, ready: &str, actions: impl IntoIterator<Item = Action>) -> SuperItem {
    let mut item = SuperItem::new("", actions);
    item.identity.item_type = item_type.into();
    item.holster.primary = holster.into();
    (item.pick.mode, item.pick.duration) = ("Pick Up".into(), 0.22);
    (item.equip.equip_mode, item.equip.unequip_mode, item.equip.duration) =
        ("Reach".into(), "Reach".into(), 0.25);
    item.equip.strafe = StrafeRequest::On;
    if !ready.is_empty() {
        item.while_equipped.edit().push(PlayMode::new("Ready", ready).into());
    }
    item
}

fn two_handed(item_type: &str, ready: &str, actions: impl IntoIterator<Item = Action>) -> SuperItem {
    let mut item = held(item_type, "Sling", ready, actions);
    item.equip.unique = true;
    item
}

/// A pose that lasts until the input is let go.
fn holding(mode: &str, ability: &str) -> PlayMode {
    PlayMode { stop_on_release: true, ..PlayMode::new(mode, ability) }
}

fn aiming(ability: &str, zoom: f32) -> Action {
    Action { resume_while_held: true, ..Action::new("Aim", ActionId::AIM) }
        .with(TakeAim { zoom: zoom.into(), ..TakeAim::default() })
        .with(holding("Aim", ability))
}

/// The spine turns until this Point faces the crosshair.
fn pointing(point: &str) -> IkProfile {
    IkProfile { weight: 1.0, aim_point: point.into(), ..IkProfile::default() }
}

fn hand_on(limb: &str, point: &str) -> IkGoal {
    IkGoal { limb: limb.into(), point: point.into(), ..IkGoal::default() }
}

const BOTH_HANDS: FreeHands = FreeHands { left: true, right: true };

fn stat(id: &str) -> Number {
    StatId::from(id).into()
}

fn has(id: &str) -> ConditionEntry {
    StatIs::new(id, Comparison::AtLeast, 1.0).into()
}

fn sound(sound: &Sound) -> PlaySound {
    PlaySound { sound: sound.clone(), ..PlaySound::default() }
}

fn effect(effect: &Prefab, seconds: f32) -> SpawnEffect {
    SpawnEffect { effect: effect.clone(), seconds: seconds.into(), ..SpawnEffect::default() }
}

fn force(damage_type: &str, knockback: f32) -> Force {
    Force { damage_type: damage_type.into(), knockback: knockback.into() }
}

fn on(moment: Moment, processor: impl Processor) -> ProcessorEntry {
    ProcessorEntry::new(processor).on([moment])
}

/// Runs once the Processor named Charge has completed.
fn charged(processor: impl Processor) -> ProcessorEntry {
    on(Moment::PrevCompleted, processor).following("Charge")
}

/// Sparks off stone, and a thud from anything else.
fn surface_hit(props: &Props, bounce: bool) -> SurfaceHit {
    let response = |surface: &str, effect: &Prefab, sound: &Sound, bounce| SurfaceResponse {
        surface: surface.into(),
        effect: effect.clone(),
        seconds: 0.12,
        sound: sound.clone(),
        bounce,
    };
    let surfaces = vec![
        response("Stone", &props.sparks, &props.clang, bounce),
        response("", &props.chaff, &props.thud, false),
    ];
    SurfaceHit { window: 0.2.into(), surfaces }
}
