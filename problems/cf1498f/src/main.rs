//! Codeforces 1498F, Christmas Game: carry presents k edges towards the root, for every root.
//!
//! This is staircase Nim with a node on step ⌊depth / k⌋, and the step is odd exactly when
//! depth mod 2k is at least k. Keep the xor of the presents for each depth mod 2k, and move the
//! root along the edges. O(nk).

use common::io::{Input, Int, Output, Within, ensure};
use common::nim;
use proconio::input;

/// The tree's edges as (child, parent) under the root 0, each after all the edges below it.
fn bottom_up(n: usize, edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    // Peel leaves. Once a node has one neighbour left, the xor of its neighbours names it.
    let (mut degree, mut neighbours) = (vec![0u32; n], vec![0; n]);
    for (node, other) in edges.iter().flat_map(|&(x, y)| [(x, y), (y, x)]) {
        degree[node] += 1;
        neighbours[node] ^= other;
    }
    let mut order = Vec::with_capacity(n);
    for mut node in 1..n {
        while node != 0 && degree[node] == 1 {
            let parent = neighbours[node];
            order.push((node, parent));
            degree[node] = 0;
            degree[parent] -= 1;
            neighbours[parent] ^= node;
            node = parent;
        }
    }
    ensure(order.len() == n - 1, "the edges contain a cycle, so they are not a tree");
    order
}

/// Xors `source` into `target` as seen from one edge further away.
fn add_one_deeper(target: &mut [u32], source: &[u32]) {
    target[0] ^= source[source.len() - 1];
    for (target, source) in target[1..].iter_mut().zip(source) {
        *target ^= source;
    }
}

fn alice_wins_by_root(k: usize, edges: &[(usize, usize)], presents: &[u32]) -> Vec<bool> {
    let order = bottom_up(presents.len(), edges);
    // Rows lie in bottom-up order with the root last, so both passes sweep through memory.
    let mut row_of = vec![order.len(); presents.len()];
    for (row, &(child, _)) in order.iter().enumerate() {
        row_of[child] = row;
    }
    let links: Vec<_> =
        order.into_iter().map(|(child, parent)| (row_of[child], row_of[parent])).collect();

    // by_depth[row][d] is the xor of the presents at distance d mod 2k from the row's node: at
    // first within its subtree, in the end within the whole tree.
    let mut storage = vec![0; presents.len() * 2 * k];
    let mut by_depth: Vec<&mut [u32]> = storage.chunks_mut(2 * k).collect();
    for (&row, &own) in row_of.iter().zip(presents) {
        by_depth[row][0] = own;
    }
    for &(child, parent) in &links {
        let (earlier, later) = by_depth.split_at_mut(parent);
        add_one_deeper(later[0], earlier[child]);
    }
    let mut outside = vec![0; 2 * k];
    for &(child, parent) in links.iter().rev() {
        // Xoring the child's subtree in again takes it out, which leaves the rest of the tree.
        outside.copy_from_slice(by_depth[parent]);
        add_one_deeper(&mut outside, by_depth[child]);
        add_one_deeper(by_depth[child], &outside);
    }
    let odd_steps = |row: usize| by_depth[row][k..].iter().map(|&xor| u64::from(xor));
    row_of.into_iter().map(|row| nim::is_win(odd_steps(row))).collect()
}

fn main() {
    let mut input = Input::stdin();
    input! {
        from &mut input,
        n: with Within("n", 1..=10_000_000),
        k: with Within("k", 1..=usize::MAX),
    }
    let k = k.min(n); // no longer step is ever possible
    ensure(k <= 25_000_000 / n, "n times k is too large to fit in memory");
    let mut edges = Vec::new();
    for _ in 1..n {
        input! { from &mut input, x: with Within("a node", 1..=n), y: with Within("a node", 1..=n) }
        edges.push((x - 1, y - 1));
    }
    input! { from &mut input, presents: [Int<u32>; n] }
    Output::stdout().words(alice_wins_by_root(k, &edges, &presents).into_iter().map(u8::from));
}
