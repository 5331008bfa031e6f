//! FyroxEd with the demo game and the Super Item plugin.

use fyrox::{
    event_loop::EventLoop,
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, inspectable::InspectablePropertyEditorDefinition,
    },
};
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
    add_property_editors(&editor.property_editors);
    fyrox_super_item_editor::add_to(&mut editor);
    editor.run(event_loop);
    Ok(())
}

/// The stock inspector shows no type of the game's that it has not been told of.
fn add_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<game::Gaits>();
    editors.insert(InspectablePropertyEditorDefinition::<game::Strap>::new());
    editors.register_inheritable_vec_collection::<game::Strap>();
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::any::Any;

    #[test]
    fn gaits_and_straps_have_editors_at_every_level() {
        let editors = PropertyEditorDefinitionContainer::with_default_editors();
        add_property_editors(&editors);
        let (gaits, straps) = (game::Walker::default().gaits, game::Horse::default().straps);
        let levels: [&dyn Any; 5] = [&gaits, &*gaits, &straps, &*straps, &game::Strap::default()];
        for (level, value) in levels.into_iter().enumerate() {
            assert!(editors.definitions().contains_key(&value.type_id()), "level {level}");
        }
    }
}
