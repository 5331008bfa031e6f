//! One mistake, and the list that collects them.

use crate::{
    definition::{action::Action, set::ActionSet, tree},
    vocabulary::event::Severity,
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    scene::{graph::Graph, node::Node},
};
use std::{any::TypeId, fmt};

/// A mistake in a script's settings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// The node that has the script.
    pub node: Handle<Node>,
    /// That node's name.
    pub node_name: String,
    /// The type of the script.
    #[doc(hidden)]
    pub script: TypeId,
    /// The faulty field, as a `tree` path from the script. It is empty for the node as a whole.
    #[doc(hidden)]
    pub path: String,
    /// The set, Action and part that the field is in, such as `Default > Fire > Spend`.
    pub place: String,
    /// What is wrong, as a clause about the node.
    pub cause: String,
    /// What to do, in whole sentences.
    pub fix: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.node_name)?;
        if !self.place.is_empty() {
            write!(f, " ({})", self.place)?;
        }
        write!(f, ": {}. {}", self.cause, self.fix)
    }
}

/// Collects the problems of one node.
pub(super) struct Report<'a> {
    pub graph: &'a Graph,
    pub node: Handle<Node>,
    script: &'a dyn Reflect,
    pub problems: Vec<Problem>,
}

impl<'a> Report<'a> {
    pub fn new(graph: &'a Graph, node: Handle<Node>) -> Self {
        Self { graph, node, script: &(), problems: Vec::new() }
    }

    /// The paths that follow are in this script.
    pub fn about(&mut self, script: &'a dyn Reflect) -> &mut Self {
        self.script = script;
        self
    }

    pub fn add(&mut self, severity: Severity, path: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.problems.push(Problem {
            severity,
            node: self.node,
            node_name: self.graph[self.node].name_owned(),
            script: self.script.as_any_raw().type_id(),
            path: path.into(),
            place: self.place(path),
            cause: cause.into(),
            fix: fix.into(),
        });
    }

    pub fn error(&mut self, path: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.add(Severity::Error, path, cause, fix);
    }

    pub fn warning(&mut self, path: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.add(Severity::Warning, path, cause, fix);
    }

    /// Reports the entries of a list whose `field` is empty or repeats an earlier one's.
    pub fn names<'n>(&mut self, list: &str, field: &str, noun: &str, names: impl Iterator<Item = &'n str>) {
        let mut seen: Vec<&str> = Vec::new();
        for (index, name) in names.map(str::trim).enumerate() {
            let path = || format!("{list}[{index}].{field}");
            if name.is_empty() {
                self.warning(
                    &path(),
                    format!("its {noun} number {} has no name", index + 1),
                    "Name it, or remove it.",
                );
            } else if seen.iter().any(|earlier| earlier.eq_ignore_ascii_case(name)) {
                let cause =
                    format!("it has more than one {noun} named {name:?}, and only the first is found");
                self.error(&path(), cause, "Rename this one, or remove it.");
            }
            seen.push(name);
        }
    }

    fn place(&self, path: &str) -> String {
        let ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
        let name = |value: &dyn Reflect| {
            let set = tree::cast::<ActionSet>(value).map(|set| set.name.to_string());
            set.or_else(|| Some(tree::cast::<Action>(value)?.name.to_string()))
                .or_else(|| Some(tree::as_part(value)?.name().to_owned()))
        };
        ends.filter_map(|end| tree::read(self.script, &path[..end], name)?).collect::<Vec<_>>().join(" > ")
    }
}

/// The fix, after the known name that `typed` is probably a slip for, if there is one.
pub(super) fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>, fix: &str) -> String {
    let typed = typed.to_lowercase();
    let distances = known.into_iter().map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
    match distances.min().filter(|(distance, _)| *distance <= (typed.len() / 3).max(1)) {
        Some((_, near)) => format!("Did you mean {near:?}? {fix}"),
        None => fix.into(),
    }
}
