//! Marks regions for the cycle model: `regions [--list] [FAMILY | SET | REGION]`.

#[cfg(unix)]
use std::os::unix::process::parent_id;
// Only the emulator listens for the marks, and it does not run there.
use std::process::ExitCode;
#[cfg(windows)]
use std::process::id as parent_id;

fn main() -> ExitCode {
    let (flags, selection): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word == "--list");
    let mut regions = pqz_benches::regions();
    if let Some(wanted) = selection.first() {
        regions.retain(|r| {
            r.family == wanted || r.name == *wanted || r.name.starts_with(&format!("{wanted}/"))
        });
        if regions.is_empty() {
            eprintln!("regions: no family, set or region is named {wanted}; try --list");
            return ExitCode::FAILURE;
        }
    }
    if !flags.is_empty() {
        println!(
            "{}",
            regions.into_iter().map(|region| region.name).collect::<Vec<_>>().join("\n")
        );
        return ExitCode::SUCCESS;
    }
    for region in regions {
        let (mut work, note) = (region.set_up)();
        // Detection, self-tests and dynamic linking happen once in a process, and so here.
        work(0);
        println!(
            "note {} {note}\nregion {} {}",
            region.name,
            region.name,
            region.repeats * region.batch
        );
        // The emulator records between two calls of this.
        let _ = parent_id();
        (0..region.repeats).for_each(&mut work);
        let _ = parent_id();
    }
    ExitCode::SUCCESS
}
