fn main() -> std::process::ExitCode {
    tvm_cli::internal::main()
}
