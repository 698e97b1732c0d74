//! Any text, under any rules. What is accepted must read back the same, and be playable.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::{Epd, MAX_TEXT_BYTES, Position, Rules, Setup, inspect_fen};

fuzz_target!(|text: &str| {
    for rules in [Rules::Detect, Rules::PreferStandard, Rules::Standard, Rules::Chess960] {
        let report = inspect_fen(text, rules);
        let read = Position::from_fen_under(text, rules, false);
        assert_eq!(read.is_ok(), report.faults.is_empty());
        assert_eq!(
            Position::from_fen_under(text, rules, true).is_ok(),
            read.is_ok() && report.repairs.is_empty()
        );
        if let Ok(epd) = Epd::parse_under(text, rules, false) {
            assert_eq!(Ok(epd.position()), read);
            // Quotes and escapes can make the written line the longer one.
            let line = epd.to_string();
            if line.len() <= MAX_TEXT_BYTES {
                let again: Epd = line.parse().unwrap();
                assert_eq!(again.position(), epd.position());
                assert!(epd.operations().all(|(opcode, operands)| again.operands(opcode) == Some(operands)));
            }
        }
        if let Ok(position) = read {
            let again = Position::from_fen_under(&position.fen(), Rules::Detect, true).unwrap();
            assert_eq!((again.fen(), &*again.legal_moves()), (position.fen(), &*position.legal_moves()));
        }
        if let Ok(edited) = Position::from_setup_lenient(report.setup) {
            assert_eq!(edited.legal_moves().len(), edited.count_legal_moves() as usize);
        }
    }
    if let Ok(setup) = text.parse::<Setup>() {
        assert_eq!(setup.board.to_string().parse(), Ok(setup.board));
    }
});
