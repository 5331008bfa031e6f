//! The item prefabs.

use crate::{
    Data,
    shapes::{Shape::*, *},
};
use fyrox::{core::color::Color, resource::model::ModelResource, scene::rigidbody::RigidBodyType};
use fyrox_super_item::{catalogue::*, prelude::*};
use std::collections::BTreeMap;

pub type Items = BTreeMap<&'static str, ModelResource>;

pub fn write(data: &Data) -> Items {
    let bullet = data.prefab("projectiles/bullet.rgs", |graph| {
        let root = Under(graph, graph.get_root()).pivot("Bullet", [0.0; 3]);
        Under(graph, root).lying("Tracer", Rod, Color::opaque(255, 230, 130), [-0.25, 0.25], 0.03);
        root
    });
    let item = |name: &'static str, build: &dyn Fn(&mut Under) -> SuperItem| {
        let prefab = data.prefab(&format!("items/{}.rgs", name.to_lowercase()), |graph| {
            let mut under = Under::new_body(graph, name, [0.0; 3], RigidBodyType::Dynamic);
            let (mut item, body) = (build(&mut under), under.1);
            item.identity.id = name.into();
            (item.pick.mode, item.pick.duration) = ("Pick Up".into(), 0.22);
            (item.equip.equip_mode, item.equip.unequip_mode, item.equip.duration) =
                ("Reach".into(), "Reach".into(), 0.25);
            item.equip.strafe = StrafeRequest::On;
            graph[body].add_script(item);
            body
        });
        (name, prefab)
    };
    [item("Sword", &sword), item("Shield", &shield), item("Pistol", &|under| pistol(under, &bullet))].into()
}

fn sword(under: &mut Under) -> SuperItem {
    under.lying("Hilt", Rod, LEATHER, [-0.1, 0.1], 0.04);
    under.mesh("Pommel", Ball, BRASS, [0.0, 0.0, -0.11], [0.06; 3]);
    under.mesh("Guard", Cube, BRASS, [0.0, 0.0, 0.1], [0.04, 0.24, 0.035]);
    under.mesh("Edge", Cube, STEEL, [0.0, 0.0, 0.5], [0.016, 0.075, 0.8]);
    under.turned_mesh("Tip", Cube, STEEL, [0.0, 0.0, 0.9], [0.016, 0.053, 0.053], [45.0, 0.0, 0.0]);
    let blade = under.solid_box("Blade", [0.0, 0.0, 0.42], [0.05, 0.12, 1.05]);

    let slash =
        Action { trigger: "Blade".into(), input_buffer: 0.25, ..Action::new("Slash", ActionId::ATTACK) }
            .with(PlayMode::new("Attack", "Slash"))
            .with(
                ProcessorEntry::new(Damager { damage: StatId::new("Damage").into(), window: 0.2.into() })
                    .after(0.15),
            );
    let mut item = SuperItem::new("", [slash]);
    item.identity.item_type = "Blade".into();
    item.holster.primary = "Back".into();
    item.equip.can_be_equipped_with = vec!["Shield".into()];
    item.while_equipped.edit().push(PlayMode::new("Ready", "Blade").into());
    *item.points = vec![Point::new("Blade", blade)];
    *item.stats = vec![Stat::new("Damage", 25.0, 0.0)];
    item
}

fn shield(under: &mut Under) -> SuperItem {
    under.lying("Rim", Rod, IRON, [0.0, 0.03], 0.62);
    under.lying("Face", Rod, CRIMSON, [0.01, 0.045], 0.55);
    under.lying("Lining", Rod, WOOD, [-0.005, 0.02], 0.55);
    under.mesh("Boss", Ball, BRASS, [0.0, 0.0, 0.045], [0.17, 0.17, 0.1]);
    under.solid_box("Collider", [0.0, 0.0, 0.025], [0.5, 0.5, 0.07]);

    let guard = Action::new("Guard", ActionId::PARRY)
        .with(PlayMode { stop_on_release: true, ..PlayMode::new("Guard", "Shield") })
        .with(BlockActions { ids: vec![ActionId::ATTACK] });
    let mut item = SuperItem::new("", [guard]);
    item.identity.item_type = "Shield".into();
    item.holster.primary = "Back".into();
    item.equip.point = EquipPointId::LEFT_HAND;
    item.equip.can_be_equipped_with = vec!["Blade".into()];
    item
}

fn pistol(under: &mut Under, bullet: &ModelResource) -> SuperItem {
    under.turned_mesh("Handle", Cube, WOOD, [0.0; 3], [0.04, 0.14, 0.06], [15.0, 0.0, 0.0]);
    under.mesh("Slide", Cube, IRON, [0.0, 0.085, 0.09], [0.045, 0.055, 0.28]);
    under.mesh("Sight", Cube, BRASS, [0.0, 0.12, 0.21], [0.012, 0.018, 0.02]);
    under.solid_box("Collider", [0.0, 0.03, 0.08], [0.06, 0.18, 0.3]);
    let muzzle = under.pivot("Muzzle", [0.0, 0.085, 0.24]);

    let shot = ProjectileFire {
        muzzle: "Muzzle".into(),
        damage: StatId::new("Damage").into(),
        spread: 0.5.into(),
        visual: bullet.clone().into(),
        ..ProjectileFire::default()
    };
    let fire =
        Action { rate: 0.25, parallel: true, interrupt_self: true, ..Action::new("Fire", ActionId::ATTACK) };
    let fire = Action { conditions_on_owner: vec![StatIs::default().into()], ..fire }
        .with(Spend::default())
        .with(PlayMode::new("Shoot", "Pistol"))
        .with(shot);
    let aim = Action { resume_while_held: true, ..Action::new("Aim", ActionId::AIM) }
        .with(PlayMode { stop_on_release: true, ..PlayMode::new("Aim", "Pistol") });
    let reload = Action { priority: 1, ..Action::new("Reload", ActionId::RELOAD) }
        .with(Reload::default())
        .with(PlayMode::new("Reload", "Magazine"))
        .with(BlockActions { ids: vec![ActionId::ATTACK] });
    let mut item = SuperItem::new("", [fire, aim, reload]);
    item.identity.item_type = "Pistol".into();
    item.holster.primary = "Hip".into();
    item.while_equipped.edit().push(PlayMode::new("Ready", "Pistol").into());
    *item.points = vec![Point::new("Muzzle", muzzle)];
    *item.stats = vec![Stat::new(StatId::ROUNDS, 8.0, 8.0), Stat::new("Damage", 15.0, 0.0)];
    item
}
