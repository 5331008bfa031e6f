use super::*;
use crate::{
    props::arrow,
    shapes::{Shape::*, *},
};
use fyrox::{core::color::Color, scene::collider::ColliderShape};

pub fn bow(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Riser", Cube, LEATHER, [0.0; 3], [0.04, 0.2, 0.05]);
    for sign in [-1.0, 1.0] {
        under.turned_mesh(
            "Limb",
            Cube,
            WOOD,
            [0.0, 0.24 * sign, -0.025],
            [0.035, 0.32, 0.028],
            [-11.0 * sign, 0.0, 0.0],
        );
        under.turned_mesh(
            "Limb",
            Cube,
            WOOD,
            [0.0, 0.5 * sign, -0.125],
            [0.03, 0.28, 0.022],
            [-33.0 * sign, 0.0, 0.0],
        );
    }
    let slack = under.mesh("Slack String", Cube, Color::WHITE, [0.0, 0.0, -0.2], [0.006, 1.22, 0.006]);
    under.solid_box("Collider", [0.0, 0.0, -0.08], [0.06, 1.2, 0.26]);
    let [string, full_draw] =
        [("String", -0.2), ("Full Draw", -0.55)].map(|(name, z)| under.pivot(name, [-0.02, 0.0, z]));
    let nocked = under.pivot("Arrow", [-0.025, 0.03, 0.15]);
    let mut drawn = Under(under.0, nocked);
    arrow(&mut drawn, 0.0);
    for sign in [-1.0, 1.0] {
        drawn.turned_mesh(
            "Taut String",
            Cube,
            Color::WHITE,
            [0.025, 0.305 * sign - 0.03, -0.525],
            [0.006, 0.703, 0.006],
            [29.8 * sign, 0.0, 0.0],
        );
    }
    under.0[nocked].set_visibility(false);

    let shot = ProjectileFire {
        muzzle: "Arrow".into(),
        damage: stat("Damage"),
        speed: 45.0.into(),
        gravity: 1.0.into(),
        lifetime: 20.0.into(),
        impact: Impact::Stick,
        visual: props.arrow.clone(),
        force: force("Pierce", 1.0),
        on_hit: vec![sound(&props.thud).into()],
        ..ProjectileFire::default()
    };
    let ik = Ik {
        goals: vec![hand_on("Right Hand", "String")],
        profile: IkProfile { max_angle: 140.0, ..pointing("Arrow") },
        free_hands: BOTH_HANDS,
    };
    let aim = Action { ik, ..aiming("Bow", 1.35) };
    let fire = Action {
        master: Some(aim.key),
        conditions_on_owner: vec![has("Arrows")],
        ik: Ik { goals: vec![IkGoal { blend: 0.12, ..hand_on("Right Hand", "Full Draw") }], ..Ik::default() },
        ..Action::new("Fire", ActionId::ATTACK)
    }
    .with(
        ProcessorEntry::new(Charge { full: 0.8.into(), minimum: 0.15.into(), ..Charge::default() })
            .named("Charge"),
    )
    .with(ShowPoint { point: "Slack String".into(), hide: true, ..ShowPoint::default() })
    .with(ShowPoint { point: "Arrow".into(), ..ShowPoint::default() })
    .with(charged(Spend { stat: "Arrows".into(), ..Spend::default() }))
    .with(charged(shot))
    .with(charged(sound(&props.twang)));
    // In the saddle, the bow cannot come across the body.
    let within_reach = vec![AimAngle { left: 130.0, right: 45.0, margin: 8.0 }.into()];
    let saddle_aim = Action { conditions_on_owner: within_reach, restart_on_conditions: true, ..aim.clone() };
    let riding = ConditionEntry::new(IsRiding {});
    let triggers = vec![SetTrigger::Equip, SetTrigger::Riding];
    let auto =
        AutoActivation { triggers, on: vec![riding.clone()], off: vec![riding.inverted()], ignore: false };
    let mut item = two_handed("Bow", "Bow", []);
    *item.sets.edit() = vec![
        ActionSet::new("On Foot", [aim, fire.clone()]),
        ActionSet { auto, ..ActionSet::new("Riding", [saddle_aim, fire]) },
    ];
    item.equip.point = EquipPointId::LEFT_HAND;
    let points = [("Arrow", nocked), ("Slack String", slack), ("String", string), ("Full Draw", full_draw)];
    *item.points = points.map(|(id, node)| Point::new(id, node)).into();
    *item.stats = vec![Stat::new("Damage", 45.0, 0.0)];
    item
}

/// Draws back while the input is held, and throws when it is let go.
fn throwing(action: Action, throw: Throw, props: &Props) -> Action {
    let let_go = |entry: ProcessorEntry| {
        entry.on([Moment::Released]).only_if(ReleasedBy { cause: ReleaseCause::Input })
    };
    action
        .with(holding("Aim", "Throw"))
        .with(let_go(PlayMode::new("Attack", "Throw").into()))
        .with(let_go(sound(&props.whoosh).into()))
        .with(let_go(Throw { wind_up: 0.1.into(), ..throw }.into()))
}

pub fn grenade(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Shell", Ball, Color::opaque(70, 96, 58), [0.0; 3], [0.14, 0.16, 0.14]);
    under.mesh("Cap", Rod, BRASS, [0.0, 0.09, 0.0], [0.05, 0.05, 0.05]);
    under.collider("Collider", [0.0; 3], ColliderShape::cuboid(0.06, 0.07, 0.06));

    let blast = AreaDamage {
        damage: stat("Damage"),
        damage_at_edge: 0.25.into(),
        hurts_owner: true,
        force: force("Blast", 7.0),
        ..AreaDamage::default()
    };
    // If it goes off in the hand, letting go must not throw the next one unlit.
    let cancel = SuperItemReaction::from(ItemRequest::CancelAction("Throw".into()));
    let on_fuse = vec![
        blast.into(),
        effect(&props.blast, 0.2).into(),
        sound(&props.boom).into(),
        CameraShake { strength: 2.0.into(), seconds: 0.4.into() }.into(),
        RunReactions { reactions: vec![cancel.into()] }.into(),
        Consume {}.into(),
    ];
    let cook = Action::new("Throw", ActionId::ATTACK)
        .with(LightFuse { seconds: 3.0.into(), on_fuse })
        .with(sound(&props.click));
    let throw = Throw { damage: 0.0.into(), speed: 11.0.into(), impact: Impact::Bounce, ..Throw::default() };
    let mut item = held("Grenade", "Belt", "", [throwing(cook, throw, props)]);
    *item.stats = vec![Stat::new(StatId::COUNT, 2.0, 6.0), Stat::new("Damage", 80.0, 0.0)];
    item
}

pub fn spear(under: &mut Under, props: &Props) -> SuperItem {
    under.lying("Shaft", Rod, WOOD, [-0.75, 0.85], 0.036);
    under.lying("Collar", Rod, CRIMSON, [0.74, 0.85], 0.055);
    under.lying("Head", Cone, STEEL, [0.85, 1.15], 0.085);
    under.solid_box("Collider", [0.0, 0.0, 0.2], [0.06, 0.06, 1.9]);
    let tip = under.pivot("Tip", [0.0, 0.0, 0.95]);

    let throw = Throw {
        tip: "Tip".into(),
        damage: stat("Damage"),
        speed: 24.0.into(),
        impact: Impact::Stick,
        force: force("Pierce", 3.0),
        on_hit: vec![surface_hit(props, false).into()],
        ..Throw::default()
    };
    let mut item =
        two_handed("Polearm", "Blade", [throwing(Action::new("Throw", ActionId::ATTACK), throw, props)]);
    *item.points = vec![Point::new("Tip", tip)];
    *item.stats = vec![Stat::new("Damage", 60.0, 0.0), Stat::new("Range", 6.0, 0.0)];
    item
}
