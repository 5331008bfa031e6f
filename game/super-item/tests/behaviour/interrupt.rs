use crate::stage::*;

/// Its set is interrupted by Fall, Guard and Prone, and then signals "flinch".
fn jumpy(actions: impl IntoIterator<Item = Action>) -> SuperItem {
    item("Axe").actions(actions).but(|axe| {
        let set = &mut axe.sets.edit()[0];
        set.on_interrupt = signal("flinch");
        set.interrupts = BodyFilter {
            states: Filter::including(["Fall"]),
            modes: Filter::including(["Guard"]),
            stances: Filter::including(["Prone"]),
        };
    })
}

fn entries() -> [Command; 3] {
    [
        Command::SetState("Fall".into()),
        Command::PlayMode(ModeRequest::new("Guard")),
        Command::SetStance("Prone".into()),
    ]
}

#[test]
fn interrupt_1_a_listed_state_mode_or_stance_force_ends_everything() {
    for entry in entries() {
        let (mut stage, aim) = (Stage::new(), aim().with(Reload::default()));
        stage.equip(jumpy([attack().under(&aim), aim]).rounds(0.0));
        stage.send_all([Press(AIM), Press(ATTACK)]);
        stage.send(entry);
        assert_eq!(stage.actions(), "start Aim, start Attack, cut Attack, cut Aim, flinch");
    }
}

#[test]
fn interrupt_2_it_cancels_the_delays_even_of_actions_that_have_exited() {
    let mut stage = Stage::new();
    stage.equip(jumpy([attack().with(mark("late").after(0.1)), aim().with(mark("late").after(0.1))]));
    stage.tap(ATTACK);
    stage.press(AIM);
    stage.set_state("Fall");
    stage.wait(0.3);
    assert_eq!(stage.signals(), "flinch");
}

#[test]
fn interrupt_2_it_cancels_the_delays_of_the_sets_own_processors() {
    let mut stage = Stage::new();
    stage.equip(jumpy([]).but(|axe| axe.sets.edit()[0].while_equipped.push(mark("late").after(0.1))));
    stage.set_state("Fall");
    stage.wait(0.3);
    assert_eq!(stage.signals(), "flinch");
}

#[test]
fn interrupt_3_an_action_is_immune_on_the_frame_it_starts() {
    let mut stage = Stage::new();
    let axe = stage.equip(jumpy([attack()]));
    stage.schedule(0.01, Command::SetState("Fall".into()));
    stage.press(ATTACK);
    assert_eq!((stage.playing(axe), stage.count("flinch")), (vec!["Attack"], 1));
}

#[test]
fn interrupt_4_lists_include_or_exclude_and_an_empty_one_matches_nothing() {
    let interrupts = |states: Filter<StateId>| {
        let mut stage = Stage::new();
        stage.equip(jumpy([]).but(|axe| axe.sets.edit()[0].interrupts.states = states));
        ["Fall", "Swim"].map(|state| {
            stage.set_state(state);
            stage.signals() == "flinch"
        })
    };
    assert_eq!(interrupts(Filter::including(["Fall"])), [true, false]);
    assert_eq!(interrupts(Filter::excluding(["Fall"])), [false, true]);
    assert_eq!(interrupts(Filter::default()), [false, false]);
    assert_eq!(interrupts(Filter { exclude: true, ids: Vec::new() }), [false, false]);
}

#[test]
fn interrupt_5_only_entry_interrupts_and_is_never_replayed() {
    let mut stage = Stage::new();
    let axe = stage.equip(jumpy([attack()]));
    stage.schedule(0.01, Command::SetState("Fall".into()));
    stage.press(ATTACK);
    stage.wait(0.2);
    stage.set_state("Fall");
    stage.set_state("Idle");
    assert_eq!((stage.playing(axe), stage.count("flinch")), (vec!["Attack"], 1));
}

#[test]
fn interrupt_5_a_set_never_interrupts_itself_but_does_interrupt_another() {
    let mut stage = Stage::new();
    let other = stage.equip(jumpy([]).accepts("Axe").held_in("Left Hand"));
    let attack =
        attack().outlasting_release().with(ProcessorEntry::new(PlayMode::new("Guard", "")).after(0.1));
    let fall = SetState { state: "Fall".into() };
    let axe =
        stage.equip(jumpy([attack.but(|attack| attack.reactions.released.push(fall.into()))]).accepts("Axe"));
    stage.press(ATTACK);
    stage.wait(0.2);
    stage.release(ATTACK);
    assert_eq!((stage.playing(axe), stage.items_of("flinch")), (vec!["Attack"], vec![other, other]));
}

#[test]
fn interrupt_6_the_reaction_needs_no_action_and_fires_once_a_frame() {
    let mut stage = Stage::new();
    stage.equip(jumpy([]));
    stage.send_all(entries());
    stage.set_state("Idle");
    stage.set_state("Fall");
    assert_eq!(stage.times("flinch"), [0, 40]);
}
