//! Lists, and what can be done to each of their entries.

use super::{
    Form,
    fields::{About, each_field, is_struct},
    parts,
    values::{as_number, switch},
};
use crate::{
    clipboard::noun,
    desk::{Desk, length},
    ui::{Backdrop, Cell, Choice, Icon, Input, Menu, Shortcut, Tone, Width},
    view::index_in,
};
use fyrox::core::{algebra::Vector3, reflect::prelude::*};
use fyrox_super_item::{
    internal::{FieldType, tree},
    prelude::*,
};

/// An entry with more fields than this is a fold, not a line of a table.
const MOST_COLUMNS: usize = 3;

fn apply(desk: &mut Desk, list: &str, index: usize, shortcut: Shortcut) {
    let mut move_to = |to: usize| {
        desk.reorder(list, index, to);
        let entry = format!("{list}[{}]", to.min(desk.len(list).saturating_sub(1)));
        desk.view(|view| (view.follow, view.focus) = (Some(entry), true));
    };
    match shortcut {
        Shortcut::MoveUp => move_to(index.saturating_sub(1)),
        Shortcut::MoveDown => move_to(index + 1),
        Shortcut::Rename => desk.reveal(format!("{list}[{index}].name"), true),
        Shortcut::Duplicate => desk.duplicate(list, index),
        Shortcut::Copy => desk.copy(list, index),
        Shortcut::Paste => desk.paste(list, index + 1),
        Shortcut::Remove => desk.remove(list, index),
    }
}

fn open_menu(desk: &mut Desk, list: &str, index: usize) {
    let (noun, length) = (desk.read(list, noun), desk.len(list));
    let has_name = desk.get::<Name>(&format!("{list}[{index}].name")).is_some();
    let copy = format!("Copy {}", noun.unwrap_or_default());
    let entries = [
        (has_name, Shortcut::Rename, "Rename", "F2"),
        (true, Shortcut::Duplicate, "Duplicate", "Ctrl+D"),
        (index > 0, Shortcut::MoveUp, "Move Up", "Ctrl+Up"),
        (index + 1 < length, Shortcut::MoveDown, "Move Down", "Ctrl+Down"),
        (noun.is_some(), Shortcut::Copy, &copy, "Ctrl+C"),
        (noun.is_some(), Shortcut::Paste, "Paste Below", "Ctrl+V"),
        (true, Shortcut::Remove, "Remove", "Delete"),
    ];
    let choices = entries.into_iter().filter(|(offered, ..)| *offered).map(|(_, shortcut, label, keys)| {
        let list = list.to_owned();
        Choice::new(label, move |desk| apply(desk, &list, index, shortcut)).detail(keys)
    });
    desk.menu = Some(Menu { choices: choices.collect(), commands: true, ..Menu::default() });
}

/// Makes a cell stand for an entry: it can be dragged, and takes the entry's keys and menu.
fn entry_handler(cell: Cell, list: &str, index: usize) -> Cell {
    let (dragged_as, list, on_click) =
        (Some(format!("{list}[{index}]")), list.to_owned(), cell.handler.clone());
    Cell { dragged_as, ..cell }.on(move |desk, input| match (input, &on_click) {
        (Input::Click, Some(on_click)) => on_click(desk, Input::Click),
        (Input::Click | Input::RightClick, _) => open_menu(desk, &list, index),
        (Input::Shortcut(shortcut), _) => apply(desk, &list, index, shortcut),
        (Input::DroppedEntry(path), _) => {
            if let Some((from, "")) = index_in(&path, &list) {
                desk.reorder(&list, from, index);
            }
        }
        _ => {}
    })
}

fn menu_button(list: &str, index: usize) -> Cell {
    entry_handler(Cell::tool(Icon::Menu, "Duplicate, move or remove it. Drag to reorder."), list, index)
}

impl Form<'_> {
    /// The line above a list, with its buttons.
    pub fn list_heading(&mut self, path: &str, backdrop: Backdrop, heading: Cell, add: Option<Cell>) {
        let paste = tree::read(self.root, path, noun).flatten().map(|noun| {
            let path = path.to_owned();
            Cell::tool(Icon::Paste, format!("Paste the copied {noun}"))
                .on_click(move |desk| desk.paste(&path, desk.len(&path)))
        });
        let cells = [heading].into_iter().chain(self.override_mark(path)).chain(paste).chain(add);
        self.row(path, backdrop, cells.collect());
    }

    /// The line of one entry, with the switch of its `flag` field if it has one.
    pub fn entry_row(
        &mut self,
        list: &str,
        index: usize,
        flag: Option<(&str, bool)>,
        backdrop: Backdrop,
        title: Cell,
    ) {
        let path = format!("{list}[{index}]");
        let switch =
            flag.map(|(field, on)| switch(&tree::join(&path, field), on).tip("Untick to switch it off."));
        let title = entry_handler(title.faded(flag.is_some_and(|(_, on)| !on)), list, index);
        self.row(&path, backdrop, switch.into_iter().chain([title, menu_button(list, index)]).collect());
    }

    pub(super) fn list(&mut self, path: &str, value: &dyn Reflect, about: &About) {
        let count = length(value).unwrap_or(0);
        let add = parts::add_button(path, value).or_else(|| match self.types.of(value)? {
            FieldType::List { make } => {
                let path = path.to_owned();
                Some(Cell::tool(Icon::Add, "Add an entry").on_click(move |desk| desk.push(&path, make())))
            }
            _ => None,
        });
        let (is_top, can_add) = (!path.contains(['.', '[']), add.is_some());
        let tone = if is_top || count > 0 { Tone::Heading } else { Tone::Plain };
        let heading = Cell::new(tone, &about.label).beside(count.to_string()).tip(&about.tip);
        let (open, heading) = if is_top { self.fold(path, &[path], true, heading) } else { (true, heading) };
        self.list_heading(path, if is_top { Backdrop::Section } else { Backdrop::None }, heading, add);
        if !open {
            return;
        }
        self.problems_at(path);
        if !can_add {
            self.cannot_edit(path, value);
        }
        value.as_array(&mut |list| {
            for (index, entry) in (0..count).filter_map(|index| list?.reflect_index(index)).enumerate() {
                if !self.part_entry(path, index, entry) {
                    self.indented(|form| form.plain_entry(path, index, entry, about));
                }
            }
        });
    }

    fn plain_entry(&mut self, list: &str, index: usize, entry: &dyn Reflect, about: &About) {
        let path = &format!("{list}[{index}]");
        if let Some(cells) = self.cells(path, entry, about) {
            self.row(path, Backdrop::None, [cells, vec![menu_button(list, index)]].concat());
            return self.problems_in(path);
        }
        if self.table_line(list, index, entry).is_some() {
            return;
        }
        let gist = self.gist(entry);
        let (name, rest) = gist.split_once(", ").unwrap_or((&gist, ""));
        let title = if name.is_empty() { format!("Entry {}", index + 1) } else { name.into() };
        let (open, title) = self.fold(path, &[path], false, Cell::new(Tone::Heading, title).beside(rest));
        self.entry_row(list, index, None, Backdrop::Entry, title);
        if open && is_struct(entry) {
            self.indented(|form| form.fields(path, |_| true));
        } else if open {
            self.indented(|form| form.field(path, entry, about));
        }
    }

    /// A small struct's cells side by side, with a fold for any further fields. The first entry
    /// also brings the column headings.
    fn table_line(&mut self, list: &str, index: usize, entry: &dyn Reflect) -> Option<()> {
        let path = &format!("{list}[{index}]");
        let (mut columns, mut headings, mut further) = (Vec::new(), Vec::new(), Vec::new());
        each_field(entry, |field, value| {
            let (path, about) = (tree::join(path, field.name), About::of(field));
            if Some(columns.len()) == leading_columns(entry) {
                return further.push(path);
            }
            let is_plain = tree::cast::<bool>(value).is_none() && tree::cast::<Vector3<f32>>(value).is_none();
            // A number needs less room than a name.
            let sized =
                |cell: Cell| if as_number(value).is_some() { cell.width(Width::Split(2)) } else { cell };
            let cells = self.cells(&path, value, &about).filter(|_| is_plain);
            columns.push(cells.map(|cells| (path, cells.into_iter().map(sized).collect::<Vec<_>>())));
            headings.push(sized(Cell::new(Tone::Dim, about.label).tip(about.tip)));
        });
        let fits = is_struct(entry) && columns.len() <= MOST_COLUMNS;
        let (paths, columns): (Vec<_>, Vec<_>) =
            columns.into_iter().collect::<Option<Vec<_>>>().filter(|_| fits)?.into_iter().unzip();
        let (open, arrow) = self.fold(path, &further, false, Cell::tool(Icon::Closed, "More settings"));
        let arrow = Some(arrow).filter(|_| !further.is_empty());
        if index == 0 {
            let blank = || Cell::new(Tone::Dim, "").width(menu_button(list, 0).width);
            let headings = arrow.iter().map(|_| blank()).chain(headings).chain([blank()]);
            self.row(&format!("{list}#"), Backdrop::None, headings.collect());
        }
        let cells = arrow.into_iter().chain(columns.into_iter().flat_map(as_one_column));
        self.row(path, Backdrop::None, cells.chain([menu_button(list, index)]).collect());
        paths.iter().for_each(|path| self.problems_in(path));
        self.indented(|form| further.iter().filter(|_| open).for_each(|path| form.field_at(path, None)));
        Some(())
    }
}

/// For a type whose first fields are all that most entries need: how many those are.
fn leading_columns(entry: &dyn Reflect) -> Option<usize> {
    tree::cast::<Stat>(entry).map(|_| 3).or(tree::cast::<Binding>(entry).map(|_| 2))
}

fn as_one_column(cells: Vec<Cell>) -> impl Iterator<Item = Cell> {
    let split = Width::Split(cells.iter().filter(|cell| cell.width == Width::Fill).count());
    cells.into_iter().map(move |cell| if cell.width == Width::Fill { cell.width(split) } else { cell })
}
