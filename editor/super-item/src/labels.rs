//! Rust names and sentences as a designer reads them.

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A Rust name as a designer reads it: `PrevCompleted` as "Prev Completed", and `Id` as "ID".
pub fn spaced(name: &str) -> String {
    let (mut text, mut previous) = (String::new(), ' ');
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            text.push(' ');
        }
        text.push(letter);
        previous = letter;
    }
    let words = text.split(' ').map(|word| match word {
        "Id" => "ID",
        "Ids" => "IDs",
        "Ik" => "IK",
        word => word,
    });
    words.collect::<Vec<_>>().join(" ")
}
