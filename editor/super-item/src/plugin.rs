//! Where the editor calls in.

use crate::{
    create::CreateMenus,
    desk::{Desk, Memory},
    gizmos,
    main_menu::MainMenu,
    panels::{self, problems::ProblemsWindow},
    pose, prefab,
    scrub::Scrubber,
    stage::Stage,
    target::Target,
    ui::{Cell, Event, Picker, Row, Sheet, Tone},
};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyrox_super_item::FieldTypes;
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};
use std::path::PathBuf;

pub struct SuperItemPlugin {
    memory: Memory,
    inspector: Sheet,
    notice: Sheet,
    problems: ProblemsWindow,
    main_menu: MainMenu,
    create_menus: CreateMenus,
    picker: Option<Picker>,
    stage: Stage,
    scrubber: Scrubber,
    shown: Option<Target>,
    /// The row to scroll to, and whether to focus it, once it has been laid out.
    revealed: Option<(String, bool)>,
    /// The file that the editor is saving the selection to.
    new_prefab: Option<PathBuf>,
}

impl SuperItemPlugin {
    pub fn new(editor: &mut Editor) -> Self {
        let (main_menu, create_menus) = (MainMenu::new(editor), CreateMenus::new(editor));
        let (stock, ui) =
            (editor.plugins.get::<InspectorPlugin>(), editor.engine.user_interfaces.first_mut());
        let (inspector, notice) =
            (Sheet::new("Super Item Inspector", ui), Sheet::new("Super Item Notice", ui));
        ui.send(inspector.root, WidgetMessage::LinkWith(stock.head.to_base()));
        ui.send(notice.root, WidgetMessage::LinkWith(stock.footer));
        let problems = ProblemsWindow::new(ui);
        Self {
            memory: Memory::default(),
            inspector,
            notice,
            problems,
            main_menu,
            create_menus,
            picker: None,
            stage: Stage::default(),
            scrubber: Scrubber::default(),
            shown: None,
            revealed: None,
            new_prefab: None,
        }
    }

    fn refresh(&mut self, editor: &mut Editor) {
        pose::stop_if_left(editor);
        let (rows, revealed) = panels::inspector(editor, &mut self.memory);
        self.problems.refresh(editor, &self.memory);
        let ui = editor.engine.user_interfaces.first_mut();
        let (target, top) = rows.first().map(|row| (row.target.clone(), (row.key.clone(), false))).unzip();
        let target = target.flatten();
        self.inspector.show(rows, ui);
        // Another node's panel starts at its top.
        let is_new = std::mem::replace(&mut self.shown, target) != self.shown;
        self.revealed = revealed.or(self.revealed.take()).or(top.filter(|_| is_new));
        let notice = self.memory.notice.iter().map(|(severity, text)| Row {
            cells: vec![Cell::new(Tone::Note(*severity), text).tip("Click to dismiss").on_click(|_| {})],
            ..Row::default()
        });
        self.notice.show(notice.collect(), ui);
    }

    fn close_picker(&mut self, editor: &Editor) {
        if let Some(picker) = self.picker.take() {
            picker.close(editor.engine.user_interfaces.first());
        }
    }

    fn handle(&mut self, event: Event, editor: &mut Editor) {
        self.close_picker(editor);
        self.memory.notice = None;
        let mut desk =
            Desk { editor, memory: &mut self.memory, target: event.target, commands: Vec::new(), menu: None };
        (event.handler)(&mut desk, event.input);
        let Desk { target, commands, menu, .. } = desk;
        if commands.is_empty() {
            self.refresh(editor);
        } else {
            // The editor syncs after a command, and that refreshes the panels.
            editor.message_sender.do_command_group(commands);
        }
        self.picker = menu
            .map(|menu| Picker::open(menu, target, event.cell, editor.engine.user_interfaces.first_mut()));
    }
}

impl EditorPlugin for SuperItemPlugin {
    /// By now the game has registered its own types, whichever plugin was added first.
    fn on_start(&mut self, _: &mut Editor) {
        self.memory.types = FieldTypes::all();
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.stage.forget(&mut editor.engine.scenes);
        self.scrubber.stop(editor);
        self.refresh(editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.close_picker(editor);
        self.memory.types = FieldTypes::all();
        self.memory.project.look_again();
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::SaveScene { .. } => self.memory.project.look_again(),
            Message::SaveSelectionAsPrefab(file) => self.new_prefab = Some(file.clone()),
            // An open menu's choices name entries by their place, which these may change.
            Message::SelectionChanged { .. }
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand => {
                self.close_picker(editor);
                self.memory.notice = None;
                self.notice.show(Vec::new(), editor.engine.user_interfaces.first_mut());
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if self.picker.as_ref().is_some_and(|picker| picker.was_dismissed(message)) {
            return self.close_picker(editor);
        }
        if self.problems.was_closed(message) {
            self.memory.problems_open = false;
            return self.problems.refresh(editor, &self.memory);
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let picked = self.picker.as_mut().and_then(|picker| picker.event(message, ui));
        let sheets = [&mut self.inspector, &mut self.notice, &mut self.problems.sheet];
        let event = picked.or_else(|| sheets.into_iter().find_map(|sheet| sheet.event(message, ui)));
        let event = event.or_else(|| self.main_menu.event(message));
        if let Some(event) = event.or_else(|| self.create_menus.event(message)) {
            self.handle(event, editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.stage.rest(&mut editor.engine.scenes);
        if self.memory.project.update(&editor.engine.resource_manager) | pose::stop_if_left(editor) {
            self.refresh(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(file) = self.new_prefab.take() {
            prefab::free_from_character(editor, &file);
            self.memory.project.look_again();
        }
        if let Some((key, focus)) = self.revealed.take() {
            let ui = editor.engine.user_interfaces.first();
            self.inspector.scroll_to(&key, ui);
            if focus {
                self.inspector.focus(&key, ui);
            }
        }
        pose::show(editor, &mut self.stage);
        let held = self.scrubber.show(editor, &self.memory, &mut self.stage);
        gizmos::draw(editor, &self.memory, held);
    }
}
