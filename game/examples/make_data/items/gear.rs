use super::*;
use crate::{
    props::{FLAME, GLOW},
    shapes::{Shape::*, *},
};
use fyrox::{
    core::color::Color,
    scene::light::{BaseLightBuilder, point::PointLightBuilder},
};

pub fn potion(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Flask", Ball, Color::opaque(225, 50, 95), [0.0; 3], [0.16; 3]);
    under.mesh("Neck", Rod, STEEL, [0.0, 0.1, 0.0], [0.05, 0.08, 0.05]);
    under.mesh("Cork", Rod, WOOD, [0.0, 0.15, 0.0], [0.04, 0.03, 0.04]);
    under.solid_box("Collider", [0.0, 0.02, 0.0], [0.14, 0.2, 0.14]);

    let change =
        ModifyStat { stat: StatId::HEALTH, amount: stat("Healing"), subtract: false, seconds: 2.0.into() };
    let drink = Action::new("Drink", ActionId::ATTACK)
        .with(PlayMode::new("Use", "Drink"))
        .with(on(Moment::PrevCompleted, ChangeStat { recipient: Subject::Owner, change }))
        .with(on(Moment::PrevCompleted, sound(&props.chime)))
        .with(on(Moment::PrevCompleted, Consume {}));
    let mut item = held("Potion", "Pouch", "", [drink]);
    item.pick.auto_equip = false;
    *item.stats = vec![Stat::new(StatId::COUNT, 1.0, 5.0), Stat::new("Healing", 50.0, 0.0)];
    item
}

pub fn ammunition(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Crate", Cube, Color::opaque(84, 108, 66), [0.0, 0.11, 0.0], [0.42, 0.22, 0.28]);
    under.mesh("Strap", Cube, BRASS, [0.0, 0.115, 0.0], [0.09, 0.23, 0.29]);
    under.solid_box("Collider", [0.0, 0.11, 0.0], [0.42, 0.22, 0.28]);

    let mut item = SuperItem::new("", []);
    (item.pick.auto_pick, item.pick.absorb, item.pick.auto_equip) = (true, true, false);
    item.reactions.edit().picked = vec![sound(&props.chime).into()];
    *item.stats =
        vec![Stat::new("Bullets", 40.0, 0.0), Stat::new("Shells", 8.0, 0.0), Stat::new("Arrows", 6.0, 0.0)];
    item
}

pub fn torch(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Stave", Rod, WOOD, [0.0, 0.12, 0.0], [0.04, 0.5, 0.04]);
    under.mesh("Pitch", Rod, IRON, [0.0, 0.38, 0.0], [0.085, 0.12, 0.085]);
    under.solid_box("Collider", [0.0, 0.16, 0.0], [0.08, 0.58, 0.08]);
    let flame = under.pivot("Flame", [0.0, 0.44, 0.0]);
    let light = BaseLightBuilder::new(base("Light", [0.0, 0.3, 0.0]).with_cast_shadows(false))
        .with_color(FLAME)
        .with_scatter_enabled(false);
    let light = PointLightBuilder::new(light).with_radius(4.0).build(under.0);
    let mut fire = Under(under.0, flame);
    fire.add(light.to_base());
    fire.mesh("Tongue", Cone, FLAME, [0.0, 0.17, 0.0], [0.15, 0.28, 0.15]);
    fire.mesh("Heart", Ball, GLOW, [0.0, 0.03, 0.0], [0.15; 3]);
    under.0[flame].set_visibility(false);

    let has_fuel = ConditionEntry::new(StatIs::new("Fuel", Comparison::Above, 0.0));
    let burning = vec![
        ShowPoint { point: "Flame".into(), ..ShowPoint::default() }.into(),
        on(Moment::Updated, SwapSet { set: "Out".into() }).only_if(has_fuel.clone().inverted()),
        on(Moment::Updated, Spend { stat: "Fuel".into(), amount: 1.0.into(), per_second: true })
            .only_if(has_fuel.clone()),
    ];
    let light = Action { conditions_on_owner: vec![has_fuel], ..Action::new("Light", ActionId::RELOAD) }
        .with(sound(&props.whoosh))
        .with(SwapSet { set: "Burning".into() });
    let mut item = held("Torch", "Loop", "", []);
    *item.sets.edit() = vec![
        ActionSet { while_equipped: burning, ..ActionSet::new("Burning", []) },
        ActionSet::new("Out", [light]),
    ];
    let put_out = ReactionEntry::new(SuperItemReaction::from(ItemRequest::SelectSet("Out".into())));
    item.reactions.edit().unequipped = vec![put_out.only_if(StateIs { state: game::SWIM })];
    item.while_equipped.edit().push(PlayMode::new("Carry", "Torch").into());
    item.equip.point = EquipPointId::LEFT_HAND;
    item.equip.can_be_equipped_with = vec!["Blade".into()];
    *item.points = vec![Point::new("Flame", flame)];
    *item.stats = vec![Stat::new("Fuel", 120.0, 120.0)];
    item
}

pub fn ring(under: &mut Under, props: &Props) -> SuperItem {
    under.mesh("Band", Rod, BRASS, [0.0; 3], [0.125, 0.035, 0.125]);
    under.mesh("Gem", Ball, Color::opaque(60, 220, 210), [-0.065, 0.0, 0.0], [0.06; 3]);
    under.solid_box("Collider", [0.0; 3], [0.13, 0.05, 0.13]);

    let mut item = SuperItem::new("", []);
    item.identity.item_type = "Ring".into();
    item.equip.point = "Finger".into();
    item.while_equipped
        .edit()
        .push(StatModifier { multiply: stat("Might"), ..StatModifier::default() }.into());
    item.reactions.edit().equipped = vec![sound(&props.chime).into()];
    *item.stats = vec![Stat::new("Might", 1.5, 0.0)];
    item
}
