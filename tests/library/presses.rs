//! How many presses lead from launch into one of 10,000 games. A hold counts as one. Run it with
//! `--nocapture` to see the figures.

use std::collections::BTreeSet;

use couchcade::Dice;
use serde_json::Value;

use super::home::Home;
use super::live::Live;
use super::machines::install_mock;

const GAMES: usize = 10_000;
const SOUGHT: usize = 100;
/// The keys of the search screen.
const KEY_ROWS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890"];

/// Titles as a collection has them: many begin alike, and many are one of a series.
fn titles(dice: &mut Dice) -> Vec<String> {
    let lines = include_str!("../../assets/hangman/english.txt").lines();
    let words = lines.filter(|line| !line.starts_with('#')).flat_map(|line| line.split(", "));
    let words: Vec<&str> =
        words.filter(|it| it.len() > 2 && it.bytes().all(|it| it.is_ascii_lowercase())).collect();
    let mut titles = BTreeSet::new();
    while titles.len() < GAMES {
        let start = dice.pick(&["", "", "", "", "super ", "super ", "the ", "mega "]).unwrap();
        let count = dice.between(1, 3);
        let name = Vec::from_iter((0..count).map(|_| *dice.pick(&words).unwrap())).join(" ");
        titles.insert(format!("{start}{name}"));
        for part in 2..=*dice.pick(&[1, 1, 1, 1, 2, 3, 5]).unwrap() {
            titles.insert(format!("{start}{name} {part}"));
        }
    }
    titles.into_iter().take(GAMES).collect()
}

/// Someone with a pad, who knows the title and what is on screen.
struct Player {
    console: Live,
    presses: usize,
    /// The same, with each step of a hold counted.
    steps: usize,
}

impl Player {
    fn at(home: &Home) -> Self {
        Self { console: Live::start(home, &[]), presses: 0, steps: 0 }
    }

    fn tap(&mut self, button: &str) -> Value {
        self.presses += 1;
        self.steps += 1;
        self.console.play(&format!("tap 1 {button}"))
    }

    /// Holds a direction until the cursor is on something that `is_wanted`, for two seconds at most.
    fn hold(&mut self, direction: &str, is_wanted: impl Fn(&str) -> bool) {
        let mut cursor = self.cursor();
        if is_wanted(&cursor) {
            return;
        }
        self.presses += 1;
        self.console.send(&format!("press 1 {direction}"));
        for _ in 0..120 {
            self.console.send("wait 1");
            let now = self.cursor();
            self.steps += usize::from(now != cursor);
            cursor = now;
            if is_wanted(&cursor) {
                return self.console.send(&format!("release 1 {direction}\nwait 1"));
            }
        }
        panic!("holding {direction} ends at {cursor}");
    }

    fn cursor(&mut self) -> String {
        self.console.play("")["cursor"].as_str().unwrap().into()
    }

    fn enter(&mut self, letter: char) {
        let place = |key: &str| {
            let mut rows = KEY_ROWS.iter().enumerate();
            rows.find_map(|(row, keys)| Some((row, keys.find(key)?))).unwrap_or((2, 10))
        };
        let key = letter.to_ascii_uppercase().to_string();
        let (row, column) = place(&key);
        let down = row > place(&self.cursor()).0;
        self.hold(if down { "down" } else { "up" }, |at| place(at).0 == row);
        let ahead = (column + 13 - place(&self.cursor()).1) % 13;
        self.hold(if ahead <= 6 { "right" } else { "left" }, |at| at == key);
        self.tap("a");
    }

    /// Enters two letters of each word in turn, and all of a last one, until few games are left.
    fn search_for(&mut self, title: &str) {
        self.tap("b");
        self.tap("a");
        let words: Vec<&str> = title.split(' ').collect();
        let last = words.iter().rposition(|word| word.len() > 1).unwrap();
        let typed = words.iter().enumerate().map(|(at, it)| if at < last { &it[..2] } else { it });
        for letter in typed.collect::<String>().chars() {
            self.enter(letter);
            let text = self.console.text();
            let count = text.iter().find_map(|it| it.split_once(" game")?.0.parse::<usize>().ok());
            if count.unwrap() <= 24 || text.iter().any(|it| it == title) {
                break;
            }
        }
        self.hold("down", |at| at == id(title));
    }

    /// Starts the chosen game, and gives the presses and steps since the last time.
    fn start(&mut self, title: &str, button: &str) -> (usize, usize) {
        let status = self.tap(button);
        assert_eq!([&status["screen"], &status["cartridge"]], ["game", &id(title)]);
        self.console.play("wait 2\nmenu\ntap 1 x");
        (std::mem::take(&mut self.presses), std::mem::take(&mut self.steps))
    }
}

fn id(title: &str) -> String {
    format!("toys/{title}.mock")
}

#[test]
fn any_of_ten_thousand_games_is_a_few_presses_away() {
    let home = Home::new();
    install_mock(&home, &[]);
    let mut dice = Dice::new(16);
    let mut titles = titles(&mut dice);
    for title in &titles {
        home.write(&format!("roms/{}", id(title)), "1");
    }
    dice.shuffle(&mut titles);

    let mut player = Player::at(&home);
    let mut counts = Vec::new();
    for (number, title) in titles[..SOUGHT].iter().enumerate() {
        player.search_for(title);
        if number < 20 {
            player.console.play("tap 1 y");
        }
        counts.push(player.start(title, "start"));
    }
    player.console.quit();
    let (mut presses, mut steps): (Vec<usize>, Vec<usize>) = counts.into_iter().unzip();
    presses.sort();
    steps.sort();
    let (median, worst) = (presses[SOUGHT / 2], presses[SOUGHT - 1]);
    println!(
        "by name: median {median}, worst {worst}; with no holding, median {}",
        steps[SOUGHT / 2]
    );
    assert!(median <= 15 && worst <= 30);

    for (kind, title, shelves_down) in
        [("recent", &titles[SOUGHT - 12], 0), ("favourite", &titles[7], 1)]
    {
        let mut player = Player::at(&home);
        for _ in 0..shelves_down {
            player.tap("down");
        }
        player.hold("right", |at| at == id(title));
        let (presses, _) = player.start(title, "a");
        println!("{kind}: {presses}");
        assert!(presses <= 4);
    }
}
