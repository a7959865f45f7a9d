//! The course's words in one language, and which of them it has used.

use std::collections::HashSet;
use std::path::Path;

use tengen_locales::Messages;

use super::Error;

pub(super) struct Words<'a> {
    /// What any lesson may say, unless it has a message of that name itself.
    common: &'a Messages,
    own: &'a Messages,
    /// By its place among the tags.
    language: usize,
    used: HashSet<(&'a Path, &'a str)>,
}

impl<'a> Words<'a> {
    pub(super) fn new(common: &'a Messages, language: usize) -> Self {
        Self { common, own: common, language, used: HashSet::new() }
    }

    pub(super) fn turn_to(&mut self, lesson: &'a Messages) {
        self.own = lesson;
    }

    pub(super) fn say(&mut self, id: &str) -> Result<String, String> {
        let message = (self.own.get(id).or_else(|| self.common.get(id)))
            .ok_or_else(|| format!("English has no message `{id}`"))?;
        if !message.parameters.is_empty() {
            return Err(format!("`{id}` has a placeholder, which nothing in a lesson fills in"));
        }
        self.used.insert((&message.file, &message.id));
        Ok(message.templates[self.language].clone())
    }

    pub(super) fn check_used(&self, messages: &Messages) -> Result<(), Error> {
        let mut messages = messages.messages.iter();
        match messages.find(|it| !self.used.contains(&(&*it.file, &*it.id))) {
            Some(unused) => {
                Err(Error::new(&unused.file, format_args!("`{}`: no lesson says it", unused.id)))
            }
            None => Ok(()),
        }
    }
}
