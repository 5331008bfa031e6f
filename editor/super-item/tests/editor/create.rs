//! The ready items of the Create menus.

use crate::fixtures::*;
use fyrox::scene::rigidbody::RigidBody;

const NAMES: [&str; 5] = ["Melee Weapon", "Gun", "Bow", "Throwable", "Consumable"];
const HERO: &str = "data/starter/characters/hero.rgs";

fn create(me: &Designer, name: &str) {
    me.click_stock("Create");
    me.open_submenu("Item");
    me.click_stock(name);
}

/// Creates each item, finds no problem with it, and saves it as a prefab.
fn create_all(me: &Designer) {
    for name in NAMES {
        create(me, name);
        assert_eq!(me.graph(|graph| check_graph(graph, &Cast::of(graph))), []);
        me.save_as_prefab(format!("data/{name}.rgs"));
    }
}

/// Gives each item to a new hero, who faces a broad wall.
fn each_does_its_job(add_hero: fn(&mut Stage) -> Handle<Node>) {
    let holding = |name: &str, distance: f32| {
        let mut stage = play();
        stage.hero = add_hero(&mut stage);
        let wall = stage.add_post("Wall", 0.0, distance + 0.1);
        let collider = stage.graph()[wall].children()[0];
        let shape = fyrox::scene::collider::ColliderShape::cuboid(4.0, 3.0, 0.1);
        stage.graph_mut()[collider].as_collider_mut().set_shape(shape);
        let item = stage.add_prefab(format!("data/{name}.rgs"), Vector3::x() * 9.0);
        stage.draw(item);
        stage.wait(0.5);
        (stage, item, wall)
    };
    let attack = |stage: &mut Stage, seconds: f32| {
        stage.send(Command::Press(ActionId::ATTACK));
        stage.wait(seconds);
        stage.send(Command::Release(ActionId::ATTACK));
        stage.wait(1.2);
        assert_eq!(stage.problems(), []);
    };

    let (mut stage, _, wall) = holding("Melee Weapon", 0.8);
    attack(&mut stage, 0.0);
    assert_eq!(stage.stat(wall, "Health"), 80.0);

    let (mut stage, gun, wall) = holding("Gun", 6.0);
    (0..2).for_each(|_| attack(&mut stage, 0.0));
    assert_eq!((stage.stat(wall, "Health"), stage.stat(gun, "Rounds")), (70.0, 6.0));
    stage.tap(ActionId::RELOAD);
    stage.wait(1.2);
    assert_eq!(stage.stat(gun, "Rounds"), 8.0);

    let (mut stage, _, wall) = holding("Bow", 6.0);
    attack(&mut stage, 0.0);
    assert_eq!(stage.stat(wall, "Health"), 100.0, "a bow must be drawn");
    attack(&mut stage, 1.2);
    assert_eq!(stage.stat(wall, "Health"), 60.0);

    let (mut stage, knives, wall) = holding("Throwable", 6.0);
    attack(&mut stage, 0.0);
    assert_eq!((stage.stat(wall, "Health"), stage.stat(knives, "Count")), (70.0, 2.0));

    let (mut stage, potion, _) = holding("Consumable", 6.0);
    stage.send(Command::SetStat(stage.hero, StatId::HEALTH, 10.0));
    attack(&mut stage, 0.0);
    assert_eq!(stage.stat(stage.hero, "Health"), 60.0);
    assert!(!stage.graph().is_valid_handle(potion));
}

#[test]
fn each_works_in_an_empty_project_on_a_character_that_comes_later() {
    in_editor(|me| {
        me.level(|_| {});
        create_all(me);
        each_does_its_job(|stage| stage.add_character("Hero", Vector3::zeros()));
    });
}

#[test]
fn each_asks_only_for_what_the_scenes_character_has() {
    in_editor(|me| {
        me.level(|graph| _ = knight(graph));
        create_all(me);
        let holsters = ["Melee Weapon", "Gun"].map(|name| me.item(name).holster.primary.to_string());
        assert_eq!(holsters, ["Back", ""]);
    });
}

#[test]
fn each_takes_up_the_clips_and_art_of_the_starter_content() {
    in_editor(|me| {
        me.take_starter_content();
        me.write(LEVEL, &[HERO], |_| {});
        me.open(LEVEL);
        create_all(me);
        assert!(me.processors("Melee Weapon").contains(&"play Attack Slash".into()));
        assert!(me.item("Bow").sets[0].actions[0].processors.iter().any(|entry| {
            tree::cast::<ProjectileFire>(tree::contents(&entry.processor))
                .is_some_and(|it| it.visual.0.is_some())
        }));
        each_does_its_job(|stage| {
            let hero = stage.add_prefab(HERO, Vector3::zeros());
            // The stage has no floor.
            stage.graph_mut()[hero].cast_mut::<RigidBody>().unwrap().set_gravity_scale(0.0);
            hero
        });
    });
}

#[test]
fn one_undo_removes_it_and_a_redo_brings_it_back_whole() {
    in_editor(|me| {
        me.level(|_| {});
        let size = || me.graph(|graph| graph.linear_iter().count());
        let (before, steps) = (size(), me.undo_steps());

        create(me, "Gun");
        assert_eq!((me.undo_steps(), me.row(&at("name"))[1].as_str()), (steps + 1, "Fire"));
        me.send(|_| Message::UndoCurrentSceneCommand);
        assert_eq!(size(), before);

        me.send(|_| Message::RedoCurrentSceneCommand);
        me.save_and_reload(LEVEL);
        assert_eq!(me.item("Gun").points[0].node, me.graph(|graph| named(graph, "Muzzle")));
    });
}

#[test]
fn create_child_node_puts_it_under_the_selection() {
    in_editor(|me| {
        me.level(|graph| _ = pivot(graph, graph.get_root(), "Rack", [5.0, 0.0, 0.0]));
        me.select("Rack");

        me.right_click_stock("Rack");
        me.open_submenu("Create Child Node");
        me.open_submenu("Item");
        me.click_stock("Bow");

        assert!(me.graph(|graph| graph[named(graph, "Bow")].parent() == named(graph, "Rack")));
    });
}
