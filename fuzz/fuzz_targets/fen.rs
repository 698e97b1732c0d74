//! Any text, under any rules and in any variant. What is accepted must read back the same, and be playable.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::{Epd, MAX_TEXT_BYTES, Position, Rules, Setup, Variant, inspect_variant_fen};

fuzz_target!(|text: &str| {
    let all_rules = [Rules::Detect, Rules::PreferStandard, Rules::Standard, Rules::Chess960];
    let standard = all_rules.map(|rules| (Variant::Standard, rules));
    let others = Variant::all().skip(1).map(|variant| (variant, all_rules[text.len() % 4]));
    for (variant, rules) in standard.into_iter().chain(others) {
        let report = inspect_variant_fen(variant, text, rules);
        let read = Position::from_variant_fen_under(variant, text, rules, false);
        assert_eq!(read.is_ok(), report.faults.is_empty());
        assert_eq!(
            Position::from_variant_fen_under(variant, text, rules, true).is_ok(),
            read.is_ok() && report.repairs.is_empty()
        );
        if let Ok(epd) = Epd::parse_variant_under(variant, text, rules, false) {
            assert_eq!(Ok(epd.position()), read);
            // Quotes and escapes can make the written line the longer one.
            let line = epd.to_string();
            if line.len() <= MAX_TEXT_BYTES {
                let again = Epd::parse_variant_under(variant, &line, Rules::Detect, false).unwrap();
                assert_eq!(again.position(), epd.position());
                assert!(epd.operations().all(|(opcode, operands)| again.operands(opcode) == Some(operands)));
            }
        }
        if let Ok(position) = read {
            let again =
                Position::from_variant_fen_under(variant, &position.fen(), Rules::Detect, true).unwrap();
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
