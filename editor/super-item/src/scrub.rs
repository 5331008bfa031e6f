//! Scrubbing an Action's clip, with a copy of its item in a character's hand.

use crate::{
    desk::Memory,
    preview::{Preview, Source},
    selection::targets,
    stage::Stage,
    target::Target,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use fyroxed_base::Editor;

/// Keeps the copy that the character holds.
#[derive(Default)]
pub struct Scrubber(Option<(Handle<Scene>, Preview)>);

impl Scrubber {
    /// Removes the copy. If it is still wanted, a fresh one is made.
    pub fn stop(&mut self, editor: &mut Editor) {
        if let Some((scene, preview)) = self.0.take()
            && let Ok(scene) = editor.engine.scenes.try_get_mut(scene)
        {
            scene.graph.remove_node(preview.node);
        }
    }

    /// Poses the character as the Inspector asks, and returns the copy.
    pub fn show(&mut self, editor: &mut Editor, memory: &Memory, stage: &mut Stage) -> Option<Handle<Node>> {
        let wanted = targets(editor).into_iter().find_map(|target| {
            let (character, cue) = memory.views.get(&target)?.scrub.showing.as_ref()?;
            let Target::Script { scene, node, .. } = target else { return None };
            Some((scene, node, *character, cue))
        });
        let held_by = self.0.as_ref().map(|(scene, preview)| (*scene, preview.character));
        if held_by != wanted.map(|(scene, _, character, _)| (scene, character)) {
            self.stop(editor);
        }
        let (scene, item, character, cue) = wanted?;
        if self.0.is_none() {
            self.0 = Some((scene, Preview::new(&Source::Node(item), character, editor).ok()?));
        }
        let (_, preview) = self.0.as_ref()?;
        stage.show(&mut editor.engine.scenes, scene, preview, None, cue);
        Some(preview.node)
    }
}
