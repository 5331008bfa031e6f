//! Text as a slip of the hand or a broken download leaves it.

/// The text cut short at each of its places, and with each token replaced by each of some odd ones.
pub fn mangled(text: &str) -> impl Iterator<Item = String> {
    const ODD: [&str; 12] =
        ["", "NaN", "-inf", "-1", "1e999", "99999999999999999999", "\"", "(", "]", "/*", "\0", "剣"];
    let edges = text.match_indices(|letter: char| !letter.is_alphanumeric() && letter != '.');
    let edges: Vec<_> = edges.flat_map(|(place, edge)| [place, place + edge.len()]).collect();
    let tokens = edges.clone().into_iter().zip(edges.into_iter().skip(1)).filter(|(start, end)| start < end);
    let edited =
        tokens.flat_map(move |(start, end)| ODD.map(|odd| [&text[..start], odd, &text[end..]].concat()));
    text.char_indices().map(|(end, _)| text[..end].to_owned()).chain(edited)
}
