//! What a frame notes while it is being transcribed: strings, panels, and what paints over them.

use super::geometry::{Point, Rect};
use super::transcript::{DrawnText, Flaw, Transcript};

/// The same string drawn again within so many pixels is a shadow or a highlight.
const ECHO_REACH: i32 = 2;

/// A string as it is handed to a frame.
#[derive(Clone)]
pub struct Lettering {
    pub text: String,
    /// Its width, and the height of its capitals.
    pub area: Rect,
    /// The point within it by which it was placed.
    pub anchor: Point,
    pub ink: Vec<Point>,
    pub flaws: Vec<Flaw>,
}

impl Lettering {
    pub fn moved(mut self, offset: Point) -> Self {
        self.area = self.area.moved(offset);
        self.anchor = self.anchor + offset;
        for at in &mut self.ink {
            *at = *at + offset;
        }
        self
    }
}

#[derive(Clone)]
pub struct TextLog {
    width: i32,
    strings: Vec<Lettering>,
    panels: Vec<Rect>,
    /// For each pixel, how many strings there were when anything but text last painted it.
    painted: Vec<usize>,
}

impl TextLog {
    pub fn new(frame: Rect) -> Self {
        let painted = vec![0; (frame.w * frame.h) as usize];
        Self { width: frame.w, strings: Vec::new(), panels: Vec::new(), painted }
    }

    /// Notes that a part of the frame has been painted over.
    #[cold]
    pub fn cover(&mut self, rect: Rect) {
        if rect.is_empty() {
            return;
        }
        for y in rect.y..rect.bottom() {
            let start = (y * self.width + rect.x) as usize;
            self.painted[start..start + rect.w as usize].fill(self.strings.len());
        }
        self.panels.retain(|panel| panel.overlap(rect) != *panel);
    }

    pub fn add_panel(&mut self, rect: Rect) {
        self.panels.push(rect);
    }

    /// Notes a string of which only what lies within `clip` was painted.
    pub fn add(&mut self, mut string: Lettering, clip: Rect) {
        if string.ink.iter().any(|&at| !clip.contains(at)) {
            string.flaws.push(Flaw::Clipped);
            string.ink.retain(|&at| clip.contains(at));
        }
        if let Some(&panel) = self.panels.iter().rfind(|panel| panel.contains(string.anchor))
            && !string.ink.is_empty()
            && string.area.overlap(panel) != string.area
        {
            string.flaws.push(Flaw::Leaves(panel));
        }
        self.strings.push(string);
    }

    pub fn into_transcript(self) -> Transcript {
        let kept: Vec<usize> = (0..self.strings.len()).filter(|&it| !self.is_echoed(it)).collect();
        let mut texts = Vec::new();
        for &index in &kept {
            let Lettering { text, area, ink, flaws, .. } = &self.strings[index];
            let seen = ink.iter().filter(|&&at| self.shows(index, at)).count();
            let is_lost = ink.is_empty() && !flaws.is_empty() && !self.is_hidden(index);
            if seen == 0 && !is_lost {
                continue;
            }
            let mut flaws = flaws.clone();
            for &other in kept.iter().take_while(|&&other| other < index) {
                if self.runs_into(index, other) || self.runs_into(other, index) {
                    flaws.push(Flaw::Overlaps(self.strings[other].text.clone()));
                }
            }
            texts.push(DrawnText {
                text: text.clone(),
                area: *area,
                is_shown: seen > 0,
                is_partly_covered: seen < ink.len(),
                flaws,
            });
        }
        Transcript::new(texts)
    }

    /// Whether nothing has painted that pixel since the string was drawn.
    fn shows(&self, string: usize, at: Point) -> bool {
        self.painted[(at.y * self.width + at.x) as usize] <= string
    }

    /// Whether the place where a string belongs has been painted over.
    fn is_hidden(&self, string: usize) -> bool {
        let frame = Rect::new(0, 0, self.width, self.painted.len() as i32 / self.width);
        let at = self.strings[string].anchor;
        frame.contains(at) && !self.shows(string, at)
    }

    fn runs_into(&self, string: usize, other: usize) -> bool {
        let Lettering { area, ink, .. } = &self.strings[other];
        let meets = |&at: &Point| area.contains(at) && self.shows(string.min(other), at);
        !ink.is_empty() && self.strings[string].ink.iter().any(meets)
    }

    fn is_echoed(&self, string: usize) -> bool {
        let Lettering { text, area, .. } = &self.strings[string];
        let near = Rect::around(area.corner(), 2 * ECHO_REACH + 1, 2 * ECHO_REACH + 1);
        let mut later = self.strings[string + 1..].iter();
        later.any(|later| later.text == *text && near.contains(later.area.corner()))
    }
}
