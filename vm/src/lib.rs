//! Runs a program and counts its cycles.
