//! How a rule set finds a table that only some questions read.

/// The linker keeps whatever a rule set points at. So the crate's own tables stand on *shelves*, one for each sort of
/// table, and only the code of a question points at its shelf. A program then links only what it asks for.
pub enum Link<T: ?Sized + 'static> {
    At(&'static T),
    /// With its place on the shelf.
    Shelved(u8),
    Absent(Absence),
}

/// Why a rule set lacks a table. It is no text, so that a message is linked only with the question that gives it.
#[derive(Clone, Copy, Debug)]
pub enum Absence {
    LeftOut,
    TooLarge,
    NotWithFifthCopy,
}

impl<T: ?Sized> Link<T> {
    #[inline]
    pub(crate) const fn get(self, shelf: &[&'static T]) -> Result<&'static T, Absence> {
        match self {
            Link::At(table) => Ok(table),
            Link::Shelved(place) => Ok(shelf[place as usize]),
            Link::Absent(reason) => Err(reason),
        }
    }
}

impl<T: ?Sized> Clone for Link<T> {
    fn clone(&self) -> Link<T> {
        *self
    }
}

impl<T: ?Sized> Copy for Link<T> {}
