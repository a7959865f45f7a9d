//! Joins each lesson with each language's words, so that a page parses neither.

use std::path::Path;

use tengen_course::Outline;
use tengen_course::files::{self, Lesson, Translation};

use crate::Result;
use crate::assets::Assets;

/// Adds each `lesson-ID.TAG.json` and the outline, `course.TAG.json`, for the page to fetch.
pub(crate) fn add_lessons(assets: &mut Assets) -> Result<()> {
    let (course, locales) = (Path::new("crates/course"), Path::new("locales"));
    for source in [&course.join("course.toml"), &course.join("lessons"), locales] {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    for Translation { tag, parts, lessons } in files::read(course, locales)? {
        let mut outline = Outline { parts, lessons: Vec::new() };
        for Lesson { mut listing, entries } in lessons {
            let exercises = Vec::from_iter(entries.into_iter().map(|entry| entry.exercise));
            let name = format!("lesson-{}.{tag}.json", listing.id);
            listing.address = assets.add(&name, &serde_json::to_vec(&exercises)?)?;
            outline.lessons.push(listing);
        }
        assets.add(&format!("course.{tag}.json"), &serde_json::to_vec(&outline)?)?;
    }
    Ok(())
}
