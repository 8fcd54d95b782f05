//! Stable sorts that share one copy of the algorithm, for use outside the hot loops.
//!
//! Each call of a slice's own sort compiles the algorithm afresh, which takes a quarter of a second of every build.

use std::cmp::Ordering;

pub trait Order<T> {
    /// As [`slice::sort_by`].
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As [`slice::sort_by_cached_key`].
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = order(self.len(), &|a, b| compare(&self[a], &self[b]));
        arrange(self, order);
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        arrange(self, order(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
    }
}

#[inline(never)]
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Brings to each place the item that was at `order[place]`, one cycle at a time.
fn arrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..items.len() {
        let mut place = start;
        while order[place] != start {
            let from = std::mem::replace(&mut order[place], place);
            items.swap(place, from);
            place = from;
        }
        order[place] = place;
    }
}

#[test]
fn they_agree_with_the_standard_sort_on_ties() {
    for len in 0..60 {
        let items: Vec<(usize, usize)> = (0..len).map(|index| ((index * index + len) % 7, index)).collect();
        let [mut expected, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
        expected.sort_by_key(|item| item.0);
        by_key.order_by_key(|item| item.0);
        compared.order_by(|a, b| a.0.cmp(&b.0));
        assert_eq!([&by_key, &compared], [&expected; 2]);
    }
}
