//! Links the release binary at a fixed address, which spares it 14,000 relocations at every start.
//!
//! Most are in two libraries' tables of HTML entities. The stack, the heap and the system's
//! libraries are still placed at random.

fn main() {
    let is = |name, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    if is("PROFILE", "release") && is("TARGET", "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
