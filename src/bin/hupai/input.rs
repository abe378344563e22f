//! Text from files and pipes, in bounded memory.

use std::{
    io::{self, BufRead, BufReader, Read},
    str,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hupai::MAX_TEXT_BYTES;

/// UTF-8, from UTF-8 or from UTF-16 with a byte-order mark. Bad bytes become U+FFFD.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// What ends a line in Unicode, besides LF and CR: vertical tab, form feed, U+0085, U+2028 and U+2029.
const RARE_ENDS: [&str; 5] = ["\x0b", "\x0c", "\u{85}", "\u{2028}", "\u{2029}"];

/// Lines that end in LF, CRLF, CR or one of the rare ends.
pub struct Lines<R> {
    reader: BufReader<R>,
    /// Whether the last line was cut short, and its rest is still to be skipped.
    is_skipping: bool,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Self {
        Lines { reader: BufReader::new(text), is_skipping: false, after_return: false }
    }

    /// The next line. One past the limit is cut just after it, so that it can be refused at once.
    /// `before_waiting` runs ahead of each read that could block.
    pub fn next(&mut self, mut before_waiting: impl FnMut() -> io::Result<()>) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let Some(&byte) = self.reader.fill_buf()?.first() else {
                return Ok((!line.is_empty() && !self.is_skipping)
                    .then(|| String::from_utf8_lossy(&line).into_owned()));
            };
            self.reader.consume(1);
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            if byte == b'\n' && after_return {
                continue;
            }
            line.push(byte);
            let end = match byte {
                b'\n' | b'\r' => Some(1),
                0x0b | 0x0c | 0x85 | 0xa8 | 0xa9 => {
                    RARE_ENDS.iter().find(|end| line.ends_with(end.as_bytes())).map(|end| end.len())
                }
                _ => None,
            };
            match end {
                Some(_) if std::mem::take(&mut self.is_skipping) => line.clear(),
                Some(length) => break line.truncate(line.len() - length),
                // A line is cut only between characters, so that no end is cut in two.
                None if line.len() <= MAX_TEXT_BYTES || str::from_utf8(&line).is_err() => {}
                None if self.is_skipping => line.clear(),
                None => break self.is_skipping = true,
            }
        }
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    }
}
