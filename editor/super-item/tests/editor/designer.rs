//! A designer at the real editor, which runs without a window.
//!
//! A row is named by its settings path, and a cell by its text or its icon.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        log::Log,
        math::Rect,
        pool::Handle,
        reflect::prelude::*,
        visitor::prelude::*,
    },
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        text::Text,
        text_box::TextBox,
        widget::WidgetMessage,
    },
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
    scene::{Scene, debug::Line, graph::Graph, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{
    Editor, Message, StartupData,
    plugin::EditorPlugin,
    scene::{
        GameScene, Selection,
        commands::{ChangeSelectionCommand, make_delete_selection_command},
    },
    settings::Settings,
    world::selection::GraphSelection,
};
use std::{
    path::PathBuf,
    process::Command,
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

const SCREEN: Vector2<f32> = Vector2::new(1280.0, 900.0);
const INSIDE: &str = "SUPER_ITEM_EDITOR_TEST";
pub const INSPECTOR: &str = "Super Item Inspector";
pub const PICKER: &str = "Super Item Picker";
pub const PROBLEMS: &str = "Super Item Problems";

type Job = Box<dyn FnOnce(&mut Editor) + Send>;

/// Does what a window would, and then one job, in each frame.
struct Driver(Receiver<Job>);

impl EditorPlugin for Driver {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first_mut();
        ui.update(SCREEN, 1.0 / 60.0, &Default::default());

        match self.0.recv() {
            Ok(job) => job(editor),
            Err(_) => controller.exit(),
        }
    }
}

/// Comes after the plugin, and keeps what it has drawn, and where each node then is.
#[derive(Default)]
struct LastFrame(Vec<Line>, Vec<(String, Vector3<f32>)>);

impl EditorPlugin for LastFrame {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().is_some() {
            self.0 = scene_of(editor).drawing_context.lines.clone();
            self.1 = scene_of(editor)
                .graph
                .linear_iter()
                .map(|it| (it.name_owned(), it.global_position()))
                .collect();
        }
    }
}

#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        fyrox_super_item::register(&context);
        Ok(())
    }
}

/// An editor owns its process's working directory, so the calling test runs again in a process
/// and a project of its own.
pub fn in_editor(test: impl FnOnce(&Designer) + Send + 'static) {
    if std::env::var_os(INSIDE).is_some() {
        return run_editor(fyrox_super_item_editor::add_to, test);
    }
    let project = tempfile::tempdir().unwrap();
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--nocapture"])
        .current_dir(project.path())
        .env(INSIDE, "1")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let ran = String::from_utf8_lossy(&output.stdout).contains("1 passed");
    assert!(output.status.success() && ran, "{}", String::from_utf8_lossy(&output.stderr));
}

/// Runs an editor in the working directory.
pub fn run_editor(add_plugin: fn(&mut Editor), script: impl FnOnce(&Designer) + Send + 'static) {
    Log::enable_writing_to_stdout(false);
    std::fs::create_dir("data").unwrap();
    let mut settings = Settings::default();
    settings.general.keep_editor_active = true;
    settings.general.generate_previews = false;
    let working_directory = std::env::current_dir().unwrap();
    let startup = StartupData { working_directory, scenes: Vec::new(), named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings);
    let (jobs, inbox) = channel();
    editor.add_game_plugin(Game);

    editor.add_editor_plugin(Driver(inbox));
    add_plugin(&mut editor);
    editor.add_editor_plugin(LastFrame::default());
    let script = std::thread::spawn(move || script(&Designer(jobs)));
    editor.run_headless();
    script.join().unwrap();
}

pub struct Designer(Sender<Job>);

pub fn scene_of(editor: &mut Editor) -> &mut Scene {
    let scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap().scene;
    &mut editor.engine.scenes[scene]
}

pub fn named(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("there is no node {name:?}")).0
}

fn text_of(widget: &UiNode) -> String {
    let (icon, text) = widget.name().split_once('|').unwrap_or_default();
    let shown = if text.is_empty() { icon } else { text };
    widget.cast::<TextBox>().map_or_else(|| shown.into(), TextBox::text)
}

/// The rows of a sheet from the top, each with its key and cells.
fn rows(ui: &UserInterface, sheet: &str) -> Vec<(String, Vec<Handle<UiNode>>)> {
    let mut lines =
        ui.find_by_name_from_root(sheet).map_or(Vec::new(), |(_, sheet)| sheet.children().to_vec());
    lines.sort_by_key(|line| ui[*line].screen_position().y as i32);
    let row = |line: Handle<UiNode>| {
        let mut cells = ui[line].children().to_vec();
        cells.sort_by_key(|cell| ui[*cell].screen_position().x as i32);
        (ui[line].name().split_once('/').map_or(ui[line].name(), |(_, path)| path).to_owned(), cells)
    };
    lines.into_iter().map(row).collect()
}

impl Designer {
    /// Runs something at the end of a frame.
    pub fn with<R: Send + 'static>(&self, job: impl FnOnce(&mut Editor) -> R + Send + 'static) -> R {
        let (sender, result) = channel();
        self.0.send(Box::new(move |editor| _ = sender.send(job(editor)))).unwrap();
        result.recv().expect("the editor panicked")
    }

    pub fn ui<R: Send + 'static>(&self, job: impl FnOnce(&mut UserInterface) -> R + Send + 'static) -> R {
        self.with(|editor| job(editor.engine.user_interfaces.first_mut()))
    }

    pub fn graph<R: Send + 'static>(&self, job: impl FnOnce(&mut Graph) -> R + Send + 'static) -> R {
        self.with(|editor| job(&mut scene_of(editor).graph))
    }

    pub fn settle(&self) {
        (0..3).for_each(|_| self.with(|_| ()));
    }

    /// Waits for something that the editor does on another thread.
    pub fn until(&self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        }
        self.settle();
    }

    pub fn send(&self, message: impl FnOnce(&Editor) -> Message + Send + 'static) {
        self.with(|editor| editor.message_sender.send(message(editor)));
        self.settle();
    }

    pub fn open(&self, file: &'static str) {
        self.send(move |_| Message::LoadScene(file.into()));
        let path = |editor: &mut Editor| editor.scenes.current_scene_entry_ref().path.clone();
        self.until(|me| me.with(path) == Some(PathBuf::from(file)));
    }

    pub fn close(&self) {
        self.send(|editor| Message::CloseScene(editor.scenes.current_scene_entry_ref().id));
    }

    /// Clicks in the Inspector, saves the scene with the keyboard, closes it, and loads it from its file.
    pub fn save_and_reload(&self, file: &'static str) {
        self.click("", "");
        self.ctrl(KeyCode::KeyS);
        self.close();
        self.open(file);
    }

    pub fn select(&self, name: &'static str) {
        let selection = GraphSelection::single_or_empty(self.graph(move |graph| named(graph, name)));
        self.with(|editor| {
            editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(selection)))
        });
        self.settle();
    }

    pub fn delete_selection(&self) {
        self.send(|editor| {
            let entry = editor.scenes.current_scene_entry_ref();
            let scene = entry.controller.downcast_ref().unwrap();
            Message::DoCommand(make_delete_selection_command(&entry.selection, scene, &editor.engine))
        });
    }

    pub fn script<S: ScriptTrait + Clone>(&self, name: &'static str) -> S {
        self.graph(move |graph| graph[named(graph, name)].try_get_script::<S>().cloned()).unwrap()
    }

    pub fn undo_steps(&self) -> usize {
        self.with(|editor| editor.scenes.current_scene_entry_ref().command_stack.top.map_or(0, |top| top + 1))
    }

    /// The text of each cell of each row.
    pub fn sheet(&self, sheet: &'static str) -> Vec<(String, Vec<String>)> {
        self.ui(move |ui| {
            let texts =
                |cells: Vec<Handle<UiNode>>| cells.into_iter().map(|cell| text_of(&ui[cell])).collect();
            rows(ui, sheet).into_iter().map(|(key, cells)| (key, texts(cells))).collect()
        })
    }

    /// The cells of an Inspector row, or none if it is not shown.
    pub fn row(&self, row: &str) -> Vec<String> {
        self.sheet(INSPECTOR).into_iter().find(|(key, _)| key == row).map_or(Vec::new(), |(_, cells)| cells)
    }

    /// The debug lines of a finished frame.
    pub fn lines(&self) -> Vec<Line> {
        self.with(|editor| editor.plugins.get::<LastFrame>().0.clone())
    }

    /// Where the nodes of this name are in a finished frame.
    pub fn drawn(&self, name: &str) -> Vec<Vector3<f32>> {
        let nodes = self.with(|editor| editor.plugins.get::<LastFrame>().1.clone());
        nodes.into_iter().filter(|(it, _)| it == name).map(|(_, place)| place).collect()
    }

    pub fn notice(&self) -> String {
        self.sheet("Super Item Notice").into_iter().flat_map(|(_, cells)| cells).collect()
    }

    /// The visible text of the engine's own widgets.
    pub fn stock_texts(&self) -> Vec<(String, Rect<f32>)> {
        self.ui(|ui| {
            // An entry that is added to a closed menu counts as globally visible until it is opened.
            let is_hidden = |node: &UiNode| ui.find_up(node.handle(), &mut |it| !it.visibility()).is_some();
            let visible = ui.nodes().iter().filter(|node| !is_hidden(node));
            visible.filter_map(|node| Some((node.cast::<Text>()?.text(), node.screen_bounds()))).collect()
        })
    }

    /// Scrolls to the first cell whose text starts so, in a row or with "*" in any.
    fn find(&self, sheet: &'static str, row: &str, text: &str) -> Handle<UiNode> {
        let (wanted_row, wanted) = (row.to_owned(), text.to_owned());
        let cell = self.ui(move |ui| {
            let in_row =
                rows(ui, sheet).into_iter().filter(|(key, _)| wanted_row == "*" || *key == wanted_row);
            let cell = in_row.flat_map(|(_, cells)| cells).find(|cell| match wanted.as_str() {
                "box" => ui[*cell].cast::<TextBox>().is_some(),
                text => text_of(&ui[*cell]).starts_with(text),
            })?;
            let (handle, viewer) = ui.find_component_up::<ScrollViewer>(cell)?;
            if !viewer.screen_bounds().deflate(0.0, 4.0).contains(ui[cell].screen_bounds().center()) {
                let shift = ui[cell].screen_bounds().center().y - viewer.screen_bounds().center().y;
                ui.send(handle, ScrollViewerMessage::VerticalScroll(*ui[viewer.v_scroll_bar].value + shift));
            }
            Some(cell)
        });
        self.settle();
        cell.unwrap_or_else(|| panic!("no {text:?} in {row:?} among {:#?}", self.sheet(sheet)))
    }

    pub fn place_of(&self, row: &str, text: &str) -> Vector2<f32> {
        self.centre(self.find(INSPECTOR, row, text))
    }

    /// The place at this share of the length of a row's track.
    pub fn on_track(&self, row: &str, share: f32) -> Vector2<f32> {
        let track = self.find(INSPECTOR, row, "Track");
        let area = self.ui(move |ui| ui[track].screen_bounds().deflate(5.0, 0.0));
        Vector2::new(area.x() + share * area.w(), area.center().y)
    }

    fn centre(&self, widget: Handle<UiNode>) -> Vector2<f32> {
        self.ui(move |ui| ui[widget].screen_bounds().center())
    }

    fn event(&self, event: OsEvent) {
        self.ui(move |ui| ui.process_os_event(&event));
    }

    pub fn point_at(&self, position: Vector2<f32>) {
        self.event(OsEvent::CursorMoved { position });
    }

    /// Presses at the first place, moves through the rest, and lets go.
    pub fn drag(&self, places: &[Vector2<f32>]) {
        self.point_at(places[0]);
        self.event(OsEvent::MouseInput { button: MouseButton::Left, state: ButtonState::Pressed });
        places[1..].iter().for_each(|place| self.point_at(*place));
        self.event(OsEvent::MouseInput { button: MouseButton::Left, state: ButtonState::Released });
        self.settle();
    }

    pub fn click_in(&self, sheet: &'static str, row: &str, text: &str) {
        let cell = self.find(sheet, row, text);
        let place = self.centre(cell);
        let hit = self.ui(move |ui| ui.hit_test(place));
        assert!(hit == cell, "{text:?} in {row:?} is out of reach at {place:?}");
        self.drag(&[place]);
    }

    pub fn click(&self, row: &str, text: &str) {
        self.click_in(INSPECTOR, row, text);
    }

    fn place_of_stock(&self, text: &str) -> Vector2<f32> {
        let found = self.stock_texts().into_iter().rfind(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("nothing shows {text:?}")).1.center()
    }

    pub fn click_stock(&self, text: &str) {
        self.drag(&[self.place_of_stock(text)]);
    }

    /// A submenu opens as the cursor comes to it, and a click would close it.
    pub fn open_submenu(&self, text: &str) {
        self.point_at(self.place_of_stock(text));
        self.settle();
    }

    pub fn right_click_stock(&self, start: &str) {
        let found = self.stock_texts().into_iter().find(|(shown, _)| shown.starts_with(start));
        self.point_at(found.unwrap_or_else(|| panic!("nothing shows {start:?}")).1.center());
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.event(OsEvent::MouseInput { button: MouseButton::Right, state });
        }
        self.settle();
    }

    pub fn open_all_folds(&self) {
        let press_closed = |ui: &mut UserInterface| {
            let cells = rows(ui, INSPECTOR).into_iter().flat_map(|(_, cells)| cells);
            let closed: Vec<_> = cells.filter(|cell| ui[*cell].name().starts_with("Closed|")).collect();
            closed.iter().for_each(|cell| ui.post(*cell, WidgetMessage::KeyDown(KeyCode::Space)));
            !closed.is_empty()
        };
        while self.ui(press_closed) {
            self.settle();
        }
    }

    /// Opens a drop-down or menu, and clicks a choice.
    pub fn choose(&self, row: &str, text: &str, choice: &str) {
        self.click(row, text);
        self.click_in(PICKER, "*", choice);
    }

    /// Opens a drop-down, types, and takes the highlighted choice.
    pub fn search(&self, row: &str, text: &str, typed: &str) {
        self.click(row, text);
        self.enter(typed);
    }

    /// What a drop-down offers.
    pub fn choices(&self, row: &str, text: &str) -> Vec<String> {
        self.click(row, text);
        let choices = self.sheet(PICKER).into_iter().flat_map(|(_, cells)| cells).collect();
        self.key(KeyCode::Escape);
        choices
    }

    /// Replaces the text of a row's first box.
    pub fn fill(&self, row: &str, text: &str) {
        self.search(row, "box", text);
    }

    pub fn enter(&self, text: &str) {
        self.event(OsEvent::KeyboardInput {
            button: KeyCode::Unknown,
            state: ButtonState::Pressed,
            text: text.into(),
        });
        self.key(KeyCode::Enter);
    }

    pub fn key(&self, button: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.event(OsEvent::KeyboardInput { button, state, text: String::new() });
        }
        self.settle();
    }

    pub fn ctrl(&self, key: KeyCode) {
        self.event(OsEvent::KeyboardModifiers(KeyboardModifiers { control: true, ..Default::default() }));
        self.key(key);
        self.event(OsEvent::KeyboardModifiers(KeyboardModifiers::default()));
    }

    /// The tooltip of the cell that the cursor is moved to.
    pub fn tooltip(&self, row: &str, text: &str) -> String {
        let cell = self.find(INSPECTOR, row, text);
        self.point_at(self.centre(cell));
        self.ui(move |ui| {
            let parts = ui[cell].tooltip().into_iter().flat_map(|tip| ui.traverse_iter(tip.handle()));
            parts.filter_map(|(_, node)| Some(node.cast::<Text>()?.text())).collect()
        })
    }
}
