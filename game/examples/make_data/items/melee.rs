use super::*;
use crate::shapes::{Shape::*, *};
use fyrox::{
    core::pool::Handle,
    scene::{collider::ColliderShape, node::Node},
};

/// The blow of a swing that begins to cut at this moment, or this long after it.
fn cutting(
    action: Action,
    when: impl Fn(ProcessorEntry) -> ProcessorEntry,
    force: Force,
    props: &Props,
) -> Action {
    let on_hit =
        vec![HitStop::default().into(), CameraShake { strength: 0.5.into(), seconds: 0.12.into() }.into()];
    let damager = Damager { damage: stat("Damage"), window: 0.2.into(), force, on_hit, ..Damager::default() };
    Action { trigger: "Blade".into(), ..action }
        .with(when(sound(&props.whoosh).into()))
        .with(when(damager.into()))
        .with(when(surface_hit(props, true).into()))
}

fn edged(mut item: SuperItem, blade: Handle<Node>, damage: f32) -> SuperItem {
    *item.points = vec![Point::new("Blade", blade)];
    *item.stats = vec![Stat::new("Damage", damage, 0.0)];
    item.sets.edit()[0].interrupts.modes = Filter::including(["Stagger"]);
    item
}

pub fn sword(under: &mut Under, props: &Props) -> SuperItem {
    under.lying("Hilt", Rod, LEATHER, [-0.1, 0.1], 0.04);
    under.mesh("Pommel", Ball, BRASS, [0.0, 0.0, -0.11], [0.06; 3]);
    under.mesh("Guard", Cube, BRASS, [0.0, 0.0, 0.1], [0.04, 0.24, 0.035]);
    under.mesh("Edge", Cube, STEEL, [0.0, 0.0, 0.5], [0.016, 0.075, 0.8]);
    under.turned_mesh("Tip", Cube, STEEL, [0.0, 0.0, 0.9], [0.016, 0.053, 0.053], [45.0, 0.0, 0.0]);
    let blade = under.solid_box("Blade", [0.0, 0.0, 0.42], [0.05, 0.12, 1.05]);

    let step = |name: &str, after: &str, input, ability: &str, power| ComboStep {
        name: name.into(),
        after: after.into(),
        input,
        ability: ability.into(),
        power,
        window_opens: 0.38,
        window_closes: 0.55,
        ..ComboStep::default()
    };
    let steps = vec![
        step("Slash", "", ActionId::ATTACK, "Slash", 1.0),
        step("Backslash", "Slash", ActionId::ATTACK, "Backslash", 1.0),
        step("Thrust", "Backslash", ActionId::ATTACK, "Thrust", 1.2),
        step("Finisher", "Backslash", ActionId::ATTACK_HEAVY, "Cleave", 2.0),
    ];
    let combo = Action { input_buffer: 0.3, ..Action::new("Combo", ActionId::ATTACK) }
        .with(FaceTarget {})
        .with(Combo { mode: "Attack".into(), steps, ..Combo::default() });
    let combo = cutting(combo, |entry| entry.on([Moment::Beat]), force("Slash", 1.0), props);
    let mut item = edged(held("Blade", "Back", "Blade", [combo]), blade, 20.0);
    item.equip.can_be_equipped_with = vec!["Shield".into(), "Torch".into()];
    item
}

pub fn shield(under: &mut Under, props: &Props) -> SuperItem {
    under.lying("Rim", Rod, IRON, [0.0, 0.03], 0.62);
    under.lying("Face", Rod, CRIMSON, [0.01, 0.045], 0.55);
    under.lying("Lining", Rod, WOOD, [-0.005, 0.02], 0.55);
    under.mesh("Boss", Ball, BRASS, [0.0, 0.0, 0.045], [0.17, 0.17, 0.1]);
    under.solid_box("Collider", [0.0, 0.0, 0.025], [0.5, 0.5, 0.07]);

    let guard = Guard {
        parry: 0.25.into(),
        stagger: "Stagger".into(),
        on_block: vec![sound(&props.thud).into()],
        on_parry: vec![sound(&props.clang).into(), effect(&props.sparks, 0.15).into()],
        ..Guard::default()
    };
    let guard = Action { rate: 0.4, input_buffer: 0.4, ..Action::new("Guard", ActionId::PARRY) }
        .with(guard)
        .with(holding("Guard", "Shield"))
        .with(BlockActions { ids: vec![ActionId::ATTACK] });
    let mut item = held("Shield", "Back", "", [guard]);
    item.equip.point = EquipPointId::LEFT_HAND;
    item.equip.can_be_equipped_with = vec!["Blade".into()];
    item
}

pub fn axe(under: &mut Under, props: &Props) -> SuperItem {
    under.lying("Haft", Rod, WOOD, [-0.3, 0.95], 0.045);
    under.mesh("Socket", Cube, IRON, [0.0, 0.0, 0.82], [0.06, 0.16, 0.14]);
    for sign in [-1.0, 1.0] {
        under.turned_mesh("Bit", Rod, STEEL, [0.0, 0.13 * sign, 0.82], [0.22, 0.022, 0.36], [0.0, 0.0, 90.0]);
    }
    let blade = under.solid_box("Blade", [0.0, 0.0, 0.35], [0.07, 0.3, 1.3]);

    let chop = Action { input_buffer: 0.25, ..Action::new("Chop", ActionId::ATTACK) }
        .with(PlayMode::new("Attack", "Chop"));
    let chop = cutting(chop, |entry| entry.after(0.3), force("Slash", 2.0), props);
    let effort = StatIs::new("Stamina", Comparison::AtLeast, 40.0);
    let heavy = Action {
        conditions_on_owner: vec![effort.into()],
        ..Action::new("Heavy Blow", ActionId::ATTACK_HEAVY)
    }
    .with(
        ProcessorEntry::new(Charge { minimum: 0.2.into(), weakest: 0.4.into(), ..Charge::default() })
            .named("Charge"),
    )
    .with(holding("Aim", "Axe"))
    .with(charged(Spend { stat: "Stamina".into(), amount: 40.0.into(), per_second: false }))
    .with(charged(StatModifier { stat: "Damage".into(), add: 0.0.into(), multiply: 2.5.into() }))
    .with(charged(PlayMode::new("Attack", "Fell")));
    let heavy = cutting(
        heavy,
        |entry| entry.on([Moment::PrevCompleted]).following("Charge").after(0.05),
        force("Slash", 6.0),
        props,
    );
    let mut item = edged(two_handed("Polearm", "Axe", [chop, heavy]), blade, 32.0);
    item.points.push(Point::new("Butt", under.pivot("Butt", [0.0, 0.0, -0.2])));
    item.sets.edit()[0].ik =
        Ik { goals: vec![hand_on("Left Hand", "Butt")], free_hands: BOTH_HANDS, ..Ik::default() };
    item
}

pub fn unarmed(under: &mut Under, props: &Props) -> SuperItem {
    let fist = under.collider("Blade", [0.0, 0.0, 0.1], ColliderShape::ball(0.2));
    let punch = Action { input_buffer: 0.2, ..Action::new("Punch", ActionId::ATTACK) }
        .with(TakeAim { zoom: 1.0.into(), spread: 1.0.into() })
        .with(PlayMode::new("Attack", "Punch"));
    let punch = cutting(punch, |entry| entry.after(0.08), force("Blunt", 1.5), props);
    edged(SuperItem::new("", [punch]), fist, 8.0)
}
