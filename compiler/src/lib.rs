//! Compiles LLVM IR text to a program for one machine.
