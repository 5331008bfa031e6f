//! Copying, pasting and duplicating the entries of lists.

use crate::{desk::Desk, target::type_of};
use fyrox::{
    core::{reflect::Reflect, uuid::Uuid},
    gui::copypasta::ClipboardProvider,
};
use fyrox_super_item::{internal::tree, prelude::*};
use serde::{Deserialize, Serialize};
use std::any::TypeId;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    version: Version,
    super_item: Copied,
}

#[derive(Serialize, Deserialize)]
enum Copied {
    Set(Box<ActionSet>),
    /// With the Name of its Master, since that Action's key means nothing in another set.
    Action {
        master: Name,
        action: Box<Action>,
    },
    Processor(ProcessorEntry),
    Condition(ConditionEntry),
    Reaction(ReactionEntry),
}

/// What a list's entries are called, if they can be copied.
pub fn noun(list: &dyn Reflect) -> Option<&'static str> {
    let nouns = [
        (TypeId::of::<Vec<ActionSet>>(), "Set"),
        (TypeId::of::<Vec<Action>>(), "Action"),
        (TypeId::of::<Vec<ProcessorEntry>>(), "Processor"),
        (TypeId::of::<Vec<ConditionEntry>>(), "Condition"),
        (TypeId::of::<Vec<ReactionEntry>>(), "Reaction"),
    ];
    nouns.into_iter().find(|(id, _)| *id == type_of(list)).map(|(_, noun)| noun)
}

/// The name, or else the first numbered form of it that is free.
pub fn unique_name<'a>(name: &str, taken: impl Iterator<Item = &'a Name> + Clone) -> Name {
    let stem = name
        .rsplit_once(' ')
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem);
    let numbered = (2..).map(|number| Name::from(format!("{stem} {number}").as_str()));
    std::iter::once(name.into())
        .chain(numbered)
        .find(|name| !taken.clone().any(|it| it == name))
        .unwrap_or_default()
}

impl Copied {
    fn of(desk: &Desk, list: &str, index: usize) -> Option<Self> {
        let path = &format!("{list}[{index}]");
        let action = desk.get::<Action>(path).map(|action| {
            let master = desk.read(list, |list| {
                Some(
                    tree::cast::<Vec<Action>>(list)?
                        .iter()
                        .find(|it| Some(it.key) == action.master)?
                        .name
                        .clone(),
                )
            });
            Self::Action { master: master.unwrap_or_default(), action: action.into() }
        });
        action
            .or_else(|| desk.get(path).map(|set| Self::Set(Box::new(set))))
            .or_else(|| desk.get(path).map(Self::Processor))
            .or_else(|| desk.get(path).map(Self::Condition))
            .or_else(|| desk.get(path).map(Self::Reaction))
    }

    fn noun(&self) -> &'static str {
        match self {
            Self::Set(_) => "Set",
            Self::Action { .. } => "Action",
            Self::Processor(_) => "Processor",
            Self::Condition(_) => "Condition",
            Self::Reaction(_) => "Reaction",
        }
    }

    /// Makes it a newcomer to the list, and notes what could not be kept.
    fn adopt(self, desk: &Desk, list: &str, warnings: &mut Vec<String>) -> Box<dyn Reflect> {
        match self {
            Self::Set(mut set) => {
                let sets = desk.get::<Vec<ActionSet>>(list).unwrap_or_default();
                set.name = unique_name(set.name.as_str(), sets.iter().map(|set| &set.name));
                let keys: Vec<_> = set.actions.iter().map(|action| (action.key, Uuid::new_v4())).collect();
                for (action, (_, key)) in set.actions.iter_mut().zip(&keys) {
                    action.key = *key;
                    action.master =
                        keys.iter().find(|(old, _)| Some(*old) == action.master).map(|(_, new)| *new);
                }
                set
            }
            Self::Action { master, mut action } => {
                let actions = desk.get::<Vec<Action>>(list).unwrap_or_default();
                action.key = Uuid::new_v4();
                action.name = unique_name(action.name.as_str(), actions.iter().map(|action| &action.name));
                let found = actions.iter().find(|other| !master.is_none() && other.name == master);
                if std::mem::replace(&mut action.master, found.map(|it| it.key)).is_some() && found.is_none()
                {
                    warnings.push(format!("This set has no Action {master:?}, so its Master was cleared."));
                }
                action
            }
            Self::Processor(entry) => Box::new(entry),
            Self::Condition(entry) => Box::new(entry),
            Self::Reaction(entry) => Box::new(entry),
        }
    }
}

impl Desk<'_> {
    pub fn copy(&mut self, list: &str, index: usize) {
        let Some(copied) = Copied::of(self, list, index) else {
            return;
        };
        let noun = copied.noun();
        let depth = if matches!(copied, Copied::Set(_)) { 6 } else { 4 };
        match to_text(&Envelope { version: Version, super_item: copied }, depth) {
            Ok(text) => self.memory.clipboard = text,
            Err(error) => {
                return self.tell(Severity::Error, format!("The {noun} cannot be copied: {error}."));
            }
        }
        let system = self.editor.engine.user_interfaces.first().clipboard_mut();
        match system.map(|mut system| system.set_contents(self.memory.clipboard.clone())) {
            Some(Err(error)) => {
                self.tell(Severity::Error, format!("The clipboard refused the {noun}: {error}."))
            }
            _ => self.tell(None, format!("Copied the {noun}.")),
        }
    }

    pub fn paste(&mut self, list: &str, index: usize) {
        let Some(wanted) = self.read(list, noun) else {
            return;
        };
        let system = self.editor.engine.user_interfaces.first().clipboard_mut();
        let text = system.map(|mut system| system.get_contents().unwrap_or_default());
        let text = text.unwrap_or_else(|| self.memory.clipboard.clone());
        let why = match from_text::<Envelope>(&text).map(|envelope| envelope.super_item) {
            Ok(copied) if copied.noun() == wanted => return self.add_copy(copied, list, index),
            Ok(copied) => format!("this list takes {wanted}s, and the clipboard holds one {}", copied.noun()),
            Err(error) if text.contains("super_item") => format!("the copied text cannot be read ({error})"),
            Err(_) => format!("the clipboard holds no {wanted}. Copy one from its row's menu first"),
        };
        self.tell(Severity::Warning, format!("Nothing was pasted: {why}."));
    }

    pub fn duplicate(&mut self, list: &str, index: usize) {
        if let Some(copied) = Copied::of(self, list, index) {
            self.add_copy(copied, list, index + 1);
        } else if let Some(entry) = self.read(&format!("{list}[{index}]"), Reflect::try_clone_box) {
            self.insert(list, index + 1, entry);
        }
    }

    fn add_copy(&mut self, copied: Copied, list: &str, index: usize) {
        let mut warnings = Vec::new();
        let entry = copied.adopt(self, list, &mut warnings);
        let mut points = self.get::<Vec<Point>>("points").unwrap_or_default();
        tree::walk(&*entry, "", &mut |field| {
            if let Some(id) =
                field.get::<PointId>().filter(|id| !id.is_none() && !points.iter().any(|it| it.id == **id))
            {
                warnings.push(format!("It names the Point {id:?}, which this item lacks."));
                points.push(Point { id: id.clone(), ..Point::default() });
            }
            true
        });
        self.insert(list, index, entry);
        if !warnings.is_empty() {
            self.tell(Severity::Warning, format!("Added. {}", warnings.join(" ")));
        }
    }
}

#[cfg(test)]
mod tests;
