//! What a Processor, Condition or Reaction checks itself with.

use super::problem::Report;
use crate::definition::{action::Action, item::SuperItem, tree};

/// What a `check` hook looks at and reports to.
///
/// Most types need no hook. The Points, stats, Modes and Abilities that settings name are found by
/// reflection and checked, and so is a [`Name`](crate::Name) whose field has
/// `#[reflect(tag = "set")]` or `#[reflect(tag = "action")]`. A Point or stat may be left empty,
/// unless its field has `#[reflect(tag = "required")]`.
pub struct Check<'a, 'r> {
    /// The item that has the part.
    pub item: &'a SuperItem,
    /// The Action that the part is in, if any.
    pub action: Option<&'a Action>,
    pub(super) action_path: &'a str,
    pub(super) path: &'a str,
    pub(super) kind: &'a str,
    pub(super) report: &'a mut Report<'r>,
}

impl Check<'_, '_> {
    /// Reports that the part cannot work. `field` is the faulty one of its settings, or empty.
    /// `cause` is a clause such as "its Speed is 0", and `fix` a sentence such as "Raise it."
    pub fn error(&mut self, field: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.report.error(&tree::join(self.path, field), cause, fix);
    }

    /// Reports, as [`Check::error`] does, that the part probably does not work as meant.
    pub fn warning(&mut self, field: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.report.warning(&tree::join(self.path, field), cause, fix);
    }

    /// Whether the part is in a list within another part's settings, such as On Hit.
    pub fn is_nested(&self) -> bool {
        self.path.contains("].processor.")
    }

    /// For a Processor that sweeps its Action's Trigger: warns if there is none.
    pub fn needs_trigger(&mut self) {
        let Some(action) = self.action else {
            return self.warning(
                "",
                format!("{} is in no Action, so it has no Trigger", self.kind),
                "Move it to an Action.",
            );
        };
        let path = tree::join(self.action_path, "trigger");
        if action.trigger.is_none() && !self.report.problems.iter().any(|problem| problem.path == path) {
            let cause = format!("{:?} has no Trigger, so it cannot hit", action.name);
            self.report.warning(&path, cause, "Set its Trigger to a Point whose node is a collider.");
        }
    }

    /// For a Processor that measures time: warns if its Action has a positive Update Rate.
    pub fn needs_every_frame(&mut self) {
        if let Some(action) = self.action.filter(|action| action.update_rate > 0.0) {
            let cause = format!("{:?} has both {} and an Update Rate", action.name, self.kind);
            let fix = "Set Update Rate to 0. For a cooldown, use Rate.";
            self.report.warning(&tree::join(self.action_path, "update_rate"), cause, fix);
        }
    }
}
