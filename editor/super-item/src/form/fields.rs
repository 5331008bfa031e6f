//! The rows of a struct's fields.

use super::{Form, values::as_number};
use crate::{
    desk::length,
    labels::spaced,
    selection::open_scene,
    ui::{Backdrop, Cell, Tone, Width},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::{collider::BitMask, node::Node},
};
use fyrox_super_item::{
    internal::{FieldType, tree},
    prelude::*,
};

/// What reflection says of a field.
#[derive(Clone, Default)]
pub struct About {
    pub label: String,
    pub tip: String,
    pub tag: String,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub step: Option<f64>,
}

impl About {
    pub fn of(field: &FieldMetadata) -> Self {
        Self {
            label: spaced(field.display_name),
            tip: field.doc.split_whitespace().collect::<Vec<_>>().join(" "),
            tag: field.tag.into(),
            min: field.min_value,
            max: field.max_value,
            step: field.step,
        }
    }

    /// The unit that its doc comment gives.
    fn unit(&self) -> Option<&'static str> {
        let units = [
            ("in metres a second", "m/s"),
            ("in degrees a second", "°/s"),
            ("in metres", "m"),
            ("in degrees", "°"),
            ("in seconds", "s"),
            ("how many seconds", "s"),
        ];
        let unit = units.into_iter().find(|(words, _)| self.tip.contains(words)).map(|(_, unit)| unit);
        unit.or(self.tip.starts_with("Seconds").then_some("s")).filter(|_| self.label != "Seconds")
    }
}

/// Visits the fields of a struct, an enum's variant or a part's settings.
pub fn each_field(value: &dyn Reflect, mut visit: impl FnMut(&FieldMetadata, &dyn Reflect)) {
    tree::contents(value).fields_ref(&mut |fields| {
        for field in fields {
            tree::unwrapped(field.value.field_value_as_reflect(), &mut |value| visit(field.metadata, value));
        }
    });
}

impl Form<'_> {
    /// The rows of those fields of the value at `path` that `wanted` accepts.
    pub fn fields(&mut self, path: &str, wanted: impl Fn(&str) -> bool) {
        tree::read(self.root, path, |value| {
            each_field(value, |field, value| {
                if wanted(field.name) {
                    self.field(&tree::join(path, field.name), value, &About::of(field));
                }
            });
        });
    }

    /// The rows of the field at `path`, perhaps under a label that says more than its name.
    pub fn field_at(&mut self, path: &str, label: Option<&str>) {
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        tree::read(self.root, parent, |value| {
            each_field(value, |field, value| {
                if field.name == name {
                    let about = About::of(field);
                    self.field(
                        path,
                        value,
                        &About { label: label.map_or(about.label.clone(), String::from), ..about },
                    );
                }
            });
        });
    }

    /// A second place to choose the clip at `path`, with a dot for its problems.
    pub fn clip_line(&mut self, path: &str, label: &str) {
        let about = About { tag: "clip".into(), ..About::default() };
        let cells = tree::read(self.root, path, |value| self.cells(path, value, &about)).flatten();
        let label = Cell::new(Tone::Plain, label).width(Width::Label).alert(self.worst(&[path]));
        self.row(&format!("#{path}"), Backdrop::None, [vec![label], cells.unwrap_or_default()].concat());
    }

    pub(super) fn field(&mut self, path: &str, value: &dyn Reflect, about: &About) {
        let is_number = as_number(value).is_some()
            || tree::cast::<Number>(value).is_some()
            || tree::cast::<Vector3<f32>>(value).is_some();
        let unit = about.unit().filter(|_| is_number).map(|unit| format!(" ({unit})")).unwrap_or_default();
        let label = Cell::new(Tone::Plain, about.label.clone() + &unit).width(Width::Label).tip(&about.tip);
        if let Some(cells) = self.cells(path, value, about) {
            let cells = std::iter::once(label).chain(cells).chain(self.override_mark(path));
            self.row(path, Backdrop::None, cells.collect());
            self.problems_in(path);
        } else if let Some(moments) = tree::cast::<Vec<Moment>>(value) {
            self.flags(path, moments, about);
        } else if let Some(triggers) = tree::cast::<Vec<SetTrigger>>(value) {
            self.flags(path, triggers, about);
        } else if let Some(mask) = tree::cast::<BitMask>(value) {
            self.bits(path, mask.0, about);
        } else if length(value).is_some() {
            self.list(path, value, about);
        } else if let Some(variant) = self.variant_cell(path, value) {
            self.row(path, Backdrop::None, vec![label, variant.tip(&about.tip)]);
            self.indented(|form| form.fields(path, |_| true));
        } else if is_struct(value) {
            let heading = Cell::new(Tone::Heading, &about.label).beside(self.gist(value)).tip(&about.tip);
            let is_top = !path.contains(['.', '[']);
            let (open, heading) = self.fold(path, &[path], !is_top, heading);
            let backdrop = if is_top { Backdrop::Section } else { Backdrop::Entry };
            self.row(path, backdrop, [heading].into_iter().chain(self.override_mark(path)).collect());
            if open {
                self.problems_at(path);
                self.indented(|form| form.fields(path, |_| true));
            }
        } else {
            self.row(path, Backdrop::None, vec![label]);
            self.cannot_edit(path, value);
        }
    }

    pub(super) fn cannot_edit(&mut self, path: &str, value: &dyn Reflect) {
        let text = format!("No editor for {}. Name it in the type's field_types hook.", value.type_name());
        self.note(path, Some(Severity::Warning), text);
    }

    /// The first few names in a value, by which a closed fold is recognised.
    pub(super) fn gist(&self, value: &dyn Reflect) -> String {
        let mut names = Vec::new();
        tree::walk(value, "", &mut |field| {
            let node = field.get::<Handle<Node>>().zip(open_scene(self.editor));
            let name = match (self.types.of(field.value), node) {
                (Some(FieldType::Id { name, .. }), _) => Some(name(field.value)),
                (_, Some((node, (_, graph)))) => graph.try_get_node(*node).ok().map(|node| node.name()),
                _ => field.get::<String>().map(String::as_str),
            };
            names.extend(name.map(String::from).filter(|it| !it.is_empty() && !names.contains(it)));
            // A Mode is known by its Abilities, not by their settings.
            let is_detail = field.get::<Ability>().filter(|_| !field.path.is_empty());
            names.extend(is_detail.map(|it| it.id.to_string()).filter(|it| !it.is_empty()));
            names.len() < 4 && is_detail.is_none() && tree::as_part(field.value).is_none()
        });
        names.join(", ")
    }

    /// Named switches, for a list that holds each variant at most once.
    fn flags<T>(&mut self, path: &str, on: &[T], about: &About)
    where
        T: strum::VariantArray + Reflect + Copy + PartialEq,
    {
        self.row(path, Backdrop::None, vec![Cell::new(Tone::Plain, &about.label).tip(&about.tip)]);
        // No flag is left alone on the last line.
        let per_line = if T::VARIANTS.len() % 3 == 1 { 4 } else { 3 };
        for (line, flags) in T::VARIANTS.chunks(per_line).enumerate() {
            let cells = flags.iter().map(|flag| {
                let toggled: Vec<T> =
                    T::VARIANTS.iter().copied().filter(|it| on.contains(it) != (it == flag)).collect();
                let path = path.to_owned();
                Cell::chip(spaced(&format!("{flag:?}")), on.contains(flag))
                    .tip(&about.tip)
                    .on_click(move |desk| desk.set(&path, toggled.clone()))
            });
            self.row(&format!("{path}#{line}"), Backdrop::None, cells.collect());
        }
        self.problems_in(path);
    }

    fn bits(&mut self, path: &str, mask: u32, about: &About) {
        let setter = |cell: Cell, mask: u32| {
            let path = path.to_owned();
            cell.on_click(move |desk| desk.set(&path, BitMask(mask)))
        };
        let label = Cell::new(Tone::Plain, &about.label).width(Width::Label).tip(&about.tip);
        self.row(
            path,
            Backdrop::None,
            vec![label, setter(Cell::button("All"), !0), setter(Cell::button("None"), 0)],
        );
        for first in (0..32).step_by(8) {
            let cells = (first..first + 8).map(|bit| {
                let chip = Cell::chip(bit.to_string(), mask >> bit & 1 == 1).width(Width::Fill);
                setter(chip.tip(format!("Collision group {bit}")), mask ^ 1 << bit)
            });
            self.row(&format!("{path}#{first}"), Backdrop::None, cells.collect());
        }
    }
}

/// Reflection names an enum's fields `Variant@field`.
pub fn is_struct(value: &dyn Reflect) -> bool {
    let mut is_struct = false;
    value.fields_ref(&mut |fields| is_struct = fields.first().is_some_and(|field| !field.name.contains('@')));
    is_struct
}
