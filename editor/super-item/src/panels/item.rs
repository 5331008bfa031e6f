//! An item's two pages: its own settings, and its Actions.

use super::actions;
use crate::form::{Form, Tab};
use fyrox::core::reflect::Reflect;
use fyrox_super_item::prelude::*;

pub fn panel(form: &mut Form, item: &SuperItem) {
    let mut settings = Vec::new();
    item.fields_ref(&mut |fields| settings = fields.iter().map(|field| field.name.to_owned()).collect());
    settings.retain(|name| name != "sets");
    let tabs = [
        Tab {
            name: "Item",
            tip: "What it is, and how it is held and stored.",
            count: None,
            paths: settings.clone(),
        },
        Tab { name: "Actions", tip: "What it does.", count: None, paths: vec!["sets".into()] },
    ];
    if form.tabs("page", 1, &tabs) == "Actions" {
        if readable(form, "sets", item.sets.error()) {
            actions::page(form, item);
        }
        return;
    }
    for field in &settings {
        let (label, error) = match field.as_str() {
            "pick" => (Some("Pick Up"), None),
            "reactions" => (Some("Item Reactions"), item.reactions.error()),
            "while_equipped" => (None, item.while_equipped.error()),
            _ => (None, None),
        };
        if readable(form, field, error) {
            form.field_at(field, label);
        }
    }
}

/// Text that could not be read gets no rows, since any edit would replace it.
fn readable(form: &mut Form, path: &str, error: Option<&TextError>) -> bool {
    if error.is_some() {
        form.problems_at(path);
    }
    error.is_none()
}
