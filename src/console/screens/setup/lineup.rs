//! Makes a game's options follow the people who join and sit out.

use crate::cartridge::{Label, Options, Value};
use crate::console::guard;

/// `options` as their rows show them: a mode that needs more people than were asked for has more.
pub fn as_played(label: &Label, options: &Options) -> Options {
    let people = label.lineup_for(options).people() as i32;
    match options.get("players") {
        Some(&Value::Number(asked)) if asked < people => options.clone().with("players", people),
        _ => options.clone(),
    }
}

/// The options nearest to `options` under which the game has room for exactly `people`.
pub fn for_people(label: &Label, options: &Options, people: usize) -> Option<Options> {
    let (count, places) = (people as i32, label.lineup_for(options).places().len() as i32);
    let with = |changes: &[(&str, Value)]| {
        let declared = changes.iter().filter(|(key, _)| label.find_setting(key).is_ok());
        declared.fold(options.clone(), |options, (key, value)| options.with(key, value.clone()))
    };
    let bots = options.number("bots");
    let mut tries = vec![
        // A newcomer takes a computer's place before the table grows.
        with(&[("bots", (places - count).min(bots).into())]),
        with(&[("players", (count + bots).into())]),
        with(&[("bots", (places - count).into())]),
        with(&[
            ("players", count.max(2).into()),
            ("opponent", if people == 1 { "normal" } else { "human" }.into()),
        ]),
    ];
    // Some games are for one alone until another mode is chosen.
    for setting in &label.settings {
        let modes = setting.choices().iter().map(|choice| choice.value.as_str().into());
        tries.extend(modes.map(|mode| with(&[("players", count.into()), (setting.key(), mode)])));
    }
    tries.into_iter().find(|tried| {
        label.lineup_for(tried).people() == people && guard::boot(label, 0, tried).is_ok()
    })
}
