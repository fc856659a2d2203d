//! Takes the formatting out of a flash card.

/// The tags that part words. Others, such as `<b>`, may stand within one.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "tr"];

/// `cell` on one line, without HTML and without Anki's references to sounds.
pub fn plain_text(cell: &str) -> String {
    let mut text = String::new();
    let mut rest = cell;
    while let Some(start) = rest.find(['<', '[']) {
        text.push_str(&rest[..start]);
        rest = &rest[start..];
        let name = rest[1..].trim_start_matches('/');
        let is_tag = rest.starts_with('<') && name.starts_with(|c: char| c.is_ascii_alphabetic());
        if !is_tag && !rest.starts_with("[sound:") {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
            continue;
        }
        let Some((_, after)) = rest.split_once(if is_tag { '>' } else { ']' }) else { break };
        if name.split([' ', '/', '>']).next().is_some_and(|name| BREAKS.contains(&name)) {
            text.push(' ');
        }
        rest = after;
    }
    text.push_str(rest);
    html_escape::decode_html_entities(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}
