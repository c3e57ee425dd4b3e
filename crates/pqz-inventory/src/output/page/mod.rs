//! The report as one page. It loads nothing, and is whole without its script.

mod about;
mod answer;
mod chart;
mod document;
mod markup;
mod rows;

pub use document::write;
