//! Numbers and other small things as text.

use std::fmt::Display;

/// Text that may quote the user's, on one line and unable to steer a terminal.
pub fn harmless(text: &str) -> String {
    let shown = |typed: char| match typed {
        '\\' | '"' | '\'' => typed.to_string(),
        _ => typed.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// At least four significant digits, and never a rounded 100% for something that is not sure.
pub fn percent(share: f64) -> String {
    match share {
        ..=0.0 => "0%".into(),
        1.0.. => "100%".into(),
        0.99995.. => ">99.99%".into(),
        _ => format!("{:.*}%", (1.0 - share.log10().floor()).max(2.0) as usize, 100.0 * share),
    }
}

/// A bar for a share from 0 to 1, in eighths of a character.
pub fn bar(share: f64, width: u8) -> String {
    let eighths = (share * f64::from(width) * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
