//! The section in which an Action's clip is scrubbed, and its times are dragged against it.

use crate::{
    desk::Desk,
    form::Form,
    lanes::{self, Drag, Grip, Lane},
    preview::Place,
    selection::open_scene,
    stage::Cue,
    ui::{Backdrop, Cell, Choice, Input, Marks, Menu, Slide, Tone, Width},
    view::View,
};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use fyrox_super_item::{
    internal::{ClipTiming, Poser},
    prelude::*,
};
use fyroxed_base::Message;

const LABEL: Width = Width::Fixed(92.0);
/// The timeline runs this much past the last thing on it, so that can be dragged later.
const ROOM: f32 = 1.1;

pub fn section(form: &mut Form, item: &SuperItem, set: usize, index: usize) {
    let action = &item.sets[set].actions[index];
    let clips = lanes::clips(action);
    let chosen = form.view.scrub.clip.min(clips.len().saturating_sub(1));
    let heading = Cell::new(Tone::Plain, "Clip")
        .beside(clips.get(chosen).map_or("", |clip| &clip.name))
        .tip("See the Action on a character, and time it against its clip.");
    let (open, heading) = form.fold("#Clip", &[""; 0], false, heading);
    form.row("#Clip", Backdrop::None, vec![heading]);
    if !open {
        return;
    }
    form.indented(|form| {
        let Some((character, side)) = character_row(form, item) else {
            return form.hint("#character", "Put the item in a scene with a character that has a hand.");
        };
        let mut cue = Cue { set, action: Some(index), clip: None };
        if clips.len() > 1 {
            let names = clips.iter().map(|clip| clip.name.clone()).collect();
            let cell = drop_down(names, chosen, |view, clip| view.scrub.clip = clip);
            form.row(
                "#plays",
                Backdrop::None,
                vec![label("Plays", "A Play Mode, or a step of a Combo."), cell],
            );
        }
        let poser = open_scene(form.editor).and_then(|(_, graph)| Poser::new(graph, character));
        match clips.get(chosen).map(|clip| (clip, poser.and_then(|mut it| it.timing(&clip.request, side)))) {
            None => form.hint("#clip", "It has no Play Mode or Combo, so only its IK shows."),
            Some((clip, None)) => {
                let ModeRequest { mode, ability, .. } = &clip.request;
                form.hint("#clip", &format!("The character has no clip for {mode} {ability}."));
            }
            Some((clip, Some(timing))) => {
                let path = format!("sets[{set}].actions[{index}]");
                let lanes = |drag| lanes::lanes(item, (&path, action), clip, &timing, drag);
                // The scale must not change under a drag.
                let times = lanes(None).into_iter().flat_map(|lane| lane.grips).map(|grip| grip.time());
                let span = times.fold(timing.seconds.max(0.1), f32::max) * ROOM;
                let drag = form.view.scrub.drag.clone();
                let seconds = form.view.scrub.seconds.min(span);
                cue.clip = Some((clip.request.clone(), seconds));
                timeline(form, &timing, lanes(drag.as_ref()), seconds, span);
            }
        }
        form.view.scrub.showing = Some((character, cue));
    });
}

fn label(text: &str, tip: &str) -> Cell {
    Cell::new(Tone::Plain, text).width(LABEL).tip(tip)
}

fn drop_down(names: Vec<String>, chosen: usize, choose: impl Fn(&mut View, usize) + Clone + 'static) -> Cell {
    Cell::new(Tone::Field, &names[chosen]).on_click(move |desk| {
        let choices = names.iter().enumerate().map(|(index, name)| {
            let choose = choose.clone();
            Choice::new(name, move |desk| desk.view(|view| choose(view, index)))
        });
        desk.menu =
            Some(Menu { choices: choices.collect(), current: names[chosen].clone(), ..Menu::default() });
    })
}

/// Returns the chosen character, and the side that it holds the item on.
fn character_row(form: &mut Form, item: &SuperItem) -> Option<(Handle<Node>, Side)> {
    let (scene, graph) = open_scene(form.editor)?;
    let holders = graph.traverse_iter(scene.scene_content_root).filter_map(|(handle, node)| {
        let manager = node.try_get_script::<SuperItemManager>()?;
        Some(((handle, Place::usual(manager, item)?.side(manager)?), node.name_owned()))
    });
    // The engine walks from the last child to the first.
    let (holders, names): (Vec<_>, Vec<_>) = holders.collect::<Vec<_>>().into_iter().rev().unzip();
    let chosen = holders.iter().position(|(node, _)| *node == form.view.scrub.character).unwrap_or(0);
    let (character, side) = *holders.get(chosen)?;
    let cells = vec![
        label("Character", "Who holds the item. Its pose is never saved."),
        drop_down(names, chosen, move |view, index| view.scrub.character = holders[index].0),
        Cell::button("Look")
            .width(Width::Fit)
            .tip("Bring the camera to the character.")
            .on_click(move |desk| desk.editor.message_sender.send(Message::FocusObject(character))),
    ];
    form.row("#character", Backdrop::None, cells);
    Some((character, side))
}

fn timeline(form: &mut Form, timing: &ClipTiming, lanes: Vec<Lane>, seconds: f32, span: f32) {
    let marks = Marks {
        clip_end: timing.seconds / span,
        signals: timing.signals.iter().map(|(time, _)| time / span).collect(),
        playhead: seconds / span,
        ..Marks::default()
    };
    let ruler = Cell::track(Marks { is_ruler: true, ..marks.clone() }).on(move |desk, input| {
        if let Input::Slide(_, share) = input {
            desk.view(|view| view.scrub.seconds = hundredths(share.min(1.0) * span));
        }
    });
    let time = label(&format!("{seconds:.2} of {:.2} s", timing.seconds), "Drag along the clip.");
    form.row("#time", Backdrop::None, vec![time, ruler]);
    for Lane { name, tip, bar, grips } in lanes {
        let shares = grips.iter().map(|grip| grip.time() / span).collect();
        let marks = Marks { bar: bar.map(|bar| bar.map(|time| time / span)), grips: shares, ..marks.clone() };
        let track = Cell::track(marks).on(move |desk, input| {
            if let Input::Slide(slide, share) = input {
                slide_grip(desk, &grips, slide, share * span);
            }
        });
        form.row(&format!("#lane {name}"), Backdrop::None, vec![label(&name, tip), track]);
    }
    for (time, name) in timing.signals.iter().cloned() {
        let signal = Cell::new(Tone::Note(Some(Severity::Warning)), format!("{name} at {time:.2} s"))
            .on_click(move |desk| desk.view(|view| view.scrub.seconds = time));
        form.row(
            "#signal",
            Backdrop::None,
            vec![label("Signal", "A signal in the clip. Click it to go there."), signal],
        );
    }
}

fn hundredths(seconds: f32) -> f32 {
    (seconds.max(0.0) * 100.0).round() / 100.0
}

/// Moves the grip that was nearest to the press, and the playhead with it.
fn slide_grip(desk: &mut Desk, grips: &[Grip], slide: Slide, time: f32) {
    let mut ended = None;
    desk.view(|View { scrub, .. }| {
        if slide == Slide::Begin {
            // Of two in one place, a press to their right takes the later.
            let distance = |(index, grip): &(usize, &Grip)| (grip.time() + *index as f32 * 1e-4 - time).abs();
            let nearest = grips.iter().enumerate().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            scrub.drag = nearest.map(|(_, grip)| Drag { grip: grip.clone(), from: time, value: grip.value });
        }
        if let Some(drag) = &mut scrub.drag {
            if time != drag.from {
                drag.value = hundredths(drag.grip.value + time - drag.from);
            }
            scrub.seconds = (drag.grip.origin + drag.value).max(0.0);
        }
        ended = scrub.drag.take_if(|_| slide == Slide::End);
    });
    match ended {
        Some(Drag { grip, value, .. }) if grip.is_number => desk.set(&grip.path, Number::Constant(value)),
        Some(Drag { grip, value, .. }) => desk.set(&grip.path, value),
        None => {}
    }
}
