//! The guide. In a `_text` message each line is a paragraph, a line that starts with `- ` is an
//! item of a list, and `*stars*` make a term stand out.

mod advice;
mod app;
mod rules;
mod starting;
