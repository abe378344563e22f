//! What programs and stored data rely on: those of commit 01cdf90 here, and those of df61cb2 in `second`. These files
//! are never edited to fit a later change.

mod command;
mod library;
mod second;
