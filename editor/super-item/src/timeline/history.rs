//! The last seconds of a trace, sorted into one lane for each Action.

use fyrox_super_item::{Time, TraceEntry, TraceKind};

/// How many seconds the timeline shows.
pub const SPAN: f32 = 10.0;

#[derive(Default)]
pub struct History {
    /// Each character that has a lane, by its node's index and name.
    pub characters: Vec<(u32, String)>,
    pub lanes: Vec<Lane>,
    /// The time of the latest entry.
    pub now: Time,
    frame: u64,
}

#[derive(Default)]
pub struct Lane {
    /// A place in [`History::characters`].
    pub character: usize,
    item: u32,
    action: String,
    pub title: String,
    /// Each start, and its exit if that has come.
    pub plays: Vec<(Time, Option<Time>)>,
    pub marks: Vec<(Time, TraceKind)>,
    /// The latest refusal or interruption, or a release that no input caused.
    pub note: String,
}

impl History {
    pub fn extend(&mut self, entries: Vec<TraceEntry>) {
        for entry in entries {
            // Loading a save turns the clock back.
            if entry.frame < std::mem::replace(&mut self.frame, entry.frame) {
                (self.lanes, self.now) = (Vec::new(), Time::ZERO);
            }
            self.now = self.now.max(entry.time);
            if entry.kind != TraceKind::Other {
                self.lane_of(&entry).add(entry);
            }
        }
        let start = self.now - Time::from_seconds(SPAN);
        self.lanes.retain_mut(|lane| {
            lane.plays.retain(|(_, exit)| exit.is_none_or(|exit| exit >= start));
            lane.marks.retain(|(time, _)| *time >= start);
            !lane.plays.is_empty() || !lane.marks.is_empty()
        });
    }

    fn lane_of(&mut self, entry: &TraceEntry) -> &mut Lane {
        let (who, item) = entry.nodes;
        // A deleted character has lost its name by the time that its Actions exit.
        let is_them =
            |(index, name): &(u32, String)| *index == who && [name, ""].contains(&&*entry.character);
        let character = self.characters.iter().rposition(is_them).unwrap_or_else(|| {
            self.characters.push((who, entry.character.clone()));
            self.characters.len() - 1
        });
        let is_it =
            |lane: &Lane| (lane.character, lane.item, &lane.action) == (character, item, &entry.action);
        let place = self.lanes.iter().position(is_it).unwrap_or_else(|| {
            let mut names = vec![&*entry.character, &entry.item, &entry.action];
            names.retain(|name| !name.is_empty());
            names.dedup();
            let lane = Lane {
                character,
                item,
                action: entry.action.clone(),
                title: names.join(" > "),
                ..Lane::default()
            };
            let place =
                self.lanes.partition_point(|other| (other.character, other.item) <= (character, item));
            self.lanes.insert(place, lane);
            place
        });
        &mut self.lanes[place]
    }
}

impl Lane {
    fn add(&mut self, TraceEntry { time, kind, text, .. }: TraceEntry) {
        match (kind, self.plays.last_mut()) {
            (TraceKind::Started, _) => self.plays.push((time, None)),
            (TraceKind::Exited | TraceKind::Interrupted, Some((_, exit @ None))) => *exit = Some(time),
            _ => {}
        }
        self.marks.push((time, kind));
        if !matches!(kind, TraceKind::Started | TraceKind::Ran | TraceKind::Exited)
            && text != "released: Input"
        {
            self.note = format!("{:.2} s: {text}", time.seconds());
        }
    }
}
