//! The timeline: what each Action of the running game does, read from its trace file.

mod history;
mod strip;
mod window;

use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyrox_super_item::{TraceTail, internal::TRACE_FILE_VARIABLE};
use fyroxed_base::{Editor, Mode, plugin::EditorPlugin};
use history::History;
use std::path::PathBuf;
use window::TimelineWindow;

pub struct Timeline {
    path: PathBuf,
    tail: TraceTail,
    history: History,
    window: TimelineWindow,
    /// The editor's own Keep Editor Active setting, while the timeline overrides it.
    kept_active: Option<bool>,
}

impl Timeline {
    pub fn new(editor: &mut Editor) -> Self {
        let path = std::env::temp_dir().join(format!("super-item-{}.trace", std::process::id()));
        let window = TimelineWindow::new(editor.engine.user_interfaces.first_mut());
        Self { tail: TraceTail::new(&path), path, history: History::default(), window, kept_active: None }
    }

    pub fn open(editor: &mut Editor) {
        editor.plugins.get_mut::<Self>().window.open(editor.engine.user_interfaces.first());
    }

    /// Play starts the game with the build profile's variables. Ours is there only until it has.
    fn offer_trace_file(&self, editor: &mut Editor, offered: bool) {
        let path = self.path.to_string_lossy();
        for profile in &mut editor.settings.data_mut().build.profiles {
            let variables = &mut profile.run_command.environment_variables;
            variables.retain(|variable| variable.name != TRACE_FILE_VARIABLE);
            if offered {
                variables.insert(0, Default::default());
                (variables[0].name, variables[0].value) = (TRACE_FILE_VARIABLE.into(), path.to_string());
            }
        }
    }

    /// The editor sleeps while the game has the focus.
    fn keep_awake(&mut self, editor: &mut Editor, awake: bool) {
        if awake {
            let setting = &mut editor.settings.data_mut().general.keep_editor_active;
            self.kept_active.get_or_insert(std::mem::replace(setting, true));
        } else if let Some(setting) = self.kept_active.take() {
            editor.settings.general.keep_editor_active = setting;
        }
    }

    fn remove_trace_file(&self) {
        // There is none before the first Play.
        _ = std::fs::remove_file(&self.path);
    }
}

impl EditorPlugin for Timeline {
    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.offer_trace_file(editor, matches!(editor.mode, Mode::Build { .. }));
        if let Mode::Build { play_after_build: true, .. } = editor.mode {
            self.remove_trace_file();
            (self.tail, self.history) = (TraceTail::new(&self.path), History::default());
            self.window.restart(editor.engine.user_interfaces.first());
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        self.window.handle(message);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.keep_awake(editor, self.window.is_open && !editor.mode.is_edit());
        if !self.window.is_open {
            return;
        }
        // The file does not exist until the game has something to tell.
        let entries =
            if self.window.is_paused { Vec::new() } else { self.tail.read_new().unwrap_or_default() };
        self.window.is_stale |= !entries.is_empty();
        self.history.extend(entries);
        self.window.refresh(&self.history, editor.engine.user_interfaces.first_mut());
    }

    fn on_exit(&mut self, editor: &mut Editor) {
        self.keep_awake(editor, false);
        self.remove_trace_file();
    }
}
