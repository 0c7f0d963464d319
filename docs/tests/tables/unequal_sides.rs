pub fn tables() -> Vec<crate::Table> {
    Vec::new()
}
