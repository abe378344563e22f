//! Text from files and pipes, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hupai::MAX_TEXT_BYTES;

/// UTF-8, from UTF-8 or from UTF-16 with a byte-order mark. Bad bytes become U+FFFD.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// Lines that end in LF, CRLF or CR.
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
                return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()));
            };
            self.reader.consume(1);
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => continue,
                b'\n' | b'\r' if self.is_skipping => self.is_skipping = false,
                b'\n' | b'\r' => break,
                _ if self.is_skipping => continue,
                _ => line.push(byte),
            }
            if line.len() > MAX_TEXT_BYTES {
                self.is_skipping = true;
                break;
            }
        }
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    }
}
