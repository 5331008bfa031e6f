//! Settings as a tree that is read and changed by path, such as `sets[0].actions[1].rate`.
//!
//! Paths are the engine's, but they also enter what its reflection must not: [`Stored`] values,
//! and the settings of each Processor, Condition and Reaction.

use super::{item::ItemReactions, set::ActionSet, stored::Stored};
use crate::extend::{
    condition::AnyCondition,
    part::{AnyPart, Part},
    processor::{AnyProcessor, ProcessorEntry},
    reaction::AnyReaction,
};
use fyrox::{asset::untyped::UntypedResource, core::reflect::prelude::*};
use std::{
    any::{Any, TypeId},
    fmt::Write,
};

/// A value met on a [`walk`].
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Where it is.
    pub path: &'a str,
    /// The value.
    pub value: &'a dyn Reflect,
    /// The `#[reflect(tag)]` of the field that holds it.
    pub tag: &'a str,
    /// The `#[reflect(min_value)]` of the field that holds it.
    pub least: Option<f64>,
    /// A walk asks each value for many types, and this answers without a call.
    pub(crate) type_id: TypeId,
}

impl<'a> Field<'a> {
    fn of(value: &'a dyn Reflect) -> Self {
        Self { path: "", value, tag: "", least: None, type_id: value.as_any_raw().type_id() }
    }

    /// The value, if it has this type.
    pub fn get<T: Any>(&self) -> Option<&'a T> {
        (self.type_id == TypeId::of::<T>()).then(|| cast(self.value))?
    }

    /// The value as a Processor, Condition or Reaction, if it is one.
    pub(crate) fn part(&self) -> Option<&'a dyn AnyPart> {
        let processor = self.get::<Part<dyn AnyProcessor>>().map(|part| part as &dyn AnyPart);
        processor
            .or_else(|| Some(self.get::<Part<dyn AnyCondition>>()?))
            .or_else(|| Some(self.get::<Part<dyn AnyReaction>>()?))
    }
}

/// The value, if it has this type.
pub fn cast<T: Any>(value: &dyn Reflect) -> Option<&T> {
    value.as_any_raw().downcast_ref()
}

/// The value as a Processor, Condition or Reaction, if it is one.
pub fn as_part(value: &dyn Reflect) -> Option<&dyn AnyPart> {
    Field::of(value).part()
}

/// Calls `work` with what is inside any inheritable variable and [`Stored`].
pub fn unwrapped(value: &dyn Reflect, work: &mut dyn FnMut(&dyn Reflect)) {
    value.as_inheritable_variable(&mut |variable| {
        let value = variable.map_or(value, |variable| variable.inner_value_ref());
        let field = Field::of(value);
        let sets = field.get::<Stored<Vec<ActionSet>>>().map(|stored| &**stored as &dyn Reflect);
        let stored = sets
            .or_else(|| Some(&**field.get::<Stored<Vec<ProcessorEntry>>>()?))
            .or_else(|| Some(&**field.get::<Stored<ItemReactions>>()?));
        work(stored.unwrap_or(value));
    });
}

fn unwrapped_mut(value: &mut dyn Reflect, work: &mut dyn FnMut(&mut dyn Reflect)) {
    let mut done = false;
    value.as_inheritable_variable_mut(&mut |variable| {
        if let Some(variable) = variable {
            variable.mark_modified();
            unwrapped_mut(variable.inner_value_mut(), work);
            done = true;
        }
    });
    let any = value.as_any_raw_mut();
    if let Some(stored) = any.downcast_mut::<Stored<Vec<ActionSet>>>() {
        work(stored.edit());
    } else if let Some(stored) = any.downcast_mut::<Stored<Vec<ProcessorEntry>>>() {
        work(stored.edit());
    } else if let Some(stored) = any.downcast_mut::<Stored<ItemReactions>>() {
        work(stored.edit());
    } else if !done {
        work(value);
    }
}

/// What has the value's fields: a part's settings, or else the value itself.
pub fn contents(value: &dyn Reflect) -> &dyn Reflect {
    as_part(value).and_then(|part| part.settings().ok()).unwrap_or(value)
}

fn contents_mut(value: &mut dyn Reflect, work: &mut dyn FnMut(&mut dyn Reflect)) {
    let any = value.as_any_raw_mut();
    if let Some(part) = any.downcast_mut::<Part<dyn AnyProcessor>>() {
        part.edit(work);
    } else if let Some(part) = any.downcast_mut::<Part<dyn AnyCondition>>() {
        part.edit(work);
    } else if let Some(part) = any.downcast_mut::<Part<dyn AnyReaction>>() {
        part.edit(work);
    } else {
        work(value);
    }
}

/// The path of a field of the value at `path`. An empty field is that value itself.
pub fn join(path: &str, field: &str) -> String {
    let dot = if path.is_empty() || field.is_empty() { "" } else { "." };
    [path, dot, field].concat()
}

/// Whether `path` is `outer`, or lies inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    let rest = path.strip_prefix(outer);
    outer.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// Visits the value, which is at `path`, and all that is in it, in order.
/// `visit` returns whether to go inside.
pub fn walk(value: &dyn Reflect, path: &str, visit: &mut dyn FnMut(Field) -> bool) {
    walk_from(value, &mut path.to_owned(), ("", None), visit);
}

fn walk_from(
    value: &dyn Reflect,
    path: &mut String,
    (tag, least): (&str, Option<f64>),
    visit: &mut dyn FnMut(Field) -> bool,
) {
    unwrapped(value, &mut |value| {
        let field = Field { path, tag, least, ..Field::of(value) };
        if !visit(field) || field.get::<UntypedResource>().is_some() {
            return;
        }
        let contents = if field.part().is_some() { contents(value) } else { value };
        let length = path.len();
        value.as_array(&mut |list| match list {
            Some(list) => {
                for (index, entry) in (0..list.reflect_len()).map_while(|i| list.reflect_index(i)).enumerate()
                {
                    _ = write!(path, "[{index}]");
                    walk_from(entry, path, (tag, least), visit);
                    path.truncate(length);
                }
            }
            None => contents.fields_ref(&mut |fields| {
                for field in fields {
                    if length > 0 {
                        path.push('.');
                    }
                    path.push_str(field.name);
                    walk_from(
                        field.value.field_value_as_reflect(),
                        path,
                        (field.tag, field.min_value),
                        visit,
                    );
                    path.truncate(length);
                }
            }),
        });
    });
}

/// The first field name or index of a path, and the rest of it.
fn first_step(path: &str) -> Option<(&str, &str)> {
    let path = path.trim_start_matches(['.', '[', ']']);
    (!path.is_empty()).then(|| path.split_at(path.find(['.', '[', ']']).unwrap_or(path.len())))
}

/// Reads the value at a path, if there is one.
pub fn read<R>(root: &dyn Reflect, path: &str, work: impl FnOnce(&dyn Reflect) -> R) -> Option<R> {
    fn descend(value: &dyn Reflect, path: &str, work: &mut dyn FnMut(&dyn Reflect)) {
        unwrapped(value, &mut |value| {
            let Some((step, rest)) = first_step(path) else {
                return work(value);
            };
            let mut next = |inner: Option<&dyn Reflect>| inner.map_or((), |inner| descend(inner, rest, work));
            value.as_array(&mut |list| match list {
                Some(list) => next(step.parse().ok().and_then(|index| list.reflect_index(index))),
                None => contents(value).field(step, &mut next),
            });
        });
    }
    let (mut work, mut result) = (Some(work), None);
    descend(root, path, &mut |value| result = work.take().map(|work| work(value)));
    result
}

/// Changes the value at a path, if there is one. Its variable then overrides the prefab's.
pub fn edit<R>(root: &mut dyn Reflect, path: &str, work: impl FnOnce(&mut dyn Reflect) -> R) -> Option<R> {
    fn descend(value: &mut dyn Reflect, path: &str, work: &mut dyn FnMut(&mut dyn Reflect)) {
        unwrapped_mut(value, &mut |value| {
            let Some((step, rest)) = first_step(path) else {
                return work(value);
            };
            let mut next =
                |inner: Option<&mut dyn Reflect>| inner.map_or((), |inner| descend(inner, rest, work));
            let mut is_list = false;
            value.as_array_mut(&mut |list| {
                is_list = list.is_some();
                next(list.zip(step.parse().ok()).and_then(|(list, index)| list.reflect_index_mut(index)));
            });
            if !is_list {
                contents_mut(value, &mut |value| value.field_mut(step, &mut next));
            }
        });
    }
    let (mut work, mut result) = (Some(work), None);
    descend(root, path, &mut |value| result = work.take().map(|work| work(value)));
    result
}
