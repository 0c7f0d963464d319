fn main() -> std::process::ExitCode {
    judge::suite!().run()
}
