//! Green Hackenbush: a move cuts an edge of a graph, and all that loses its hold on the ground falls.

/// The Grundy value of a graph on `0..vertices` whose ground is vertex 0. Loops and repeated edges
/// count, and whatever is not joined to the ground does not. O(vertices + edges).
///
/// # Panics
/// If there is no vertex, or an edge names one outside `0..vertices`.
///
/// # Example
/// ```
/// // A triangle on top of one edge.
/// assert_eq!(common::hackenbush::value(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]), 2);
/// ```
pub fn value(vertices: usize, edges: &[(usize, usize)]) -> u64 {
    let tree = depth_first_tree(vertices, edges);
    let mut depth = vec![0; vertices];
    let mut is_in_tree = vec![false; edges.len()];
    for branch in &tree {
        depth[branch.child] = depth[branch.parent] + 1;
        is_in_tree[branch.edge] = true;
    }

    // The value of all that stands on each vertex, and the least depth that an edge from there reaches.
    let (mut values, mut lowest) = (vec![0; vertices], depth.clone());
    for (&(a, b), _) in edges.iter().zip(is_in_tree).filter(|&(_, is_in_tree)| !is_in_tree) {
        // This edge closes a cycle, so fusion makes it a loop, which is worth 1.
        let (upper, lower) = if depth[a] > depth[b] { (a, b) } else { (b, a) };
        values[upper] ^= 1;
        lowest[upper] = lowest[upper].min(depth[lower]);
    }
    for &Branch { parent, child, .. } in tree.iter().rev() {
        let is_on_a_cycle = lowest[child] < depth[child];
        // Fusion leaves a loop beside what the child carried. A bridge lifts that by one edge.
        values[parent] ^= if is_on_a_cycle { values[child] ^ 1 } else { values[child] + 1 };
        lowest[parent] = lowest[parent].min(lowest[child]);
    }
    values[0]
}

struct Branch {
    parent: usize,
    child: usize,
    edge: usize,
}

/// Parents come first. Every edge that is left out joins a vertex to one of its ancestors.
fn depth_first_tree(vertices: usize, edges: &[(usize, usize)]) -> Vec<Branch> {
    // Each vertex has a linked list of the edges that leave it, as one `Vec` each would be slow.
    let (mut last_exit, mut exits) = (vec![None; vertices], Vec::with_capacity(2 * edges.len()));
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let earlier = last_exit[from].replace(exits.len());
        exits.push((to, earlier));
    }
    let mut is_reached = vec![false; vertices];
    is_reached[0] = true;
    let (mut tree, mut path) = (Vec::new(), vec![0]);
    while let Some(&parent) = path.last() {
        let Some(exit) = last_exit[parent] else {
            path.pop();
            continue;
        };
        let (child, earlier) = exits[exit];
        last_exit[parent] = earlier;
        if !is_reached[child] {
            is_reached[child] = true;
            tree.push(Branch { parent, child, edge: exit / 2 });
            path.push(child);
        }
    }
    tree
}
