//! Events as short lines, such as "equip Sword" or "start Attack", that a test can compare.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Focus,
    Move,
    Set,
    Action,
    Mode,
    Signal,
    Other,
}

struct Line {
    topic: Topic,
    text: String,
    event: ItemEvent,
}

#[derive(Default)]
pub(super) struct Story {
    pub cursor: EventCursor,
    pub zero: Time,
    lines: Vec<Line>,
    told: usize,
    problems: Vec<(Severity, String)>,
}

impl Story {
    pub fn record(&mut self, graph: &Graph) {
        for event in graph.item_events(&mut self.cursor) {
            if let EventKind::Problem { severity, message } = &event.kind {
                self.problems.push((*severity, message.clone()));
            } else {
                let (topic, text) = describe(event, graph);
                self.lines.push(Line { topic, text, event: event.clone() });
            }
        }
    }
}

fn describe(event: &ItemEvent, graph: &Graph) -> (Topic, String) {
    use EventKind::*;
    let name = |node| graph.try_get_node(node).map_or("?", |node| node.name());
    let (item, victim) = (name(event.item), name(event.victim));
    match &event.kind {
        Focused => (Topic::Focus, format!("focus {item}")),
        Unfocused => (Topic::Focus, format!("unfocus {item}")),
        Picked => (Topic::Move, format!("pick {item}")),
        Holstered { .. } => (Topic::Move, format!("holster {item}")),
        Equipped { .. } => (Topic::Move, format!("equip {item}")),
        Unequipped => (Topic::Move, format!("unequip {item}")),
        Dropped => (Topic::Move, format!("drop {item}")),
        Refused { reason } => (Topic::Move, format!("refuse: {}", <&str>::from(reason))),
        SetEntered { set } => (Topic::Set, format!("enter {set}")),
        SetExited { set } => (Topic::Set, format!("leave {set}")),
        ActionStarted { action } => (Topic::Action, format!("start {action}")),
        ActionRefused { action, reason } => {
            (Topic::Action, format!("refuse {action}: {}", <&str>::from(reason)))
        }
        ActionReleased { action, cause: ReleaseCause::Input } => (Topic::Action, format!("release {action}")),
        ActionReleased { action, cause } => (Topic::Action, format!("release {action}: {cause:?}")),
        ActionExited { action, forced: false } => (Topic::Action, format!("exit {action}")),
        ActionExited { action, forced: true } => (Topic::Action, format!("cut {action}")),
        Unpaid { stat } => (Topic::Action, format!("lack {stat}")),
        ModeStarted { mode, ability } => (Topic::Mode, format!("play {mode} {ability}").trim().into()),
        ModeEnded { mode, interrupted: false } => (Topic::Mode, format!("end {mode}")),
        ModeEnded { mode, interrupted: true } => (Topic::Mode, format!("break {mode}")),
        Signal { name } => (Topic::Signal, name.to_string()),
        Fired => (Topic::Other, "fire".into()),
        Thrown => (Topic::Move, format!("throw {item}")),
        Consumed => (Topic::Move, format!("consume {item}")),
        Blocked { parried } => {
            (Topic::Other, format!("{} {victim}", if *parried { "parried by" } else { "blocked by" }))
        }
        Hit { .. } => (Topic::Other, format!("hit {victim}")),
        Damaged { .. } => (Topic::Other, format!("hurt {victim}")),
        StateEntered { state } => (Topic::Other, format!("state {state}")),
        StanceEntered { stance } => (Topic::Other, format!("stance {stance}")),
        other => (Topic::Other, format!("{other:?}")),
    }
}

/// The methods that return a `String` tell what has happened since the last of them was called.
impl Stage {
    fn tell(&mut self, wanted: impl Fn(Topic) -> bool) -> String {
        let story = &mut self.story;
        let new = &story.lines[std::mem::replace(&mut story.told, story.lines.len())..];
        let lines = new.iter().filter(|line| line.topic == Topic::Signal || wanted(line.topic));
        lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join(", ")
    }

    pub fn signals(&mut self) -> String {
        self.tell(|_| false)
    }

    /// Focus changes, and signals.
    pub fn focuses(&mut self) -> String {
        self.tell(|topic| topic == Topic::Focus)
    }

    /// Items changing place, refusals of that, and signals.
    pub fn moves(&mut self) -> String {
        self.tell(|topic| topic == Topic::Move)
    }

    /// The events of Actions, and signals. "cut" is a forced end.
    pub fn actions(&mut self) -> String {
        self.tell(|topic| topic == Topic::Action)
    }

    /// The events of Modes, and signals. "break" is an end that was cut short.
    pub fn modes(&mut self) -> String {
        self.tell(|topic| topic == Topic::Mode)
    }

    /// Everything but focus changes.
    pub fn story(&mut self) -> String {
        self.tell(|topic| topic != Topic::Focus)
    }

    /// Drops the events so far, except Problems, and counts time from now.
    pub fn forget(&mut self) {
        self.story.zero = self.graph().item_time().unwrap_or_default();
        self.story.lines.clear();
        self.story.told = 0;
    }

    /// Every event since [`Self::forget`].
    pub fn events(&self) -> impl Iterator<Item = &ItemEvent> {
        self.story.lines.iter().map(|line| &line.event)
    }

    /// The events with this line, since [`Self::forget`].
    pub fn events_of(&self, text: &str) -> Vec<&ItemEvent> {
        self.story.lines.iter().filter(|line| line.text == text).map(|line| &line.event).collect()
    }

    pub fn count(&self, text: &str) -> usize {
        self.events_of(text).len()
    }

    /// The item of each event with this line.
    pub fn items_of(&self, text: &str) -> Vec<Node> {
        self.events_of(text).iter().map(|event| event.item).collect()
    }

    /// The time of each event with this line, in milliseconds since [`Self::forget`].
    pub fn times(&self, text: &str) -> Vec<u32> {
        self.events_of(text).into_iter().map(|event| self.milliseconds(event)).collect()
    }

    /// Every line since [`Self::forget`] with its time in milliseconds, in time order.
    pub fn timeline(&self) -> Vec<(u32, String)> {
        let lines = self.story.lines.iter().map(|line| (self.milliseconds(&line.event), line.text.clone()));
        let mut lines: Vec<_> = lines.collect();
        lines.sort_by_key(|(time, _)| *time);
        lines
    }

    fn milliseconds(&self, event: &ItemEvent) -> u32 {
        ((event.time - self.story.zero).seconds() * 1e3).round() as u32
    }

    /// Where each blow and shot struck.
    pub fn hit_points(&self) -> Vec<Vector3<f32>> {
        let point = |event: &ItemEvent| match event.kind {
            EventKind::Hit { point } => Some(point),
            _ => None,
        };
        self.events().filter_map(point).collect()
    }

    pub fn problems(&self) -> &[(Severity, String)] {
        &self.story.problems
    }

    /// There has been exactly one Problem, and it holds all of these words.
    #[track_caller]
    pub fn assert_problem(&self, severity: Severity, words: &[&str]) {
        let fits = |message: &str| words.iter().all(|word| message.contains(word));
        let problems = self.problems();
        assert!(
            matches!(problems, [(found, message)] if *found == severity && fits(message)),
            "expected one {severity:?} with {words:?}, found {problems:#?}"
        );
    }
}
