//! FyroxEd with the demo game and the Super Item plugin.

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{error::Error, path::PathBuf};

/// Opens the scenes that the arguments name, or else the arena.
fn main() -> Result<(), Box<dyn Error>> {
    let mut scenes: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if scenes.is_empty() {
        scenes.push(game::ARENA.into());
    }
    if let Some(missing) = scenes.iter().find(|scene| !scene.is_file()) {
        return Err(
            format!("{} is not a file. Name a scene, from the project's folder.", missing.display()).into()
        );
    }
    let event_loop = EventLoop::new()?;
    let working_directory = std::env::current_dir()?;
    let mut editor = Editor::new(Some(StartupData { working_directory, scenes, named_objects: false }));
    editor.add_game_plugin(game::Game::default());
    fyrox_super_item_editor::add_to(&mut editor);
    editor.run(event_loop);
    Ok(())
}
