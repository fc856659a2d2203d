//! Which television standard a ROM's name says that it was made for.

/// The names of the markets with 50 Hz, and of those with 60. Their letter case does not count.
const PAL_NAMES: &str = "pal europe eur euro australia austria belgium denmark finland france \
    germany greece ireland italy netherlands holland norway poland portugal scandinavia spain \
    sweden switzerland uk unitedkingdom newzealand";
const NTSC_NAMES: &str = "ntsc pal60 usa japan world america asia brazil canada korea taiwan";
/// The short codes of GoodTools and TOSEC. Their case tells them from languages, such as `(De)`.
const PAL_CODES: &str = "E e A D F G H I S Sw FN EU AT AU BE CH DE DK ES FI FR GB IT NL NO PT SE";
const NTSC_CODES: &str = "U u J j W K B UE JE JU UJ JUE UJE US JP BR CA KR";

/// The option of each core that has one for the region, and its value for 50 Hz. A core gets only
/// those that it offers.
pub const PAL_OPTIONS: [(&str, &str); 10] = [
    ("nestopia_favored_system", "pal"),
    ("fceumm_region", "PAL"),
    ("mesen_region", "PAL"),
    ("bsnes_region", "pal"),
    ("snes9x_region", "pal"),
    ("genesis_plus_gx_region_detect", "pal"),
    ("picodrive_region", "Europe"),
    ("gearsystem_timing", "PAL (50 Hz)"),
    ("smsplus_region", "pal"),
    ("stella_console", "pal"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Pal,
    Ntsc,
}

impl Region {
    /// What the tags in a file's name say. A game that was sold in both runs at 60 Hz.
    pub fn of_name(name: &str) -> Option<Self> {
        let tags = name.split(['(', '[']).skip(1).filter_map(|rest| {
            let end = rest.find([')', ']'])?;
            // In square brackets, small letters tell of the dump: `[a]`, `[e]`.
            let is_of_dump =
                rest[end..].starts_with(']') && end == 1 && rest.starts_with(char::is_lowercase);
            (!is_of_dump).then(|| &rest[..end])
        });
        let regions: Vec<Self> = tags.flat_map(regions_in).collect();
        [Self::Ntsc, Self::Pal].into_iter().find(|region| regions.contains(region))
    }

    fn called(word: &str) -> Option<Self> {
        let name = word.to_lowercase().replace([' ', '_'], "");
        let lists = |names: &str, codes: &str| {
            names.split(' ').any(|it| it == name) || codes.split(' ').any(|it| it == word.trim())
        };
        if lists(NTSC_NAMES, NTSC_CODES) {
            Some(Self::Ntsc)
        } else {
            lists(PAL_NAMES, PAL_CODES).then_some(Self::Pal)
        }
    }
}

/// The regions in one tag, such as `Europe, Australia`, `US-EU` or `PAL-B`.
fn regions_in(tag: &str) -> Vec<Region> {
    let is_pal = |start: &str| start.eq_ignore_ascii_case("pal");
    if tag.split_once(['-', ' ']).is_some_and(|(start, kind)| is_pal(start) && kind.len() == 1) {
        return vec![Region::Pal];
    }
    let mut regions = Vec::new();
    for part in tag.split([',', '+', '&']) {
        // `Side-A` is no list of regions.
        let listed: Option<Vec<Region>> = part.split('-').map(Region::called).collect();
        regions.extend(listed.unwrap_or_default());
    }
    regions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(tags: &str, region: Option<Region>) {
        for tags in tags.split('|') {
            assert_eq!(Region::of_name(&format!("Europe Quest {tags}")), region, "{tags}");
        }
    }

    #[test]
    fn the_usual_european_tags_mean_50_hz() {
        assert_all(
            "(Europe)|(E) [!]|(PAL)|[PAL]|[E]|(europe)|(EUR)|(Germany)|(G)|(F)|(Sw)|(France) (Rev 1)|\
             (Europe, Australia)|(Europe,_Australia)|(Europe) (En,Fr,De)|(PAL-B)|(PAL A)|\
             (United Kingdom)|(1991)(Maker)(DE)|(DE-FR)|(Beta) (Spain)|(E) [b]",
            Some(Region::Pal),
        );
    }

    #[test]
    fn a_game_that_was_also_sold_for_60_hz_runs_at_that() {
        assert_all(
            "(USA)|(USA, Europe)|(Japan, Europe)|(Europe, Brazil)|(UE)|(JUE)|(World)|(US-EU)|\
             (Europe) (NTSC)|(USA) (En,Fr,De)|(U) [T+Ger]",
            Some(Region::Ntsc),
        );
    }

    #[test]
    fn languages_dump_marks_and_other_tags_name_no_region() {
        assert_all("|(En,Fr,De)|(De)|(No)|[a]|[e]|[f]|(Rev A)|(Side-A)|(Unl)|()|(E|(é)|[é]", None);
    }
}
