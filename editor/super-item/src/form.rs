//! Describes a target's settings as rows. Nothing here knows any one Processor: rows come from
//! reflection, so a game's own types look like the built-in ones.

mod choices;
mod fields;
mod ids;
mod lists;
mod parts;
mod values;

pub use choices::offsets_cell;
pub use ids::known_names;

pub use values::{number_box, trimmed};

use crate::{
    command::Edit,
    labels::capitalised,
    target::Target,
    ui::{Backdrop, Cell, Icon, Row, Tone, Width},
    view::{View, index_in},
};
use fyrox::core::reflect::prelude::*;
use fyrox_super_item::{FieldTypes, Problem, Severity, internal::tree};
use fyroxed_base::{Editor, command::Command};

pub struct Form<'a> {
    pub editor: &'a Editor,
    pub types: &'a FieldTypes,
    pub target: &'a Target,
    pub root: &'a dyn Reflect,
    pub view: &'a mut View,
    pub problems: Vec<&'a Problem>,
    /// Whether the script comes from a prefab.
    pub inherits: bool,
    /// What the keys of its rows start with.
    pub name: &'a str,
    pub rows: &'a mut Vec<Row>,
    /// The key of the row nearest to the path that the view asked to reveal.
    pub revealed: Option<String>,
    pub depth: u8,
}

/// One tab of a bar.
pub struct Tab {
    pub name: &'static str,
    pub tip: &'static str,
    pub count: Option<usize>,
    /// The settings that it shows.
    pub paths: Vec<String>,
}

impl Form<'_> {
    pub fn row(&mut self, path: &str, backdrop: Backdrop, cells: Vec<Cell>) {
        let key = format!("{}/{path}", self.name);
        if (!path.is_empty() && self.view.reveals(path)) || self.view.follow.as_deref() == Some(path) {
            self.revealed = Some(key.clone());
        }
        self.rows.push(Row { key, target: Some(self.target.clone()), depth: self.depth, backdrop, cells });
    }

    pub fn indented(&mut self, rows: impl FnOnce(&mut Self)) {
        self.depth += 1;
        rows(self);
        self.depth -= 1;
    }

    pub fn note(&mut self, path: &str, severity: Option<Severity>, text: impl Into<String>) {
        self.row(&format!("{path}!"), Backdrop::None, vec![Cell::new(Tone::Note(severity), text)]);
    }

    pub fn hint(&mut self, path: &str, text: &str) {
        self.row(&format!("{path}?"), Backdrop::None, vec![Cell::new(Tone::Dim, text)]);
    }

    fn notes(&mut self, path: &str, belongs: impl Fn(&str) -> bool) {
        for problem in self.problems.clone().into_iter().filter(|problem| belongs(&problem.path)) {
            let text = format!("{}. {}", capitalised(&problem.cause), problem.fix);
            self.note(path, Some(problem.severity), text);
        }
    }

    /// Shows the problems of exactly this value.
    pub fn problems_at(&mut self, path: &str) {
        self.notes(path, |faulty| faulty == path);
    }

    /// Shows the problems of this value and of all that is in it.
    pub fn problems_in(&mut self, path: &str) {
        self.notes(path, |faulty| tree::is_within(faulty, path));
    }

    pub fn worst(&self, paths: &[impl AsRef<str>]) -> Option<Severity> {
        let inside =
            |problem: &&&Problem| paths.iter().any(|path| tree::is_within(&problem.path, path.as_ref()));
        self.problems.iter().filter(inside).map(|problem| problem.severity).max()
    }

    /// Gives the cell the arrow and alert of a fold over these paths, and says whether it is open.
    pub fn fold(&mut self, key: &str, paths: &[impl AsRef<str>], at_first: bool, cell: Cell) -> (bool, Cell) {
        if paths.iter().any(|path| self.view.reveals(path.as_ref())) {
            self.view.folds.insert(key.into(), true);
        }
        let (open, key) = (*self.view.folds.entry(key.into()).or_insert(at_first), key.to_owned());
        let cell = cell
            .icon(if open { Icon::Open } else { Icon::Closed })
            .alert(self.worst(paths).filter(|_| !open));
        let toggle = move |view: &mut View| {
            view.folds.insert(key.clone(), !open);
            (view.follow, view.focus) = (Some(key.clone()), false);
        };
        (open, cell.on_click(move |desk| desk.view(&toggle)))
    }

    /// A bar of tabs. Returns the name of the chosen one.
    pub fn tabs(&mut self, bar: &'static str, at_first: usize, tabs: &[Tab]) -> &'static str {
        if let Some(index) = tabs.iter().position(|tab| tab.paths.iter().any(|path| self.view.reveals(path)))
        {
            self.view.tabs.insert(bar, index);
        }
        let chosen = *self.view.tabs.entry(bar).or_insert(at_first);
        let cells = tabs.iter().enumerate().map(|(index, tab)| {
            Cell::new(if index == chosen { Tone::ChosenTab } else { Tone::Tab }, tab.name)
                .below(tab.count.map(|count| count.to_string()).unwrap_or_default())
                .width(Width::Grow)
                .alert(self.worst(&tab.paths))
                .tip(tab.tip)
                .on_click(move |desk| desk.view(|view| _ = view.tabs.insert(bar, index)))
        });
        self.row(&format!("#{bar}"), Backdrop::Apart, cells.collect());
        tabs[chosen].name
    }

    /// The chosen entry of a list that shows one at a time.
    pub fn chosen(&mut self, list: &str, length: usize) -> Option<usize> {
        if let Some((index, _)) = self.view.reveal.as_ref().and_then(|path| index_in(path, list)) {
            self.view.chosen.insert(list.into(), index);
        }
        self.view.chosen_in(list, length)
    }

    /// The mark and revert button of a top-level field that no longer follows the prefab.
    pub fn override_mark(&self, field: &str) -> Option<Cell> {
        let mut overridden = false;
        self.root.field(field, &mut |value| {
            value.inspect(|it| {
                it.as_inheritable_variable(&mut |it| overridden = it.is_some_and(|it| it.is_modified()))
            });
        });
        let field = field.to_owned();
        let mark = Cell::tool(Icon::Revert, "This overrides the prefab. Click to follow the prefab again.");
        (self.inherits && overridden).then(|| {
            mark.on_click(move |desk| {
                let resources = &desk.editor.engine.resource_manager;
                let place = desk.target.clone().zip(desk.graph());
                let edit = place
                    .and_then(|(target, graph)| Edit::revert_to_prefab(target, &field, graph, resources));
                desk.commands.extend(edit.map(Command::new));
            })
        })
    }
}
