//! Compares compiled runs with reference execution.
