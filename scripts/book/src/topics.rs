//! The guide's topics. Naming one here also runs its chapter's Rust examples as doctests.

macro_rules! topics {
    ($($name:ident = $slug:literal,)*) => {
        /// Every topic's slug, in course order.
        pub(crate) const SLUGS: &[&str] = &[$($slug),*];
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../../docs/theory/", $slug, ".md"))]
            struct $name;
        )*
    };
}

topics! {
    Bash = "bash",
    Nim = "nim",
    SpragueGrundy = "sprague-grundy",
    Subtraction = "subtraction",
    Staircase = "staircase",
    MisereNim = "misere-nim",
    AntiSg = "anti-sg",
    Moore = "moore",
    FibonacciNim = "fibonacci-nim",
    Wythoff = "wythoff",
    Lasker = "lasker",
    EverySg = "every-sg",
    GraphGames = "graph-games",
    Patterns = "patterns",
    CoinTurning = "coin-turning",
    BeyondSg = "beyond-sg",
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/common-mistakes.md")]
struct CommonMistakes;
