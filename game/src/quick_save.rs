//! Saved games, which are ordinary Fyrox scenes.

use fyrox::{core::visitor::Visitor, scene::Scene};
use std::{
    error::Error,
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Where F5 saves. With the extension of a scene, the engine would take it for an asset.
pub const QUICK_SAVE: &str = "saves/quick.save";

/// Writes the scene to this file. If that fails at any point, the file is as it was.
pub fn save(scene: &mut Scene, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(write_atomically(path, &visitor.save_binary_to_vec()?)?)
}

/// Writes beside the file and then renames, so that a crash leaves the old file or the new one.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_extension("partial");
    let mut file = File::create(&partial)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(partial, path)
}
