//! Folders, links and special files.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use pqz_inventory::{Format, Report, Scanner};

use crate::common::{der, fixture, written};

fn name(path: &Path, root: &Path) -> String {
    path.strip_prefix(root).unwrap().to_str().unwrap().to_owned()
}

fn skipped(report: &Report, root: &Path) -> Vec<String> {
    let entries = report.skipped().iter();
    entries
        .map(|entry| format!("{}: {}", name(entry.location().path(), root), entry.cause()))
        .collect()
}

#[test]
fn copies_and_links_are_one_finding_whatever_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("tree");
    fs::create_dir_all(root.join("a/.hidden")).unwrap();
    fs::write(folder.path().join("outside"), fixture("p256.crt")).unwrap();
    fs::write(root.join("a/.hidden/photo.jpg"), der("p256.crt")).unwrap();
    fs::write(root.join("b"), fixture("p256.crt")).unwrap();
    fs::write(root.join("not-one.pem"), "text").unwrap();
    fs::hard_link(root.join("b"), root.join("c")).unwrap();
    symlink("../outside", root.join("d")).unwrap();

    let scanner = Scanner::new().path(&root).path(root.join("b"));
    let steps = AtomicU64::new(0);
    let report = scanner.run_with_progress(|| _ = steps.fetch_add(1, Ordering::Relaxed));
    let [finding] = report.findings() else { panic!("{report:?}") };
    let names = finding.locations().iter().map(|location| name(location.path(), &root));
    assert_eq!(Vec::from_iter(names), ["a/.hidden/photo.jpg", "b", "c", "d"]);
    assert!(report.skipped().is_empty());
    assert_eq!([steps.into_inner(), scanner.count_steps()], [6, 6]);
}

#[test]
fn what_is_not_read_is_listed_and_the_scan_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("tree");
    fs::create_dir(&root).unwrap();
    fs::write(root.join("z"), fixture("p256.crt")).unwrap();
    fs::File::create(root.join("huge")).unwrap().set_len(1 << 37).unwrap();
    assert!(Command::new("mkfifo").arg(root.join("fifo")).status().unwrap().success());
    for (link, target) in
        [("to-fifo", "fifo"), ("loop", "loop"), ("nowhere", "gone"), ("here", "."), ("up", "..")]
    {
        symlink(target, root.join(link)).unwrap();
    }

    let report = Scanner::new().path(&root).path(root.join("missing")).run();
    let expected = [
        "fifo: it is a FIFO",
        "huge: it is over the limit of 64 GiB",
        "loop: the link cannot be followed: Too many levels",
        "missing: No such file",
        "nowhere: the link cannot be followed: No such file",
        "to-fifo: it is a FIFO",
        "up: it is a link to a folder outside the scan",
    ];
    let found = skipped(&report, &root);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(
        found.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{found:#?}"
    );
    assert_eq!(report.findings()[0].locations().len(), 1);
    assert_eq!(report.unreached(), &report.skipped()[3..4]);

    // A link that is named is followed.
    assert_eq!(Scanner::new().path(root.join("here")).run().findings().len(), 1);
}

#[test]
fn what_is_excluded_is_not_read_and_the_report_says_so() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".git/objects/a", "vendor/x/tests/b", "c.pem", "vendor/d.pem.txt"] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fixture("p256.crt")).unwrap();
    }
    let patterns = [".git", "./vendor/**/tests", "*.pem"];
    let scanner = patterns.into_iter().try_fold(Scanner::new(), Scanner::exclude).unwrap();
    let report = scanner.path(folder.path()).allow_skipped(true).run();
    let [location] = report.findings()[0].locations() else { panic!("{report:?}") };
    assert_eq!(name(location.path(), folder.path()), "vendor/d.pem.txt");
    let excluded = "3 excluded by *.pem, ./vendor/**/tests, .git";
    for (format, words) in [
        (Format::Summary, [excluded, "is allowed"]),
        (Format::Csv, [excluded, "is allowed"]),
        (Format::Html, [excluded, "is allowed"]),
        (Format::Json, ["\".git\"", "\"allow_skipped\": true"]),
        (Format::Cbom, [excluded, "is allowed"]),
    ] {
        let text = written(&report, format);
        assert!(words.iter().all(|words| text.contains(words)), "{text}");
    }
}

#[test]
fn a_large_zip_archive_is_read_from_its_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, [vec![0; 2 << 20], fixture("inner.jar")].concat()).unwrap();
    let report = Scanner::new().path(file.path()).run();
    assert!(report.findings()[0].locations()[0].to_string().ends_with("(ZIP entry p256.crt)"));
}

#[test]
#[cfg(target_os = "linux")]
fn another_file_system_is_entered_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    fs::write(elsewhere.path().join("file"), fixture("p256.crt")).unwrap();
    symlink(elsewhere.path().join("file"), folder.path().join("link")).unwrap();

    let scanner = Scanner::new().path(folder.path());
    let report = scanner.run();
    assert!(report.findings().is_empty());
    assert_eq!(skipped(&report, folder.path()), ["link: it is a link to another file system"]);
    assert_eq!(scanner.cross_file_systems(true).run().findings().len(), 1);
}

#[test]
fn a_path_that_is_too_long_to_open_is_listed() {
    let folder = tempfile::tempdir().unwrap();
    // Each move makes the tree deeper without a long path.
    let deep = folder.path().join("d".repeat(200));
    let outer = folder.path().join("outer");
    fs::create_dir(&deep).unwrap();
    for _ in 0..25 {
        fs::create_dir(&outer).unwrap();
        fs::rename(&deep, outer.join(deep.file_name().unwrap())).unwrap();
        fs::rename(&outer, &deep).unwrap();
    }
    let report = Scanner::new().path(folder.path()).run();
    let [skipped] = report.skipped() else { panic!("{report:?}") };
    assert!(skipped.cause().contains("too long") && report.unreached().is_empty());
}
