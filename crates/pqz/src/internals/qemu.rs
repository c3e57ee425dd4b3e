//! Whether times say anything about hardware.

use std::fs;

/// Whether qemu is carrying out the instructions.
pub fn is_under_qemu() -> bool {
    // qemu-user makes the first link name the emulated program, but leaves the second naming qemu.
    let is_user_mode =
        match (fs::read_link("/proc/self/exe"), fs::read_link("/proc/thread-self/exe")) {
            (Ok(program), Ok(running)) => program != running,
            _ => false,
        };
    // An s390x machine of qemu-system names its maker there. Under KVM the maker is IBM.
    let is_whole_machine = fs::read_to_string("/proc/sysinfo").is_ok_and(|about| {
        about.lines().any(|line| line.starts_with("Manufacturer:") && line.contains("QEMU"))
    });
    is_user_mode || is_whole_machine
}
