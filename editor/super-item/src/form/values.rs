//! The cells of values that fit on one line.

use super::{
    Form,
    choices::{asset_cell, key_cell, master_cell, node_cell},
    fields::{About, each_field},
    ids::{id_cell, id_menu},
};
use crate::{
    desk::Desk,
    labels::spaced,
    selection::open_scene,
    ui::{Cell, Choice, Icon, Input, Menu, Tone},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
        reflect::prelude::*,
        uuid::Uuid,
    },
    gui::key::KeyBinding,
    scene::node::Node,
};
use fyrox_super_item::{
    internal::{
        FieldType,
        tree::{self, cast},
    },
    prelude::*,
};
use std::any::TypeId;

/// A number without the noise in its last digits.
pub fn trimmed(value: f64) -> String {
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    if value.fract() == 0.0 { value + 0.0 } else { rounded }.to_string()
}

/// A box that takes a number, or steps it with the arrow keys.
pub fn number_box(value: f64, step: f64, set: impl Fn(&mut Desk, f64) + 'static) -> Cell {
    Cell::text_box(trimmed(value)).on(move |desk, input| match input {
        Input::Step(way) => set(desk, ((value + way * step) * 1e5).round() / 1e5),
        Input::Typed(text) => match text.trim().replace(',', ".").parse::<f64>() {
            Ok(typed) if (typed as f32).is_finite() => set(desk, typed),
            _ => desk.tell(Severity::Warning, format!("{text:?} is not a number, so nothing changed.")),
        },
        _ => {}
    })
}

type MakeNumber = fn(f64) -> Box<dyn Reflect>;

fn bounded_box(
    path: &str,
    value: f64,
    step: f64,
    about: &About,
    make: impl Fn(f64) -> Box<dyn Reflect> + 'static,
) -> Cell {
    let (path, min, max) = (path.to_owned(), about.min.unwrap_or(f64::MIN), about.max.unwrap_or(f64::MAX));
    number_box(value, about.step.unwrap_or(step), move |desk, value| {
        desk.set_boxed(&path, make(value.max(min).min(max)))
    })
}

/// The value, its usual step, and how to make another of its type.
pub fn as_number(value: &dyn Reflect) -> Option<(f64, f64, MakeNumber)> {
    macro_rules! try_types {
        ($step:literal: $($type:ty),*) => {$(
            if let Some(value) = cast::<$type>(value) {
                return Some((*value as f64, $step, |number| Box::new(number as $type)));
            }
        )*};
    }
    try_types!(0.1: f32, f64);
    try_types!(1.0: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
    None
}

pub fn switch(path: &str, on: bool) -> Cell {
    let path = path.to_owned();
    Cell::tool(if on { Icon::Ticked } else { Icon::Unticked }, "").on_click(move |desk| desk.set(&path, !on))
}

fn text_box(path: &str, text: &str, make: fn(&str) -> Box<dyn Reflect>) -> Cell {
    let path = path.to_owned();
    Cell::text_box(text).on(move |desk, input| {
        if let Input::Typed(text) = input {
            desk.set_boxed(&path, make(text.trim()));
        }
    })
}

/// A constant in a box, with a button that names a stat instead.
fn number_cells(path: &str, number: &Number, about: &About) -> Vec<Cell> {
    let (owned, current) = (path.to_owned(), number.clone());
    let choose = move |desk: &mut Desk| {
        let stat = |name: &str| Box::new(Number::Stat(name.into())) as Box<dyn Reflect>;
        let mut menu = id_menu(desk, &owned, TypeId::of::<StatId>(), "", stat);
        if let Number::Stat(id) = &current {
            let stats = desk.get::<Vec<Stat>>("stats").unwrap_or_default();
            let (path, value) =
                (owned.clone(), stats.iter().find(|it| it.id == *id).map_or(0.0, |it| it.value));
            menu.choices
                .insert(0, Choice::new("A constant", move |desk| desk.set(&path, Number::Constant(value))));
            menu.current = id.to_string();
        }
        desk.menu = Some(menu);
    };
    match number {
        Number::Stat(id) => vec![Cell::new(Tone::Field, id.as_str()).beside("stat").on_click(choose)],
        Number::Constant(value) => {
            let constant =
                bounded_box(path, f64::from(*value), 0.1, about, |it| Box::new(Number::Constant(it as f32)));
            let stat = Cell::tool(Icon::Open, "Read this number from a stat").on_click(choose);
            vec![constant, stat]
        }
    }
}

impl Form<'_> {
    /// The cells that edit a value, unless it needs rows of its own.
    pub(super) fn cells(&self, path: &str, value: &dyn Reflect, about: &About) -> Option<Vec<Cell>> {
        let with_tip = |cell: Cell| if cell.tip.is_empty() { cell.tip(&about.tip) } else { cell };
        let cells = self
            .one_cell(path, value, about)
            .map(|cell| vec![cell])
            .or_else(|| self.several_cells(path, value, about));
        Some(cells?.into_iter().map(with_tip).collect())
    }

    fn one_cell(&self, path: &str, value: &dyn Reflect, about: &About) -> Option<Cell> {
        let resources = &self.editor.engine.resource_manager;
        Some(if let Some(on) = cast::<bool>(value) {
            switch(path, *on)
        } else if let Some(text) = cast::<String>(value) {
            let make = |text: &str| Box::new(text.to_owned()) as Box<dyn Reflect>;
            if about.tag == "clip" {
                id_cell(path, value, text, about, make)
            } else {
                text_box(path, text, make)
            }
        } else if let Some(node) = cast::<Handle<Node>>(value) {
            node_cell(path, *node, open_scene(self.editor)?.1)
        } else if let Some(master) = cast::<Option<Uuid>>(value) {
            master_cell(path, *master, self.root)?
        } else if let Some(key) = cast::<KeyBinding>(value) {
            key_cell(path, key)
        } else if let Some(offsets) = cast::<Option<OffsetsResource>>(value) {
            super::offsets_cell(path, offsets, resources)
        } else {
            match self.types.of(value)? {
                FieldType::Id { name, make } if cast::<Name>(value).is_some() && about.tag.is_empty() => {
                    text_box(path, name(value), make)
                }
                FieldType::Id { name, make } => id_cell(path, value, name(value), about, make),
                FieldType::Asset { data } => asset_cell(path, value, data, resources)?,
                _ => return None,
            }
        })
    }

    fn several_cells(&self, path: &str, value: &dyn Reflect, about: &About) -> Option<Vec<Cell>> {
        if let Some((number, step, make)) = as_number(value) {
            return Some(vec![bounded_box(path, number, step, about, make)]);
        }
        if let Some(number) = cast::<Number>(value) {
            return Some(number_cells(path, number, about));
        }
        macro_rules! try_vector {
            ($($type:ty),*) => {$(
                if let Some(&vector) = cast::<$type>(value) {
                    let axes = (0..vector.len()).map(|axis| {
                        bounded_box(path, f64::from(vector[axis]), 0.1, about, move |number| {
                            let mut vector = vector;
                            vector[axis] = number as f32;
                            Box::new(vector)
                        })
                    });
                    return Some(axes.collect());
                }
            )*};
        }
        try_vector!(Vector2<f32>, Vector3<f32>);

        // A variant's one unnamed value goes beside it.
        let mut cells = Some(vec![self.variant_cell(path, value)?]);
        each_field(value, |field, value| {
            let about = About { tag: field.tag.into(), ..about.clone() };
            let more =
                field.name.ends_with("@0").then(|| self.cells(&tree::join(path, field.name), value, &about));
            cells = cells.take().zip(more.flatten()).map(|(cells, more)| [cells, more].concat());
        });
        cells
    }

    pub(super) fn variant_cell(&self, path: &str, value: &dyn Reflect) -> Option<Cell> {
        let FieldType::Choice { variants, current, make } = self.types.of(value)? else {
            return None;
        };
        let (path, current) = (path.to_owned(), spaced(current(value)));
        Some(Cell::new(Tone::Field, &current).on_click(move |desk| {
            let choices = variants.iter().map(|variant| {
                let (path, is_current) = (path.clone(), spaced(variant) == current);
                // Choosing the same variant must not reset its data.
                Choice::new(spaced(variant), move |desk| {
                    if let Some(value) = make(variant).filter(|_| !is_current) {
                        desk.set_boxed(&path, value);
                    }
                })
            });
            desk.menu =
                Some(Menu { choices: choices.collect(), current: current.clone(), ..Menu::default() });
        }))
    }
}
