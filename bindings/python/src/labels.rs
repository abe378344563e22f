//! The labels of a pandas `Series` or `DataFrame`. Counts are read by position, so labels must not say otherwise.

use hupai::Tile;
use pyo3::{intern, prelude::*};

use crate::convert::{KINDS, Object, refused};

/// Refuses counts whose labels name the kinds, unless they name all 34 in order.
pub fn in_tile_order(counts: &Object<'_>) -> PyResult<()> {
    let py = counts.py();
    let labels = match counts.getattr_opt(intern!(py, "columns"))? {
        Some(columns) => Some(columns),
        // That of a list is a method.
        None => counts.getattr_opt(intern!(py, "index"))?.filter(|index| !index.is_callable()),
    };
    let Some(labels) = labels else { return Ok(()) };
    let labels = labels.try_iter()?.take(KINDS + 1).collect::<PyResult<Vec<_>>>()?;
    let names = labels.iter().map(|label| label.extract::<&str>().ok()?.parse().ok().map(Tile::kind));
    let numbers = labels.iter().map(|label| label.extract::<usize>().ok().filter(|&kind| kind < KINDS));
    // Numbers are as a rule only the rows of some table. They are kinds if there are 34, or `value_counts` made them.
    let are_counted =
        counts.getattr_opt(intern!(py, "name"))?.is_some_and(|name| name.eq("count").unwrap_or(false));
    let are_kinds = numbers.clone().all(|kind| kind.is_some()) && (labels.len() == KINDS || are_counted);
    let kinds: Vec<Option<usize>> = if are_kinds { numbers.collect() } else { names.collect() };
    if kinds.iter().all(Option::is_none) || kinds.into_iter().eq((0..KINDS).map(Some)) {
        return Ok(());
    }
    Err(refused(
        "these counts are labelled by kind, but not with all 34 in order: reindex them by hupai.Rules().kinds, or by \
         range(34), with fill_value=0",
    ))
}
