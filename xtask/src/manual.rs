//! The manual's examples, which the checks run as they stand.

use std::fs;

use anyhow::Result;

use crate::shell::root;

/// The blocks of code in `page` that are marked as being in `language`.
pub fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The same for a page in `docs`.
pub fn examples(name: &str, language: &str) -> Result<Vec<String>> {
    let page = fs::read_to_string(root().join("docs").join(name))?;
    Ok(blocks(&page, language).map(String::from).collect())
}
