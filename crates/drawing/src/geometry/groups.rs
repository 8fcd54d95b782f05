//! Connected groups.

/// Divides `0..count` into the groups that `joined` connects, ordered by their first members.
pub(crate) fn connected(count: usize, joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut left: Vec<usize> = (0..count).collect();
    let mut groups = Vec::new();
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            group.extend(left.extract_if(.., |&mut other| joined(member, other)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
