//! The rows of Processors, Conditions and Reactions, and the catalogue that adds them.

use super::{Form, trimmed};
use crate::{
    labels::{capitalised, spaced},
    ui::{Backdrop, Cell, Choice, Icon, Menu, Tone},
};
use fyrox::core::reflect::prelude::*;
use fyrox_super_item::{
    internal::{
        AnyCondition, AnyPart, AnyProcessor, AnyReaction,
        tree::{self, cast},
    },
    prelude::*,
};

type Catalogue = Vec<(Kind, Box<dyn Reflect>)>;

/// The button that adds to a list of parts, if the value is one.
pub fn add_button(path: &str, list: &dyn Reflect) -> Option<Cell> {
    fn entries<P, Entry: From<P> + Reflect>(parts: Vec<(Kind, P)>) -> Catalogue {
        parts
            .into_iter()
            .map(|(kind, part)| (kind, Box::new(Entry::from(part)) as Box<dyn Reflect>))
            .collect()
    }
    let noun = crate::clipboard::noun(list)?;
    let catalogue: fn() -> Catalogue = match noun {
        "Processor" => || entries::<_, ProcessorEntry>(Part::<dyn AnyProcessor>::catalogue()),
        "Condition" => || entries::<_, ConditionEntry>(Part::<dyn AnyCondition>::catalogue()),
        "Reaction" => || entries::<_, ReactionEntry>(Part::<dyn AnyReaction>::catalogue()),
        _ => return None,
    };
    let path = path.to_owned();
    Some(Cell::tool(Icon::Add, format!("Add a {noun}")).on_click(move |desk| {
        let mut entries = catalogue();
        entries.sort_by_key(|(kind, _)| (kind.category, kind.name));
        let choices = entries.into_iter().map(|(kind, entry)| {
            let path = path.clone();
            Choice::new(kind.name, move |desk| {
                entry.try_clone_box().map_or((), |entry| desk.push(&path, entry))
            })
            .detail(kind.description)
            .group(kind.category)
        });
        desk.menu = Some(Menu { choices: choices.collect(), described: true, ..Menu::default() });
    }))
}

fn only_if(conditions: &[ConditionEntry]) -> String {
    let summaries: Vec<_> = conditions.iter().filter(|it| it.enabled).map(ConditionEntry::summary).collect();
    if summaries.is_empty() { String::new() } else { format!(", if {}", summaries.join(" and ")) }
}

fn about_subject(subject: Subject, summary: &str) -> String {
    if subject == Subject::Default {
        capitalised(summary)
    } else {
        format!("{}: {summary}", subject.as_ref())
    }
}

/// As in "On Start, after 0.2 s: fire from Muzzle".
fn processor_summary(entry: &ProcessorEntry) -> String {
    let moments: Vec<_> = entry.execute.iter().map(|moment| spaced(&format!("{moment:?}"))).collect();
    let when = if moments.is_empty() { "Never".into() } else { format!("On {}", moments.join(" or ")) };
    let delay =
        if entry.delay > 0.0 { format!(", after {} s", trimmed(entry.delay.into())) } else { String::new() };
    format!("{when}{delay}{}: {}", only_if(&entry.only_if), entry.processor.summary())
}

impl Form<'_> {
    /// Shows a list's entry if it is a Processor, Condition or Reaction, and says whether it was.
    pub(super) fn part_entry(&mut self, list: &str, index: usize, entry: &dyn Reflect) -> bool {
        let (field, part, enabled, summary): (_, &dyn AnyPart, _, _) =
            if let Some(it) = cast::<ProcessorEntry>(entry) {
                ("processor", &it.processor, it.enabled, processor_summary(it))
            } else if let Some(it) = cast::<ConditionEntry>(entry) {
                ("condition", &it.condition, it.enabled, about_subject(it.subject, &it.summary()))
            } else if let Some(it) = cast::<ReactionEntry>(entry) {
                (
                    "reaction",
                    &it.reaction,
                    it.enabled,
                    about_subject(it.subject, it.reaction.summary()) + &only_if(&it.only_if),
                )
            } else {
                return false;
            };
        let path = &format!("{list}[{index}]");
        let processor = cast::<ProcessorEntry>(entry);
        let title = match processor.filter(|it| !it.name.is_none() && it.name != part.name().into()) {
            Some(named) => format!("{} ({})", named.name, part.name()),
            None => part.name().into(),
        };
        let title = Cell::new(Tone::Heading, title)
            .below(summary)
            .tip(part.kind().map_or("", |kind| kind.description));
        let (open, title) = self.fold(path, &[path], false, title);
        self.entry_row(list, index, Some(("enabled", enabled)), Backdrop::Entry, title);
        if open {
            let chained = |moment: &Moment| matches!(moment, Moment::PrevCompleted | Moment::PrevInterrupted);
            let may_follow =
                processor.is_some_and(|it| !it.follows.is_none() || it.execute.iter().any(chained));
            self.indented(|form| {
                form.problems_at(&tree::join(path, field));
                form.fields(&tree::join(path, field), |_| true);
                form.fields(path, |name| {
                    ![field, "enabled", "name", "only_if"].contains(&name)
                        && (name != "follows" || may_follow)
                });
                form.fields(path, |name| ["name", "only_if"].contains(&name));
            });
        }
        true
    }
}
