//! The stage's lines by topic and by time.

use super::*;
use fyrox_super_item_stage::Line;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Focus,
    Move,
    Action,
    Mode,
    Signal,
    Other,
}

fn topic(line: &Line) -> Topic {
    use EventKind::*;
    match line.event.kind {
        Focused | Unfocused => Topic::Focus,
        Picked
        | Holstered { .. }
        | Equipped { .. }
        | Unequipped
        | Dropped
        | Refused { .. }
        | Thrown
        | Consumed => Topic::Move,
        ActionStarted { .. }
        | ActionRefused { .. }
        | ActionReleased { .. }
        | ActionExited { .. }
        | Unpaid { .. } => Topic::Action,
        ModeStarted { .. } | ModeEnded { .. } => Topic::Mode,
        Signal { .. } => Topic::Signal,
        _ => Topic::Other,
    }
}

/// The methods that return a `String` tell what has happened since the last of them was called.
impl Stage {
    fn tell(&mut self, wanted: impl Fn(Topic) -> bool) -> String {
        let new = &self.inner.lines()[std::mem::replace(&mut self.told, self.inner.lines().len())..];
        let lines = new.iter().filter(|line| topic(line) == Topic::Signal || wanted(topic(line)));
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
        self.zero = self.graph().item_time().unwrap_or_default();
        self.inner.forget();
        self.told = 0;
    }

    /// Every event since [`Self::forget`].
    pub fn events(&self) -> impl Iterator<Item = &ItemEvent> {
        self.lines().iter().map(|line| &line.event)
    }

    /// The events with this line, since [`Self::forget`].
    pub fn events_of(&self, text: &str) -> Vec<&ItemEvent> {
        self.lines().iter().filter(|line| line.text == text).map(|line| &line.event).collect()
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
        let lines = self.lines().iter().map(|line| (self.milliseconds(&line.event), line.text.clone()));
        let mut lines: Vec<_> = lines.collect();
        lines.sort_by_key(|(time, _)| *time);
        lines
    }

    fn milliseconds(&self, event: &ItemEvent) -> u32 {
        ((event.time - self.zero).seconds() * 1e3).round() as u32
    }

    /// Where each blow and shot struck.
    pub fn hit_points(&self) -> Vec<Vector3<f32>> {
        let point = |event: &ItemEvent| match event.kind {
            EventKind::Hit { point } => Some(point),
            _ => None,
        };
        self.events().filter_map(point).collect()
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
