//! Maps that people draw in characters, and what is said about a bad one.

use crate::cartridge::{Fault, Point};
use crate::games::tanks::rules::Map;
use crate::games::tanks::rules::field::{Field, LARGEST, SMALLEST, Tile};
use crate::language::{Message, msg};

const PLACES: &str = "1234";
/// Corners are unfair to three, so a map may mark other places for them.
const PLACES_FOR_THREE: &str = "abc";

/// A map as it was drawn, which may suit several numbers of players.
#[derive(Clone, Debug)]
pub struct Drawing {
    field: Field,
    /// Each starting place with the character that marks it.
    marks: Vec<(char, Point)>,
    /// The same for the pieces of a mission.
    pieces: Vec<(char, Point)>,
}

/// What is wrong, and at which tile.
type Mistake = (Point, Message);

impl Drawing {
    /// Reads the map in the file called `name`. Blank lines around it and indentation common to its
    /// rows are no part of it, but count towards the line and column of a mistake.
    pub fn read(name: &str, text: &str) -> Result<Self, Fault> {
        Self::read_by(name, text, |rows| {
            let drawing = Self::of_rows(rows, "", &msg!("tanks-map-legend"))?;
            drawing.check_connected().map(|()| drawing)
        })
    }

    /// The same for a mission, which may also have the characters of `pieces`, and may wall them in.
    pub fn read_mission(name: &str, text: &str, pieces: &str) -> Result<Self, Fault> {
        Self::read_by(name, text, |rows| Self::of_rows(rows, pieces, &msg!("tanks-mission-legend")))
    }

    /// Each piece of a mission, row by row.
    pub fn pieces(&self) -> &[(char, Point)] {
        &self.pieces
    }

    fn read_by(
        name: &str,
        text: &str,
        of_rows: impl Fn(&[Vec<char>]) -> Result<Self, Mistake>,
    ) -> Result<Self, Fault> {
        let is_blank = |line: &&str| line.trim().is_empty();
        let above = text.lines().take_while(is_blank).count();
        // One row too many is enough to refuse a file of any length.
        let lines = text.trim_end().lines().skip(above).take(LARGEST.y as usize + 1);
        let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
        let margin = lines.clone().filter(|line| !is_blank(line)).map(indent).min().unwrap_or(0);
        let row = |line: &str| -> Vec<char> {
            line.trim_end().chars().skip(margin).take(LARGEST.x as usize + 1).collect()
        };
        of_rows(&lines.map(row).collect::<Vec<_>>()).map_err(|(at, cause)| {
            let line = above + at.y as usize + 1;
            let column = margin + at.x as usize + 1;
            Fault::new(msg!("tanks-map-at", name, line, column, cause))
        })
    }

    /// The map for that many tanks, if it has the places.
    pub fn for_players(&self, players: usize) -> Option<Map> {
        let places = |signs: &str| -> Option<Vec<Point>> {
            signs.chars().take(players).map(|sign| self.place(sign)).collect()
        };
        let for_three = places(PLACES_FOR_THREE).filter(|_| players == 3);
        Some(Map { field: self.field.clone(), places: for_three.or_else(|| places(PLACES))? })
    }

    fn place(&self, sign: char) -> Option<Point> {
        self.marks.iter().find(|(mark, _)| *mark == sign).map(|&(_, at)| at)
    }

    fn of_rows(rows: &[Vec<char>], pieces: &str, legend: &Message) -> Result<Self, Mistake> {
        let field = Field::filled(measure(rows)?, Tile::Ground);
        let mut drawing = Self { field, marks: Vec::new(), pieces: Vec::new() };
        for (y, row) in (0..).zip(rows) {
            for (x, &sign) in (0..).zip(row) {
                let at = Point::new(x, y);
                if pieces.contains(sign) {
                    drawing.pieces.push((sign, at));
                } else {
                    drawing.put(at, sign, legend).map_err(|cause| (at, cause))?;
                }
            }
        }
        drawing.check_places()?;
        Ok(drawing)
    }

    fn put(&mut self, at: Point, sign: char, legend: &Message) -> Result<(), Message> {
        match sign {
            '.' => {}
            '^' => self.field.set(at, Tile::MOUNTAIN),
            '#' => self.field.set(at, Tile::BUILDING),
            '*' => self.field.set(at, Tile::Shells),
            _ if self.place(sign).is_some() => {
                return Err(msg!("tanks-map-twice", sign));
            }
            _ if PLACES.contains(sign) || PLACES_FOR_THREE.contains(sign) => {
                self.marks.push((sign, at));
            }
            _ => {
                return Err(msg!("tanks-map-unknown", sign = format!("{sign:?}"), legend));
            }
        }
        Ok(())
    }

    fn check_places(&self) -> Result<(), Mistake> {
        let needs = |sign: char| match sign {
            '4' => "3",
            'a'..='c' => PLACES_FOR_THREE,
            _ => "",
        };
        let last = self.field.size() - (1, 1);
        let wanted = self.marks.iter().map(|&(sign, at)| (needs(sign), at)).chain([("12", last)]);
        for (signs, at) in wanted {
            if let Some(sign) = signs.chars().find(|&sign| self.place(sign).is_none()) {
                return Err((at, msg!("tanks-map-no-place", sign)));
            }
        }
        Ok(())
    }

    /// Blames what lies outside the largest stretch of ground, and a starting place before all.
    fn check_connected(&self) -> Result<(), Mistake> {
        let from_each = self.marks.iter().map(|&(_, at)| self.field.cut_off_from(at));
        let cut_off = from_each.min_by_key(Vec::len).unwrap_or_default();
        match (self.marks.iter().find(|(_, at)| cut_off.contains(at)), &cut_off[..]) {
            (Some((sign, at)), _) => Err((*at, msg!("tanks-map-place-cut-off", sign))),
            (None, [at, ..]) => Err((*at, msg!("tanks-map-ground-cut-off"))),
            (None, []) => Ok(()),
        }
    }
}

/// The size of a map whose rows are all equally long.
fn measure(rows: &[Vec<char>]) -> Result<Point, Mistake> {
    let lengths: Vec<i32> = rows.iter().map(|row| row.len() as i32).collect();
    // The commonest length is the one that was meant, even if the first row is the odd one.
    let count = |length: &i32| lengths.iter().filter(|other| *other == length).count();
    let Some(width) = lengths.iter().copied().rev().max_by_key(count) else {
        return Err((Point::default(), msg!("tanks-map-empty", legend = msg!("tanks-map-legend"))));
    };
    if let Some((y, &length)) = (0..).zip(&lengths).find(|(_, length)| **length != width) {
        let cause = if length < width {
            msg!("tanks-map-short-row", width)
        } else {
            msg!("tanks-map-long-row", width)
        };
        return Err((Point::new(length.min(width), y), cause));
    }
    let height = lengths.len() as i32;
    let (at, cause) = if width > LARGEST.x {
        ((LARGEST.x, 0), msg!("tanks-map-wide", tiles = LARGEST.x))
    } else if height > LARGEST.y {
        ((0, LARGEST.y), msg!("tanks-map-tall", rows = LARGEST.y))
    } else if width < SMALLEST.x || height < SMALLEST.y {
        let Point { x, y } = SMALLEST;
        ((width, height - 1), msg!("tanks-map-small", y, x))
    } else {
        return Ok(Point::new(width, height));
    };
    Err((at.into(), cause))
}
