//! Records that were changed or cut short.

use std::io::Write;

use pqz_rustls::provider;
use rustls::{AlertDescription, Error};

use crate::case::every_suite;
use crate::memory::{Pair, deliver, outgoing};

const HEADER_LEN: usize = 5;

fn cut_to(record: &mut Vec<u8>, length: u8) {
    record.truncate(HEADER_LEN + usize::from(length));
    record[3..HEADER_LEN].copy_from_slice(&[0, length]);
}

#[test]
fn a_changed_record_is_refused_for_its_mac() {
    let changes: [fn(&mut Vec<u8>); 5] = [
        |record| record[HEADER_LEN] ^= 1,
        |record| *record.last_mut().unwrap() ^= 1,
        |record| cut_to(record, 23),
        |record| cut_to(record, 15),
        |record| cut_to(record, 0),
    ];
    let mut refused = 0;
    for case in every_suite().iter().filter(|case| format!("{case:?}").contains("GCM")) {
        for change in changes {
            let provider = || case.narrow(provider(), &[case.group]);
            let identity = case.identity;
            let mut pair =
                Pair::connected(identity.client(provider()), identity.server(provider()));
            pair.client.writer().write_all(b"pay 100 to Alice").unwrap();
            let mut record = outgoing(&mut pair.client);
            change(&mut record);

            assert_eq!(deliver(&record, &mut pair.server), Err(Error::DecryptError), "{case:?}");
            let alert = deliver(&outgoing(&mut pair.server), &mut pair.client);
            assert_eq!(alert, Err(Error::AlertReceived(AlertDescription::BadRecordMac)));
            refused += 1;
        }
    }
    assert_eq!(refused, 30);
}
