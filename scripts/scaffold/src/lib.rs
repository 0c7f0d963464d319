//! Adds a problem from a template or from Competitive Companion.
