//! The items and characters in the project's other files. An item's prefab holds no character, yet
//! its drop-downs and checks need their Holsters and Modes.

use crate::selection::open_scene;
use fyrox::{
    asset::manager::ResourceManager,
    core::{type_traits::prelude::*, uuid::Uuid},
    fxhash::FxHashMap,
    resource::model::{Model, ModelResource},
    scene::graph::Graph,
};
use fyrox_super_item::prelude::*;
use fyroxed_base::Editor;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// A larger file is a level, and too costly to load for the sake of its names.
const LARGEST_FILE: u64 = 8 << 20;

#[derive(Default)]
pub struct Project {
    seen: FxHashMap<PathBuf, SystemTime>,
    prefabs: BTreeMap<PathBuf, ModelResource>,
    /// How many of them had loaded when it last looked, or `None` if files may have changed.
    loaded: Option<usize>,
}

/// The project's files that hold this type of resource.
pub fn files_of(data: Uuid, resources: &ResourceManager) -> Vec<PathBuf> {
    let state = resources.state();
    let loaders = state.loaders.lock();
    let holds_it =
        |path: &&PathBuf| loaders.loader_for(path).is_some_and(|loader| loader.data_type_uuid() == data);
    let mut files: Vec<_> =
        state.resource_registry.lock().inner().values().filter(holds_it).cloned().collect();
    files.sort();
    files
}

fn has_our_scripts(file: &[u8]) -> bool {
    let ids = [SuperItem::type_uuid(), SuperItemManager::type_uuid(), Damageable::type_uuid()];
    match std::str::from_utf8(file) {
        Ok(text) => ids.iter().any(|id| text.contains(&id.to_string())),
        Err(_) => file.windows(16).any(|bytes| ids.iter().any(|id| id.as_bytes() == bytes)),
    }
}

impl Project {
    pub fn look_again(&mut self) {
        self.loaded = None;
    }

    /// Returns whether there is something new to know.
    pub fn update(&mut self, resources: &ResourceManager) -> bool {
        if !resources.registry_is_loaded() {
            return false;
        }
        if self.loaded.is_none() {
            self.scan(resources);
        }
        let loaded = Some(self.prefabs.values().filter(|prefab| prefab.is_ok()).count());
        std::mem::replace(&mut self.loaded, loaded) != loaded
    }

    pub fn scan(&mut self, resources: &ResourceManager) {
        let files = files_of(<Model as TypeUuidProvider>::type_uuid(), resources);
        self.prefabs.retain(|path, _| files.contains(path));
        for path in files.into_iter().filter(|path| path.extension().is_some_and(|it| it == "rgs")) {
            let changed = path
                .metadata()
                .ok()
                .filter(|file| file.len() <= LARGEST_FILE)
                .and_then(|it| it.modified().ok());
            if let Some(changed) = changed
                && self.seen.insert(path.clone(), changed) != Some(changed)
                && std::fs::read(&path).is_ok_and(|file| has_our_scripts(&file))
            {
                self.prefabs.insert(path.clone(), resources.request(path));
            }
        }
    }

    /// Visits each loaded file but the open scene's, which may be out of date.
    pub fn each(&self, editor: &Editor, mut visit: impl FnMut(&Path, &Graph)) {
        let open = editor.scenes.current_scene_entry_ref().path.as_deref();
        for (path, prefab) in
            self.prefabs.iter().filter(|(path, _)| open.is_none_or(|open| !open.ends_with(path)))
        {
            if let Some(model) = prefab.state().data_ref() {
                visit(path, &model.get_scene().graph);
            }
        }
    }

    /// The characters that the open scene's items are checked against.
    pub fn cast(&self, editor: &Editor) -> Cast {
        let mut cast = open_scene(editor).map(|(_, graph)| Cast::of(graph)).unwrap_or_default();
        self.each(editor, |_, graph| cast.add_absent_cast(&Cast::of(graph)));
        cast.with_files(&editor.engine.resource_manager)
    }
}
