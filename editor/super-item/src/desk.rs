//! What a cell's handler works with.

use crate::{
    command::Edit, labels::capitalised, project::Project, selection::open_scene, target::Target, ui::Menu,
    view::View,
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    fxhash::FxHashMap,
    scene::{graph::Graph, node::Node},
};
use fyrox_super_item::{FieldTypes, Severity, internal::tree};
use fyroxed_base::{Editor, command::Command};

/// What the plugin remembers between one input and the next.
#[derive(Default)]
pub struct Memory {
    pub views: FxHashMap<Target, View>,
    pub types: FieldTypes,
    pub project: Project,
    /// What was copied last, for where there is no system clipboard.
    pub clipboard: String,
    /// The line at the foot of the Inspector.
    pub notice: Option<(Option<Severity>, String)>,
    pub problems_open: bool,
}

pub struct Desk<'a> {
    pub editor: &'a mut Editor,
    pub memory: &'a mut Memory,
    pub target: Option<Target>,
    /// They become one undo step when the handler returns.
    pub commands: Vec<Command>,
    /// It opens below the cell when the handler returns.
    pub menu: Option<Menu>,
}

impl Desk<'_> {
    pub fn graph(&self) -> Option<&Graph> {
        open_scene(self.editor).map(|(_, graph)| graph)
    }

    pub fn node(&self) -> Handle<Node> {
        self.target.as_ref().map_or(Handle::NONE, Target::node)
    }

    pub fn read<R>(&self, path: &str, work: impl FnOnce(&dyn Reflect) -> Option<R>) -> Option<R> {
        self.target.as_ref()?.read(self.graph(), |root| tree::read(root, path, work))??
    }

    pub fn get<T: Reflect + Clone>(&self, path: &str) -> Option<T> {
        self.read(path, |value| tree::cast(value).cloned())
    }

    pub fn view(&mut self, change: impl FnOnce(&mut View)) {
        if let Some(target) = self.target.clone() {
            change(self.memory.views.entry(target).or_default());
        }
    }

    /// Brings a path into sight, and perhaps gives it the keyboard.
    pub fn reveal(&mut self, path: impl Into<String>, focus: bool) {
        self.view(|view| (view.reveal, view.focus) = (Some(path.into()), focus));
    }

    pub fn tell(&mut self, severity: impl Into<Option<Severity>>, text: impl Into<String>) {
        self.memory.notice = Some((severity.into(), text.into()));
    }

    pub fn edit(&mut self, verb: &str, path: &str, change: impl FnOnce(&mut dyn Reflect) + 'static) {
        if let Some(target) = self.target.clone() {
            let resources = &self.editor.engine.resource_manager;
            self.commands.push(Command::new(Edit::new(
                format!("{verb} {}", field_name(path)),
                target,
                path,
                resources,
                change,
            )));
        }
    }

    /// Sets a value. Setting what is already there is no edit, and so no override.
    pub fn set_boxed(&mut self, path: &str, value: Box<dyn Reflect>) {
        if self.read(path, |old| Some(format!("{old:?}") != format!("{value:?}"))) == Some(true) {
            self.edit("Set", path, |field| _ = field.set(value));
        }
    }

    pub fn set(&mut self, path: &str, value: impl Reflect) {
        self.set_boxed(path, Box::new(value));
    }

    pub fn len(&self, list: &str) -> usize {
        self.read(list, length).unwrap_or(0)
    }

    /// Inserts an entry, and opens it.
    pub fn insert(&mut self, list: &str, index: usize, entry: Box<dyn Reflect>) {
        let mut entry = Some(entry);
        self.edit("Add to", list, move |value| {
            value.as_list_mut(&mut |list| {
                if let Some((list, entry)) = list.zip(entry.take()) {
                    _ = list.reflect_insert(index.min(list.reflect_len()), entry);
                }
            });
        });
        self.view(|view| view.renumber(list, |old| Some(old + usize::from(old >= index))));
        self.reveal(format!("{list}[{index}]"), false);
    }

    pub fn push(&mut self, list: &str, entry: Box<dyn Reflect>) {
        self.insert(list, self.len(list), entry);
    }

    pub fn remove(&mut self, list: &str, index: usize) {
        self.edit("Remove from", list, move |value| {
            value.as_list_mut(&mut |list| {
                _ = list.filter(|list| index < list.reflect_len()).map(|list| list.reflect_remove(index))
            });
        });
        self.view(|view| view.renumber(list, |old| (old != index).then(|| old - usize::from(old > index))));
    }

    pub fn reorder(&mut self, list: &str, from: usize, to: usize) {
        if from == to || from.max(to) >= self.len(list) {
            return;
        }
        self.edit("Reorder", list, move |value| {
            value.as_list_mut(&mut |list| {
                if let Some(list) = list.filter(|list| from.max(to) < list.reflect_len())
                    && let Some(entry) = list.reflect_remove(from)
                {
                    _ = list.reflect_insert(to, entry);
                }
            });
        });
        let new_index = |old: usize| {
            let without = old - usize::from(old > from);
            Some(if old == from { to } else { without + usize::from(without >= to) })
        };
        self.view(|view| view.renumber(list, new_index));
    }
}

/// The last field in a path, as the command history shows it.
fn field_name(path: &str) -> String {
    let name = path.rsplit(['.', '[', '@']).find(|step| step.starts_with(char::is_lowercase)).unwrap_or(path);
    name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

/// How many entries the value has, if it is a list.
pub fn length(value: &dyn Reflect) -> Option<usize> {
    let mut length = None;
    value.as_array(&mut |list| length = list.map(|list| list.reflect_len()));
    length
}
