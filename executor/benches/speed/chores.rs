//! Everything else that users do, at a usual size and at ten times it. Each line compares the cost
//! of one unit of the large job with one unit of the small, so 1 is linear growth.

use crate::{fire::gun, report::*, sim::*};
use fyrox::{core::futures::executor::block_on, scene::SceneLoader};
use std::{fs, path::PathBuf, process};

/// Sets up a job of this size, and returns a way to do it once, which gives its seconds.
type Chore = fn(usize) -> Box<dyn FnMut() -> f64>;

fn crowd(size: usize, item: &SuperItem) -> (Sim, Vec<Handle<Node>>) {
    let mut sim = Sim::new();
    let characters =
        (0..size).map(|index| add_character(sim.graph(), grid(index, 2.0), &[item, item])).collect();
    sim.warm_up(4);
    (sim, characters)
}

/// Every character is sent this command in every tick, and must answer with a counted event.
fn commanding(
    size: usize,
    counts: fn(&EventKind) -> bool,
    command: fn(Character, usize) -> Command,
) -> Box<dyn FnMut() -> f64> {
    let mut gun = gun();
    gun.sets.edit().push(ActionSet::new("Other", []));
    let (mut sim, characters) = crowd(size, &gun);
    sim.counts = counts;
    let mut turn = 0;
    sim.drive = Box::new(move |scene, _| {
        turn += 1;
        for character in &characters {
            let command = command(scene.graph.character(*character).unwrap(), turn);
            scene.graph.command(*character, command);
        }
    });
    Box::new(move || {
        let seconds = sim.tick();
        assert_eq!(std::mem::take(&mut sim.work), size);
        seconds
    })
}

fn spawn(size: usize) -> Box<dyn FnMut() -> f64> {
    let mut sim = Sim::new();
    let rifle = sim.prefab("starter/items/rifle");
    Box::new(move || {
        let mut rifles = Vec::new();
        let seconds = timed(|| {
            rifles.extend(
                (0..size)
                    .map(|index| rifle.instantiate_at(sim.scene(), grid(index, 2.0), Default::default())),
            );
            sim.tick();
        });
        rifles.into_iter().for_each(|rifle| sim.graph().remove_node(rifle));
        sim.tick();
        seconds
    })
}

fn focus(size: usize) -> Box<dyn FnMut() -> f64> {
    let (gun, (mut sim, characters)) = (gun(), crowd(1, &gun()));
    (0..size).for_each(|index| _ = add_node(sim.graph(), grid(index, 1.0), gun.clone()));
    sim.drive = Box::new(move |scene, tick| {
        _ = scene.graph[characters[0]].local_transform_mut().set_position(grid(tick, 1.0))
    });
    sim.warm_up(4);
    Box::new(move || sim.tick())
}

fn save_and_load(size: usize) -> Box<dyn FnMut() -> f64> {
    let (mut sim, _) = crowd(size, &gun());
    Box::new(move || {
        timed(|| {
            let mut visitor = Visitor::new();
            sim.scene().save("Scene", &mut visitor).unwrap();
            let mut visitor = Visitor::load_from_memory(&visitor.save_binary_to_vec().unwrap()).unwrap();
            let engine = &sim.engine;
            let (types, resources) = (engine.dyn_type_constructors.clone(), engine.resource_manager.clone());
            let loader = SceneLoader::load(
                "Scene",
                engine.serialization_context.clone(),
                types,
                resources,
                &mut visitor,
                None,
            );
            block_on(loader.unwrap().finish());
        })
    })
}

/// Runs the real executor in this folder, by the wall clock.
fn command_line(folder: PathBuf, arguments: Vec<String>) -> Box<dyn FnMut() -> f64> {
    Box::new(move || {
        let start = std::time::Instant::now();
        let output = process::Command::new(env!("CARGO_BIN_EXE_executor"))
            .current_dir(&folder)
            .args(&arguments)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        start.elapsed().as_secs_f64()
    })
}

fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(folder.join("data")).unwrap();
    folder
}

fn check(size: usize) -> Box<dyn FnMut() -> f64> {
    let (folder, mut scene, mut visitor) = (scratch(&format!("check-{size}")), Scene::new(), Visitor::new());
    add_node(&mut scene.graph, Vector3::zeros(), gun());
    scene.save("Scene", &mut visitor).unwrap();
    (0..size).for_each(|index| visitor.save_ascii_to_file(folder.join(format!("data/{index}.rgs"))).unwrap());
    command_line(folder, vec!["check".into(), "data".into()])
}

fn replay(seconds: usize) -> Box<dyn FnMut() -> f64> {
    let file = scratch("replays").join(format!("{seconds}.ron"));
    let punches: String = (0..seconds).map(|second| format!("({second}, Tap(\"Action1\")), ")).collect();
    fs::write(&file, format!("(scene: {:?}, inputs: [{punches}({seconds}, End)])", game::ARENA)).unwrap();
    command_line(".".into(), vec!["replay".into(), file.display().to_string(), "--headless".into()])
}

pub fn run() {
    let chores: [(&str, usize, &str, Chore); 7] = [
        ("spawn", 100, "an item", spawn),
        ("churn", 100, "a swap", |size| {
            commanding(
                size,
                |kind| matches!(kind, EventKind::Equipped { .. }),
                |me, turn| Command::Equip(me.items()[1 - turn % 2]),
            )
        }),
        ("focus", 1_000, "an item", focus),
        ("set_swap", 100, "a swap", |size| {
            commanding(
                size,
                |kind| matches!(kind, EventKind::SetEntered { .. }),
                |me, turn| Command::SelectSet(me.held().next().unwrap(), SetChoice::Index(turn % 2)),
            )
        }),
        ("save_load", 30, "a character", save_and_load),
        ("check", 100, "a prefab", check),
        ("replay", 3, "a second", replay),
    ];
    for (name, size, unit, chore) in chores {
        let name = format!("growth_{name}");
        if !is_wanted(&name) {
            continue;
        }
        let [mut large, mut small] = [10 * size, size].map(chore);
        let each = 1e6 / size as f64;
        let pairs = (0..=ROUNDS).map(|_| (large() * each / 10.0, small() * each)).skip(1);
        report(&name, 10 * size, &format!("us {unit}"), None, pairs);
    }
}
