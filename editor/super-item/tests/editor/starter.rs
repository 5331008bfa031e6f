//! The starter content, in a project that has nothing else.

use crate::fixtures::*;
use fyrox::{
    core::{
        futures::executor::block_on,
        log::{Log, MessageKind},
    },
    resource::model::Model,
};
use std::sync::mpsc::channel;

#[test]
fn the_starter_content_needs_no_file_or_script_from_outside_it() {
    in_editor(|me| {
        me.take_starter_content();
        let stage = play();
        let (sender, log) = channel();
        Log::add_listener(sender);
        let mut scenes = files_in("data".as_ref());
        scenes.retain(|file| file.extension().is_some_and(|extension| extension == "rgs"));
        assert_eq!(scenes.iter().filter(|file| file.starts_with("data/starter/items")).count(), 14);

        let load = |file: &str| block_on(stage.resources().request::<Model>(file)).unwrap();
        let hero = load("data/starter/characters/hero.rgs");
        let cast = Cast::of(&hero.data_ref().get_scene().graph).with_files(stage.resources());
        for file in scenes {
            let prefab = load(file.to_str().unwrap());
            let prefab = prefab.data_ref();
            let graph = &prefab.get_scene().graph;
            assert_eq!(check_graph(graph, &cast), [], "{file:?}");
            // The engine drops a script that it does not know.
            let stored = std::fs::read_to_string(&file).unwrap().matches("Initialized<bool:").count();
            let loaded: usize = graph.linear_iter().map(|node| node.scripts().count()).sum();
            assert_eq!(loaded, stored, "{file:?} has a script that is not Super Item's");
        }

        let resources = stage.resources().state().resources();
        assert!(resources.into_iter().all(|resource| block_on(resource).is_ok()));
        let errors = log.try_iter().filter(|line| line.kind == MessageKind::Error).map(|line| line.content);
        assert_eq!(errors.collect::<Vec<_>>(), [""; 0]);
    });
}

#[test]
fn the_hero_walks_where_the_camera_looks_and_gets_up_after_dying() {
    in_editor(|me| {
        me.take_starter_content();
        let mut stage = play();
        stage.hero = stage.add_prefab("data/starter/playground.rgs", Vector3::zeros());
        stage.wait(0.2);
        let walk = |stage: &mut Stage, input: &str| {
            let start = stage.graph()[stage.hero].global_position();
            for command in [Command::InputDown(input.into()), Command::InputUp(input.into())] {
                stage.send(command);
                stage.wait(0.48);
            }
            let way = stage.graph()[stage.hero].global_position() - start;
            [way.x, way.z].map(|metres| metres.round() as i32)
        };

        assert_eq!(walk(&mut stage, "Walk Forward"), [0, 2]);
        assert_eq!(walk(&mut stage, "Walk Right"), [-2, 0]);
        stage.send(Command::SetState(StateId::DEATH));
        assert_eq!(walk(&mut stage, "Walk Back"), [0, 0]);
        stage.wait(2.5);
        assert_eq!(walk(&mut stage, "Walk Back"), [0, -2]);
    });
}
