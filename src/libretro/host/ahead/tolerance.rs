//! Tells a rare mishap from a habit.

/// Each mishap runs up a debt, and each good frame pays a little of it back.
pub struct Tolerance {
    /// How many good frames make up for a mishap.
    cost: u32,
    /// How many mishaps may be owed for.
    most_mishaps: u32,
    debt: u32,
}

impl Tolerance {
    pub const fn new(most_mishaps: u32, cost: u32) -> Self {
        Self { cost, most_mishaps, debt: 0 }
    }

    pub fn note_good_frame(&mut self) {
        self.debt = self.debt.saturating_sub(1);
    }

    pub fn note_mishap(&mut self) {
        self.debt = self.debt.saturating_add(self.cost);
    }

    pub fn is_exhausted(&self) -> bool {
        self.debt > self.most_mishaps * self.cost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mishaps_borne(good_frames_between: u32) -> Option<u32> {
        let mut tolerance = Tolerance::new(3, 100);
        (0..1000).find(|_| {
            for _ in 0..good_frames_between {
                tolerance.note_good_frame();
            }
            tolerance.note_mishap();
            tolerance.is_exhausted()
        })
    }

    #[test]
    fn mishaps_in_a_row_exhaust_it_and_rare_ones_never_do() {
        assert_eq!([0, 50, 100].map(mishaps_borne), [Some(3), Some(5), None]);
    }
}
