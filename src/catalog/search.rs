//! Finding a game by a few letters of its name.

use super::names::folded;

/// How well a name fits what was typed, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It begins with that.
    Start,
    /// Each word that was typed begins one of its words.
    Words,
    /// What was typed is the beginnings of its words run together, as `smb` or `megaman`.
    RunTogether,
    /// Each word that was typed is somewhere in it.
    Within,
}

pub struct Query {
    text: String,
    joined: String,
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let text = folded(typed);
        Self { joined: text.replace(' ', ""), text }
    }

    /// The same with `ae`, `oe` and `ue` read as umlauts, as German has them where keys lack those.
    pub fn with_umlauts(&self) -> Self {
        Self::new(&self.text.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü"))
    }

    /// How a folded name fits, if it does. Nothing fits an empty query.
    pub fn fit(&self, name: &str) -> Option<Fit> {
        let mut typed = self.text.split(' ');
        if self.text.is_empty() || !self.joined.bytes().all(|it| name.as_bytes().contains(&it)) {
            None
        } else if name.starts_with(&self.text) {
            Some(Fit::Start)
        } else if typed.clone().all(|start| name.split(' ').any(|word| word.starts_with(start))) {
            Some(Fit::Words)
        } else if runs_together(self.joined.as_bytes(), name) {
            Some(Fit::RunTogether)
        } else {
            typed.all(|part| name.contains(part)).then_some(Fit::Within)
        }
    }
}

/// Whether `typed` is made of beginnings of words of `name`, in their order.
fn runs_together(typed: &[u8], name: &str) -> bool {
    // How many letters of it the words so far can account for, as a set of bits.
    let mut reached: u64 = 1;
    let typed = &typed[..typed.len().min(u64::BITS as usize - 1)];
    for word in name.split(' ') {
        let before = reached;
        for start in (0..typed.len()).filter(|start| before & (1 << start) != 0) {
            let shared = typed[start..].iter().zip(word.bytes()).take_while(|(a, b)| **a == *b);
            for length in 1..=shared.count() {
                reached |= 1 << (start + length);
            }
        }
    }
    reached & (1 << typed.len()) != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_word_order_and_missing_spaces_are_forgiven() {
        let name = folded("Écoute: Super Moon Racer 2");
        for (typed, fit) in [
            ("ECOU", Some(Fit::Start)),
            ("racer écoute", Some(Fit::Words)),
            ("2 mo ", Some(Fit::Words)),
            ("smr2", Some(Fit::RunTogether)),
            ("moonracer", Some(Fit::RunTogether)),
            ("acer", Some(Fit::Within)),
            ("racer 3", None),
            ("rms", None),
            (" ", None),
        ] {
            assert_eq!(Query::new(typed).fit(&name), fit, "{typed}");
        }
    }

    #[test]
    fn an_umlaut_can_be_spelt_out() {
        let query = Query::new("OELPRINZ GRUEN").with_umlauts();
        assert_eq!(query.fit(&folded("Ölprinz: Grüne Wüste")), Some(Fit::Start));
    }
}
