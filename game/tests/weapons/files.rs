//! Saved games and replays.

#[path = "../../super-item/tests/behaviour/stage/mangle.rs"]
mod mangle;

use crate::{ATTACK, FAR, RELOAD, range::Range};
use fyrox::scene::Scene;
use fyrox_super_item::prelude::*;
use game::{quick_save, replay::Replay};
use std::path::{Path, PathBuf};

const FROZEN_REPLAY: &str = include_str!("../../super-item/tests/frozen/replay.ron");

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}/quick.rgs", std::process::id()))
}

#[test]
fn save_with_the_real_prefabs_resumes_a_reload_a_draw_and_a_fuse() {
    let path = scratch("prefabs");
    let play = |saves: bool| {
        let mut range = Range::new(FAR);
        let grenade = range.take("grenade");
        let rifle = range.take("rifle");
        let script = [
            Command::Press(ATTACK),
            Command::Release(ATTACK),
            Command::Press(RELOAD),
            Command::Release(RELOAD),
        ];
        // Checking the sets only lets time pass.
        let throw = [
            Command::CheckSets,
            Command::Equip(grenade),
            Command::CheckSets,
            Command::Press(ATTACK),
            Command::Release(ATTACK),
        ];
        for (command, seconds) in
            script.into_iter().chain(throw).zip([0.3, 0.1, 0.1, 0.3, 3.0, 0.1, 0.8, 0.4, 0.5])
        {
            // Loading lets go of the player's inputs.
            let saves = saves && !matches!(command, Command::Press(_));
            range.send(command, seconds);
            if saves {
                range.save_and_load(&path);
            }
        }
        range.wait(4.0);
        let counts = [EventKind::Fired, EventKind::Thrown, EventKind::Consumed].map(|kind| range.count(kind));
        (
            counts,
            range.graph().item(rifle).unwrap().stats().to_vec(),
            range.graph().character(range.player).unwrap().status(),
        )
    };
    let whole = play(false);
    assert!(whole.0.iter().all(|count| *count > 0), "{whole:?}");
    assert_eq!(play(true), whole);
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn save_that_fails_leaves_the_last_one_whole() {
    let path = scratch("atomic");
    quick_save::save(&mut Scene::new(), &path).unwrap();
    let before = std::fs::read(&path).unwrap();
    std::fs::create_dir(path.with_extension("partial")).unwrap();
    assert!(quick_save::save(&mut Scene::new(), &path).is_err());
    assert!(std::fs::read(&path).unwrap() == before);
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn save_frozen_replay_loads_whole() {
    let replay: Replay = from_text(FROZEN_REPLAY).unwrap();
    assert_eq!(
        to_text(&replay, 2).unwrap().lines().collect::<Vec<_>>(),
        FROZEN_REPLAY.lines().collect::<Vec<_>>()
    );
}

#[test]
fn bad_input_mangled_replays_are_refused_with_their_place_or_end_within_a_day() {
    let mut refused = 0;
    for text in mangle::mangled(FROZEN_REPLAY) {
        match from_text::<Replay>(&text) {
            Ok(replay) => assert!(replay.end() <= Time::from_seconds(86_401.0), "{text}"),
            Err(error) => refused += u32::from(error.to_string().starts_with("line ")),
        }
    }
    assert!(refused > 1000);
}
