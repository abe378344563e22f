//! Honours a format's width and alignment with no allocator.

use core::fmt::{self, Alignment, Write};

/// Runs `write` once to measure its text if the format has a width, and once to print it.
pub(crate) fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else { return write(f) };
    let mut length = Length(0);
    write(&mut length)?;
    let (padding, fill) = (width.saturating_sub(length.0), f.fill());
    let before = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        _ => 0,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
