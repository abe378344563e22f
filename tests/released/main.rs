//! What a program written against commit 01cdf90 relies on. These files are never edited to fit a later change.

mod command;
mod library;
