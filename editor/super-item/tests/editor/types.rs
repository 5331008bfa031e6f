//! Rows for every type, built in or not.

use crate::fixtures::*;
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Finds the fields that have no doc comment, and so no tooltip.
fn gaps(value: &dyn Reflect, types: &FieldTypes, found: &mut Vec<String>) {
    tree::walk(value, value.type_name(), &mut |field| {
        tree::contents(field.value).fields_ref(&mut |fields| {
            let named =
                fields.iter().filter(|it| it.name.starts_with(char::is_lowercase) || !it.name.ends_with('0'));
            let ours = !field.value.type_name().contains("::")
                || field.value.type_name().starts_with("fyrox_super_item");
            found.extend(
                named
                    .filter(|it| ours && it.doc.is_empty())
                    .map(|it| format!("{}.{} has no tooltip", field.path, it.name)),
            );
        });
        if let Some(FieldType::List { make }) = types.of(field.value) {
            gaps(&*make(), types, found);
        }
        true
    });
}

/// Copies of a value with an entry in every list, which between them have every variant of every enum.
fn variations<T: Reflect + Clone>(mut value: T, types: &FieldTypes) -> Vec<T> {
    let (mut tried, mut all) = (Vec::new(), Vec::new());
    loop {
        let mut next = None;
        tree::walk(&value, "", &mut |field| {
            let path = field.path.to_owned();
            let untried =
                |variant: &'static str| Some((path.clone(), variant)).filter(|it| !tried.contains(it));
            // The last that is found is the deepest, which an outer variant would replace.
            next = match types.of(field.value) {
                Some(FieldType::List { make }) => untried("").map(|step| (step, make())),
                Some(FieldType::Choice { variants, make, .. }) => {
                    variants.iter().find_map(|variant| untried(variant).zip(make(variant)))
                }
                _ => None,
            }
            .or(next.take());
            true
        });
        let Some((step, new)) = next else {
            all.push(value);
            return all;
        };
        let mut new = Some(new);
        tree::edit(&mut value, &step.0, |field| {
            field.as_list_mut(&mut |list| _ = list.map(|list| list.reflect_push(new.take().unwrap())));
            new.map(|new| field.set(new).unwrap())
        });
        if !step.1.is_empty() {
            all.push(value.clone());
        }
        tried.push(step);
    }
}

fn every<P, Entry: From<P>>(catalogue: Vec<(Kind, P)>, vary: impl Fn(P) -> Vec<P>) -> Vec<Entry> {
    catalogue.into_iter().flat_map(|(_, part)| vary(part)).map(Entry::from).collect()
}

/// Opens every fold in the Inspector, and checks that each field has an editor.
fn assert_all_editable(me: &Designer) {
    me.open_all_folds();
    let cells = me.sheet(INSPECTOR).into_iter().flat_map(|(_, cells)| cells);
    let texts = cells.chain(me.stock_texts().into_iter().map(|(text, _)| text));
    let missing: Vec<_> =
        texts.filter(|text| text.contains("No editor for") || text.contains("Editor Is Missing")).collect();
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn fault_19_every_registered_processor_condition_and_reaction_has_editors_and_tooltips() {
    in_editor(|me| {
        me.settle();
        let types = &FieldTypes::all();
        let mut action = Action::new("All", ActionId::ATTACK);
        action.processors = every(Part::<dyn AnyProcessor>::catalogue(), |part| variations(part, types));
        action.conditions_on_owner =
            every(Part::<dyn AnyCondition>::catalogue(), |part| variations(part, types));
        action.reactions.start = every(Part::<dyn AnyReaction>::catalogue(), |part| variations(part, types));
        action.ik.goals.push(IkGoal::default());
        let mut undocumented = Vec::new();
        gaps(&SuperItem::new("All", [action.clone()]), types, &mut undocumented);
        gaps(&SuperItemManager::default(), types, &mut undocumented);
        assert!(undocumented.is_empty(), "{undocumented:#?}");
        let count = action.processors.len();
        me.level(move |graph| _ = item(graph, "All", &[], [action]));
        me.select("All");

        for tab in ["Auto", "IK", "Reactions", "Conditions", "Processors"] {
            me.click("#action", tab);
            assert_all_editable(me);
        }
        assert!(!me.row(&at(&format!("processors[{}].delay", count - 1))).is_empty());
        assert!(me.tooltip(&at("processors[0].delay"), "Delay").starts_with("Seconds from"));
    });
}

#[test]
fn fault_19_every_script_has_editors() {
    in_editor(|me| {
        me.level(|graph| {
            let (node, types) = (pivot(graph, graph.get_root(), "All", [0.0; 3]), &FieldTypes::all());
            graph[node].add_script(variations(SuperItemManager::default(), types).pop().unwrap());
            let bindings = variations(Binding::default(), types);
            graph[node].add_script(ItemInput::new(bindings));
            graph[node].add_script(Hitbox::default());
            graph[node].add_script(Reins::default());
            graph[node].add_script(Damageable::default());
            let item = pivot(graph, graph.get_root(), "Item", [0.0; 3]);
            graph[item].add_script(variations(SuperItem::default(), types).pop().unwrap());
        });
        me.select("All");
        for page in ["Places", "Pose", "Input", "Modes", "More"] {
            me.click("#page", page);
            assert_all_editable(me);
        }
        me.select("Item");
        me.click("#page", "Item");
        assert_all_editable(me);
    });
}

#[derive(
    Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, AsRefStr, EnumString, VariantNames,
)]
enum Element {
    #[default]
    Fire,
    Frost {
        slow: f32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
struct Rune {
    element: Element,
    offset: Vector3<f32>,
    on_hit: Vec<ProcessorEntry>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Reflect)]
struct Enchant {
    runes: Vec<Rune>,
    glow: Prefab,
    limit: Option<u32>,
}

impl Processor for Enchant {
    const KIND: Kind = Kind { name: "Enchant", category: "Magic", description: "Carves runes." };
    type State = ();

    fn summary(&self) -> String {
        format!("carve {} runes", self.runes.len())
    }

    fn run(&self, _: &mut (), _: &mut ProcessorContext) -> Progress {
        Progress::Done
    }

    fn check(&self, check: &mut Check) {
        if self.runes.is_empty() {
            check.error("runes", "Enchant has no runes", "Add one.");
        }
    }

    fn field_types(types: &mut FieldTypes) {
        types.choice::<Element>().list::<Rune>().optional::<u32>();
    }
}

#[test]
fn a_games_own_type_is_picked_edited_and_checked_with_no_editor_code() {
    in_editor(|me| {
        register_processor::<Enchant>();
        me.write("data/spark.rgs", &[], |_| {});
        me.armoury("Sword");
        let field = |field: &str| at(&format!("processors[1].processor.{field}"));

        me.search(PROCESSORS, "Add", "magic");
        assert_eq!(me.row(&field("runes!")), ["Enchant has no runes. Add one."]);
        me.click(&field("runes"), "Add");
        me.choose(&field("runes[0].element"), "Fire", "Frost");
        me.fill(&field("runes[0].element.Frost@slow"), "0.5");
        me.fill(&field("runes[0].offset"), "2");
        me.search(&field("runes[0].on_hit"), "Add", "spend");
        assert!(
            me.row(&field("runes[0].on_hit[0].processor.stat!")).concat().contains("the stat \"Rounds\"")
        );
        me.choose(&field("glow"), "None", "spark.rgs");
        me.choose(&field("limit"), "None", "Some");
        me.fill(&field("limit"), "4");
        me.save_and_reload(LEVEL);

        let entry = me.item("Sword").sets[0].actions[0].processors[1].clone();
        let enchant = tree::cast::<Enchant>(entry.processor.settings().unwrap()).unwrap();
        let (element, on_hit) = (Element::Frost { slow: 0.5 }, vec![Spend::default().into()]);
        assert_eq!(enchant.runes, [Rune { element, offset: Vector3::new(2.0, 0.0, 0.0), on_hit }]);
        assert_eq!(enchant.limit, Some(4));
        me.select("Sword");
        me.click(&at("processors[1]"), "Enchant\nOn Start: carve 1 runes");
        assert_eq!(me.row(&field("glow")), ["Glow", "spark.rgs"]);
    });
}
