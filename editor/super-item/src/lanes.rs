//! An Action's clips, and where its times fall on each.

use crate::stage::played_by;
use fyrox_super_item::{
    catalogue::{Combo, Damager},
    internal::{ClipTiming, tree},
    prelude::*,
};

/// An Ability that an Action plays.
pub struct Clip {
    pub name: String,
    pub request: ModeRequest,
    /// The Play Mode or Combo that plays it, and the Combo's step.
    processor: usize,
    step: Option<usize>,
}

/// A time that can be dragged.
#[derive(Clone, Debug)]
pub struct Grip {
    pub path: String,
    /// When in the clip it counts from.
    pub origin: f32,
    pub value: f32,
    /// Whether the setting is a [`Number`], and not a plain one.
    pub is_number: bool,
}

impl Grip {
    pub fn time(&self) -> f32 {
        self.origin + self.value
    }
}

/// A time that is being dragged. It is set when the drag ends, so that it is one undo step.
#[derive(Clone, Debug)]
pub struct Drag {
    pub grip: Grip,
    /// Where on the timeline the mouse went down.
    pub from: f32,
    pub value: f32,
}

/// One row of the timeline.
pub struct Lane {
    pub name: String,
    pub tip: &'static str,
    pub bar: Option<[f32; 2]>,
    pub grips: Vec<Grip>,
}

fn settings<T: 'static>(entry: &ProcessorEntry) -> Option<&T> {
    tree::cast(tree::contents(&entry.processor))
}

pub fn clips(action: &Action) -> Vec<Clip> {
    let mut clips = Vec::new();
    for (processor, entry) in action.processors.iter().enumerate().filter(|(_, entry)| entry.enabled) {
        if let Some(request) = played_by(entry) {
            let name = format!("{} {}", request.mode, request.ability).trim_end().into();
            clips.push(Clip { name, request, processor, step: None });
        } else if let Some(combo) = settings::<Combo>(entry) {
            clips.extend(combo.steps.iter().enumerate().map(|(index, step)| Clip {
                name: format!("Step {}: {}", index + 1, step.name),
                request: ModeRequest {
                    ability: step.ability.clone(),
                    ..ModeRequest::new(combo.mode.clone())
                },
                processor,
                step: Some(index),
            }));
        }
    }
    clips
}

/// The lanes of the Action at `path`. A Processor has one if it runs at a known time in the clip.
pub fn lanes(
    item: &SuperItem,
    (path, action): (&str, &Action),
    clip: &Clip,
    timing: &ClipTiming,
    drag: Option<&Drag>,
) -> Vec<Lane> {
    let grip = |processor: usize, field: &str, origin: f32, value: f32| {
        let path = format!("{path}.processors[{processor}].{field}");
        let value = drag.filter(|drag| drag.grip.path == path).map_or(value, |drag| drag.value);
        Grip { path, origin, value, is_number: false }
    };
    let signal = |name: &Name, after: f32| {
        timing.signals.iter().find(|(time, it)| it == name && *time >= after).map(|(time, _)| *time)
    };
    let (player, mut lanes, mut beat) = (&action.processors[clip.processor], Vec::new(), None);
    if let Some((combo, index)) = settings::<Combo>(player).zip(clip.step) {
        let step = &combo.steps[index];
        let of_step =
            |field, value| grip(clip.processor, &format!("processor.steps[{index}].{field}"), 0.0, value);
        let beats = of_step("beat", step.beat);
        beat = Some(beats.time());
        lanes.push(Lane { name: "Beat".into(), tip: "When this step beats.", bar: None, grips: vec![beats] });
        // An end that a signal sets has nothing to drag.
        let ends = [
            (&combo.opens_on, of_step("window_opens", step.window_opens)),
            (&combo.closes_on, of_step("window_closes", step.window_closes)),
        ];
        let bar = ends.each_ref().map(|(on, grip)| {
            if on.is_none() { grip.time() } else { signal(on, 0.0).unwrap_or(timing.seconds) }
        });
        let grips = ends.into_iter().filter(|(on, _)| on.is_none()).map(|(_, grip)| grip).collect();
        lanes.push(Lane {
            name: "Next Step".into(),
            tip: "The window in which the next step may begin.",
            bar: Some(bar),
            grips,
        });
    }
    for (index, entry) in action.processors.iter().enumerate() {
        let with_clip = clip.step.unwrap_or(0) == 0
            && entry.follows == player.follows
            && entry.execute.iter().any(|moment| player.execute.contains(moment));
        let origin = beat
            .filter(|_| index > clip.processor && entry.execute.contains(&Moment::Beat))
            .or(signal(&action.name, 0.0).filter(|_| entry.execute.contains(&Moment::Animation)))
            .or(with_clip.then_some(-player.delay));
        let Some(origin) = origin.filter(|_| entry.enabled && index != clip.processor) else {
            continue;
        };
        let delay = grip(index, "delay", origin, entry.delay);
        let (start, name) = (delay.time(), entry.processor.name().to_string());
        let mut lane = Lane { name, tip: "Drag to set its Delay.", bar: None, grips: vec![delay] };
        if let Some(damager) = settings::<Damager>(entry) {
            let window = match &damager.window {
                Number::Constant(seconds) => {
                    let window = Grip { is_number: true, ..grip(index, "processor.window", start, *seconds) };
                    lane.tip = "Drag the left end to set its Delay, and the right to set its Window.";
                    lane.grips.push(window.clone());
                    window.value
                }
                Number::Stat(id) => {
                    item.stats.iter().find(|stat| stat.id == *id).map_or(0.0, |stat| stat.value)
                }
            };
            lane.bar =
                Some([start, signal(&damager.closes_on, start).unwrap_or(f32::MAX).min(start + window)]);
        }
        lanes.push(lane);
    }
    lanes
}
