//! The `check` command: finds the mistakes in scenes, prefabs and Offsets without playing them.

use fyrox::{
    core::futures::executor::block_on,
    engine::{Engine, executor::Executor},
    scene::{Scene, SceneLoader},
};
use fyrox_super_item::{Cast, Offsets, Severity, check_graph, from_text};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Prints each problem, and fails if any is an error.
pub fn run(paths: &[PathBuf]) -> Result<(), String> {
    let mut files = BTreeSet::new();
    for path in paths {
        if !collect(path, &mut files)? {
            return Err(format!(
                "{}: there is no .rgs or .offsets file here. Name one, or its folder",
                path.display()
            ));
        }
    }
    let mut engine = Executor::new(None);
    engine.add_plugin(game::Game::default());
    let folder = engine.resource_manager.registry_folder();
    if !folder.is_dir() {
        return Err(format!("there is no folder {}. Run this from the project's folder", folder.display()));
    }
    engine.resource_manager.update_or_load_registry();

    // An item's prefab holds no character, so it is checked against those in the other files.
    let mut project = files.clone();
    collect(&folder, &mut project)?;
    // Even an empty scene takes megabytes, so none is kept.
    let mut everyone = Cast::default().with_files(&engine.resource_manager);
    for scene in project.iter().filter(|file| is_scene(file)).flat_map(|file| load(file, &engine)) {
        everyone.add_absent_cast(&Cast::of(&scene.graph));
    }

    let (mut errors, mut warnings) = (0, 0);
    for file in &files {
        let mut print = |severity, message: String| {
            let (word, count) =
                if severity == Severity::Error { ("error", &mut errors) } else { ("warning", &mut warnings) };
            *count += 1;
            println!("{word}: {}: {message}", file.display());
        };
        match is_scene(file).then(|| load(file, &engine)) {
            Some(Ok(scene)) => {
                let mut cast = Cast::of(&scene.graph);
                cast.add_absent_cast(&everyone);
                check_graph(&scene.graph, &cast)
                    .iter()
                    .for_each(|problem| print(problem.severity, problem.to_string()));
            }
            Some(Err(why)) => {
                print(Severity::Error, format!("it is not a scene that loads ({why}). Restore the file."))
            }
            None => {
                if let Err(why) = read_offsets(file) {
                    print(Severity::Error, format!("{why}. Correct the file."));
                }
            }
        }
    }
    let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let summary = format!(
        "{} and {} in {}",
        count(errors, "error"),
        count(warnings, "warning"),
        count(files.len(), "file")
    );
    if errors > 0 {
        return Err(summary);
    }
    println!("{summary}");
    Ok(())
}

fn is_scene(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
}

/// Adds the files at or below a path, and returns whether there were any.
fn collect(path: &Path, files: &mut BTreeSet<PathBuf>) -> Result<bool, String> {
    let failed = |error| format!("{}: {error}", path.display());
    if !fs::metadata(path).map_err(failed)?.is_dir() {
        let wanted = is_scene(path)
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("offsets"));
        files.extend(wanted.then(|| path.strip_prefix(".").unwrap_or(path).to_owned()));
        return Ok(wanted);
    }
    let mut found = false;
    for entry in fs::read_dir(path).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        // A link to a folder may lead round in a circle.
        if !entry.file_type().map_err(failed)?.is_symlink() || entry.path().is_file() {
            found |= collect(&entry.path(), files)?;
        }
    }
    Ok(found)
}

fn load(file: &Path, engine: &Engine) -> Result<Scene, String> {
    let resources = &engine.resource_manager;
    let (scripts, types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
    let io = resources.resource_io();
    let loading = SceneLoader::from_file(file, &*io, scripts, types, resources.clone());
    let (loader, _) = block_on(loading).map_err(|error| error.to_string())?;
    Ok(block_on(loader.finish()))
}

fn read_offsets(file: &Path) -> Result<Offsets, String> {
    from_text(&fs::read_to_string(file).map_err(|error| error.to_string())?)
        .map_err(|error| error.to_string())
}
