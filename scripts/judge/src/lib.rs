//! Runs solutions under limits, compares, interacts and stresses.
