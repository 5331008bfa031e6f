use super::*;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};

/// A game's own script, which keeps what it is sent.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6b0f7a52-3c1e-4d7b-9a44-0d5e1f8c2b19")]
#[reflect(hide_all)]
struct Inbox {
    #[visit(skip)]
    damage: Vec<DamageMessage>,
    #[visit(skip)]
    named: Vec<NamedMessage>,
}

impl ScriptTrait for Inbox {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<DamageMessage>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<NamedMessage>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        self.damage.extend(message.downcast_ref().cloned());
        self.named.extend(message.downcast_ref().cloned());
        Ok(())
    }
}

fn forceful_shot() -> ProjectileFire {
    ProjectileFire { force: Force { damage_type: "Fire".into(), knockback: 3.0.into() }, ..shot() }
}

#[test]
fn damage_reaches_a_games_own_script_as_a_message() {
    let mut stage = Stage::new();
    let [heard, deaf] = [3.0, 4.0].map(|z| stage.add_post("Post", 0.0, z));
    for post in [heard, deaf] {
        stage.graph_mut()[post].add_script(Inbox::default());
    }
    let body = stage.graph_mut()[heard].try_get_script_mut::<Damageable>().unwrap();
    (*body.stats, *body.send_messages) = (Vec::new(), true);
    let gun = stage.equip(tool(ProjectileFire { pierce: 1, ..forceful_shot() }));
    stage.attack_and_wait(0.2);

    let inbox = |post: Node| &stage.graph()[post].try_get_script::<Inbox>().unwrap().damage;
    let [message] = &inbox(heard)[..] else { panic!("{:?}", inbox(heard)) };
    let expected =
        Damage { amount: 10.0, damage_type: "Fire".into(), knockback: 3.0, delivery: Delivery::Shot };
    assert_eq!((&message.damage, message.source, message.item), (&expected, stage.hero, gun));
    assert_near(message.hit.point, at(0.0, 1.0, 2.975));
    assert_eq!((inbox(deaf).len(), stage.health(deaf), stage.problems()), (0, 90.0, &[][..]));
}

#[test]
fn send_message_reaches_only_its_subject() {
    let mut stage = Stage::new();
    let (post, hero) = (stage.add_post("Post", 0.0, 1.0), stage.hero);
    for node in [post, hero] {
        stage.graph_mut()[node].add_script(Inbox::default());
    }
    let on_hit = vec![ReactionEntry::new(SendMessage { name: "Stun".into() }).on(Subject::Victim)];
    let sword = stage.equip(blade(Damager { on_hit, ..Damager::default() }));
    stage.attack_and_wait(0.3);
    let inbox = |node: Node| {
        stage.graph()[node]
            .try_get_script::<Inbox>()
            .unwrap()
            .named
            .iter()
            .map(|it| (it.name.to_string(), it.item, it.owner))
            .collect::<Vec<_>>()
    };
    assert_eq!((inbox(post), inbox(hero)), (vec![("Stun".into(), sword, hero)], vec![]));
}

#[test]
fn knock_back_is_published_for_a_character_and_applied_to_a_loose_body() {
    let mut stage = Stage::new();
    let rival = stage.add_rival(3.0);
    let barrel = build_body(stage.graph_mut(), "Barrel", RigidBodyType::Dynamic, at(0.0, 1.0, 6.0));
    build_collider(stage.graph_mut(), barrel, "Shape", ColliderShape::ball(0.3), Vector3::zeros());
    stage.equip(tool(ProjectileFire { pierce: 1, ..forceful_shot() }));
    stage.attack_and_wait(0.2);
    assert!(
        stage.events().any(|event| event.victim == rival
            && event.kind == EventKind::KnockedBack { velocity: at(0.0, 0.0, 3.0) })
    );
    assert!(stage.events().any(|event| matches!(&event.kind, EventKind::Damaged { damage_type, .. } if damage_type.as_str() == "Fire")));
    assert_near(stage.position(rival), at(0.0, 0.0, 3.0));
    assert_near(stage.graph()[barrel].as_rigid_body().lin_vel(), at(0.0, 0.0, 3.0));
}

#[test]
fn a_hitbox_multiplies_shots_but_not_blasts_and_the_capsule_does_not_hide_it() {
    for (weapon, health) in [(tool(shot()), 70.0), (tool(blast(10.0)), 90.0)] {
        let mut stage = Stage::new();
        let rival = stage.add_rival(2.0);
        let heart =
            build_collider(stage.graph_mut(), rival, "Heart", ColliderShape::ball(0.1), at(0.0, 1.0, 0.0));
        stage.graph_mut()[heart].as_collider_mut().set_is_sensor(true);
        stage.graph_mut()[heart].add_script(Hitbox::new(3.0, ""));
        stage.equip(weapon);
        stage.attack_and_wait(0.2);
        assert_eq!(stage.health(rival), health);
    }
}

#[test]
fn attacks_pass_through_team_mates() {
    let weapons = [tool(shot()), tool(Hitscan::default()), tool(blast(10.0)), blade(Damager::default())];
    for weapon in weapons {
        let mut stage = Stage::new();
        let [friend, foe] = [1.0, 1.8].map(|z| stage.add_post("Post", 0.0, z));
        *stage.manager().team = "Blue".into();
        *stage.graph_mut()[friend].try_get_script_mut::<Damageable>().unwrap().team = "Blue".into();
        *stage.graph_mut()[foe].try_get_script_mut::<Damageable>().unwrap().team = "Red".into();
        stage.equip(weapon);
        stage.attack_and_wait(0.3);
        assert!(stage.health(friend) == 100.0 && stage.health(foe) < 100.0);
    }
}

#[test]
fn fault_6_a_blast_counts_once_for_seven_hitboxes() {
    let mut stage = Stage::new();
    let victims = [-1.0, 1.0].map(|x| {
        let post = stage.add_post("Post", x, 1.0);
        for part in 0..7 {
            let part = build_collider(
                stage.graph_mut(),
                post,
                "Part",
                ColliderShape::ball(0.2),
                at(0.0, 0.1 * part as f32, 0.0),
            );
            stage.graph_mut()[part].add_script(Hitbox::default());
        }
        post
    });
    stage.equip(tool(blast(20.0)));
    stage.attack_and_wait(0.1);
    assert_eq!(victims.map(|victim| stage.health(victim)), [80.0, 80.0]);
}

#[test]
fn a_blast_falls_off_is_stopped_by_walls_and_may_hurt_its_owner() {
    for (hurts_owner, own_health) in [(false, 100.0), (true, 61.0)] {
        let mut stage = Stage::new();
        let [near, hidden, beyond] =
            [(1.5, 0.0), (0.0, 2.0), (0.0, -3.2)].map(|(x, z)| stage.add_post("Post", x, z));
        stage.add_wall(1.0);
        stage.equip(tool(AreaDamage { damage_at_edge: 0.25.into(), hurts_owner, ..blast(40.0) }));
        stage.attack_and_wait(0.1);
        assert_eq!([near, hidden, beyond].map(|post| stage.health(post)), [75.0, 100.0, 100.0]);
        assert_about(stage.health(stage.hero), own_health);
    }
}

#[test]
fn a_blast_is_centred_on_its_point() {
    let mut stage = Stage::new();
    let [ahead, behind] = [3.3, -2.8].map(|z| stage.add_post("Post", 0.0, z));
    stage.equip(tool(AreaDamage { centre: "Muzzle".into(), ..blast(10.0) }));
    stage.attack_and_wait(0.1);
    assert_eq!([ahead, behind].map(|post| stage.health(post)), [90.0, 100.0]);
}

#[test]
fn a_blow_a_hitscan_and_a_throw_each_carry_their_force() {
    let force = || Force { damage_type: "Frost".into(), knockback: 3.0.into() };
    let weapons = [
        blade(Damager { force: force(), ..Damager::default() }),
        tool(Hitscan { force: force(), ..Hitscan::default() }),
        tool(Throw { force: force(), ..Throw::default() }),
    ];
    for weapon in weapons {
        let mut stage = Stage::new();
        stage.add_post("Post", 0.0, 1.5);
        stage.equip(weapon);
        stage.attack_and_wait(0.5);
        let felt = stage.events().filter_map(|event| match &event.kind {
            EventKind::Damaged { damage_type, .. } => Some(damage_type.to_string()),
            EventKind::KnockedBack { velocity } => Some(format!("{:.1}", velocity.norm())),
            _ => None,
        });
        assert_eq!(felt.collect::<Vec<_>>(), ["Frost", "3.0"]);
    }
}

#[test]
fn an_item_that_is_also_damageable_has_the_stats_of_both() {
    let mut stage = Stage::new();
    let gun = stage.spawn(pistol());
    stage.graph_mut()[gun].add_script(Damageable::new(30.0));
    stage.send(Equip(gun));

    stage.tap(ATTACK);
    stage.set_stat(gun, "Health", 10.0);

    let health = stage.graph().character(gun).unwrap().stat(&StatId::HEALTH).unwrap().value;
    assert_eq!((stage.item(gun).stat(&StatId::ROUNDS).unwrap().value, health), (11.0, 10.0));
    assert_eq!((stage.stat(gun, "Rounds"), stage.stat(gun, "Health")), (11.0, 10.0));
}
