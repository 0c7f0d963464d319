//! Codeforces 1498F, Christmas Game: carry presents k edges towards the root, for every root.
//!
//! This is staircase Nim with a node on step ⌊depth / k⌋, and the step is odd exactly when
//! depth mod 2k is at least k. Keep the xor of the presents at each distance mod 2k, and move the
//! root along the edges. O(nk).

use common::io::{Count, Input, Output, Within, ensure};
use common::nim_sum;
use proconio::input;

/// Entry d is the xor of some presents at distance d, modulo 2k, from one node.
type ByDistance = Vec<u32>;

/// Xors in a neighbour's array, whose presents are all one edge further away.
fn add_neighbour(own: &mut [u32], neighbour: &[u32]) {
    own[0] ^= neighbour[neighbour.len() - 1];
    for distance in 1..own.len() {
        own[distance] ^= neighbour[distance - 1];
    }
}

/// The edges as (parent, child) when the tree hangs from node 0, each before those below it.
fn top_down(n: usize, edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut neighbours = vec![Vec::new(); n];
    for &(x, y) in edges {
        neighbours[x].push(y);
        neighbours[y].push(x);
    }
    let mut is_reached = vec![false; n];
    is_reached[0] = true;
    let (mut order, mut pending) = (Vec::new(), vec![0]);
    while let Some(parent) = pending.pop() {
        for &child in &neighbours[parent] {
            if !is_reached[child] {
                is_reached[child] = true;
                order.push((parent, child));
                pending.push(child);
            }
        }
    }
    ensure(order.len() == n - 1, "the edges contain a cycle, so they are not a tree");
    order
}

fn alice_wins_by_root(k: usize, edges: &[(usize, usize)], presents: &[u32]) -> Vec<bool> {
    let order = top_down(presents.len(), edges);
    let mut arrays: Vec<ByDistance> = vec![vec![0; 2 * k]; presents.len()];
    for (array, &own) in arrays.iter_mut().zip(presents) {
        array[0] = own;
    }
    // Going up, each array comes to cover its node's subtree.
    for &(parent, child) in order.iter().rev() {
        let subtree = arrays[child].clone();
        add_neighbour(&mut arrays[parent], &subtree);
    }
    // Going down, it comes to cover the whole tree.
    for &(parent, child) in &order {
        // Xoring the child's subtree in again takes it out.
        let mut outside = arrays[parent].clone();
        add_neighbour(&mut outside, &arrays[child]);
        add_neighbour(&mut arrays[child], &outside);
    }
    let xor_of_odd_steps = |array: &ByDistance| nim_sum(array[k..].iter().copied());
    arrays.iter().map(|array| xor_of_odd_steps(array) != 0).collect()
}

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count, k: usize }
    ensure(n > 0 && k > 0, "n and k must be positive");
    let k = k.min(n); // any k from n up allows no move
    ensure(k <= 25_000_000 / n, "n times k is too large to fit in memory");
    let mut edges = Vec::new();
    for _ in 1..n {
        input! { from &mut input, x: with Within("a node", 1..=n), y: with Within("a node", 1..=n) }
        edges.push((x - 1, y - 1));
    }
    input! { from &mut input, presents: [u32; n] }
    Output::stdout().words(alice_wins_by_root(k, &edges, &presents).into_iter().map(u8::from));
}
