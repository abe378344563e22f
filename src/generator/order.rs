//! Sorting that is compiled once. Each other use of the standard sorts adds 2 KB to the WebAssembly download.

use std::cmp::Ordering;

/// Items with equal keys keep their order.
pub fn sort_by_key<T: Clone, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let places = places_in_order(keys.len(), &|left, right| keys[left].cmp(&keys[right]));
    *items = places.into_iter().map(|place| items[place].clone()).collect();
}

/// The different items, in order.
pub fn distinct<T: Clone + Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by_key(&mut items, T::clone);
    items.dedup();
    items
}

fn places_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&left, &right| compare(left, right));
    places
}
