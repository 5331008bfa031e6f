//! Cutting a failing case down to what makes it fail.

use super::{ledger::SPENT, play::Case};
use crate::stage::*;
use fyrox::core::reflect::Reflect;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The result, or the message of a broken invariant or a panic.
pub fn attempt<R>(test: impl FnOnce() -> R) -> Result<R, String> {
    catch_unwind(AssertUnwindSafe(test)).map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        text.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

struct Shrinker<F> {
    case: Case,
    failure: String,
    test: F,
}

impl<F: Fn(&Case)> Shrinker<F> {
    fn new(case: Case, test: F) -> Self {
        Self { failure: attempt(|| test(&case)).expect_err("the case fails"), case, test }
    }

    /// Keeps the change if the case still fails in the same way, which is the text before a colon.
    fn try_out(&mut self, change: impl FnOnce(&mut Case)) -> bool {
        let smaller = self.case.clone().but(change);
        match attempt(|| (self.test)(&smaller)) {
            Err(failure) if failure.split(':').next() == self.failure.split(':').next() => {
                (self.case, self.failure) = (smaller, failure);
                true
            }
            _ => false,
        }
    }

    fn remove_steps(&mut self) {
        let mut length = self.case.steps.len();
        while length > 1 {
            length = length.div_ceil(2);
            for start in (0..self.case.steps.len()).step_by(length).rev() {
                self.try_out(|case| _ = case.steps.drain(start..(start + length).min(case.steps.len())));
            }
        }
    }

    /// Removes the entry at this path, or failing that, what it can of the lists within it.
    fn remove_entries(&mut self, item: usize, path: &str) {
        let mut entries = Vec::new();
        tree::read(&self.case.items[item], path, |value| {
            tree::walk(value, path, &mut |field| {
                let is_entry = field.path != path && field.path.ends_with(']');
                entries.extend((is_entry && is_removable(field.value)).then(|| field.path.to_owned()));
                !is_entry
            })
        });
        for entry in entries.iter().rev() {
            let (list, index) = entry.trim_end_matches(']').rsplit_once('[').unwrap();
            let remove = |list: &mut dyn Reflect| {
                list.as_list_mut(&mut |list| _ = list.unwrap().reflect_remove(index.parse().unwrap()))
            };
            if !self.try_out(|case| _ = tree::edit(&mut case.items[item], list, remove)) {
                self.remove_entries(item, entry);
            }
        }
    }
}

fn is_removable(entry: &dyn Reflect) -> bool {
    let entry = entry.as_any_raw();
    // Without one of this pair, the ledger would fail for another reason.
    let summary = entry.downcast_ref().map(|it: &ProcessorEntry| &**it.processor.summary());
    if matches!(summary, Some("spend 1 Rounds" | SPENT)) {
        return false;
    }
    entry.is::<ActionSet>()
        || entry.is::<Action>()
        || entry.is::<ProcessorEntry>()
        || entry.is::<ReactionEntry>()
}

/// The shortest list of steps that was found to fail alike, and its failure.
pub fn shrink_steps(case: Case, test: impl Fn(&Case)) -> (Case, String) {
    let shrinker = Shrinker::new(case, test).but(Shrinker::remove_steps);
    (shrinker.case, shrinker.failure)
}

/// The same, with as few sets, Actions, Processors and Reactions too.
pub fn shrink(case: Case, test: impl Fn(&Case)) -> (Case, String) {
    let mut shrinker = Shrinker::new(case, test);
    shrinker.remove_steps();
    (0..shrinker.case.items.len()).for_each(|item| shrinker.remove_entries(item, ""));
    shrink_steps(shrinker.case, shrinker.test)
}
