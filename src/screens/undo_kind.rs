//! What an undo would take back.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoKind {
    Restart,
    NewGame,
    Load,
    Overwrite,
    /// Another version of the game's own save was put in.
    Restore,
    /// An undo, so that taking it back does the thing again.
    Undo,
}
