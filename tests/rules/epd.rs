use crate::support::portable_test;
use quintessence_chess::{Epd, ErrorKind, Position};

const FIELDS: &str = "6k1/5ppp/8/8/8/8/8/3R2K1 w - -";

fn operations(line: &str) -> String {
    let epd: Epd = line.parse().unwrap();
    let again: Epd = epd.to_string().parse().unwrap();
    assert_eq!(again.position(), epd.position());
    assert!(epd.operations().all(|(opcode, operands)| again.operands(opcode) == Some(operands)), "{again}");
    let shown: Vec<_> =
        epd.operations().map(|(opcode, operands)| format!("{opcode}[{}]", operands.join("|"))).collect();
    shown.join(" ")
}

#[portable_test]
fn operations_are_split_into_opcodes_and_operands() {
    for (text, expected) in [
        ("", ""),
        (" bm Rd8# Rd7; noop; ce -15;", "bm[Rd8#|Rd7] noop[] ce[-15]"),
        (" 3 9 ;D1 20 ;D2 400", "D1[20] D2[400]"),
        (r#" id "a; b  c";c0 "";my_op x_y;"#, "id[a; b  c] c0[] my_op[x_y]"),
        (r#" c0 "say \"no\"; C:\dir\\" "two";"#, r#"c0[say "no"; C:\dir\|two]"#),
        (" bm Rd8; id \"no semicolon\"\r\n", "bm[Rd8] id[no semicolon]"),
        ("\u{a0}id \"Müller – «Ruß» ½ ♘\";", "id[Müller – «Ruß» ½ ♘]"),
        (r#" c0 "\\"; c1 "–\\""#, r"c0[\] c1[–\]"),
        (" c7 \"alone\"", "c7[alone]"),
        (" sv Rd8", "sv[Rd8]"),
        (" draw_claim", "draw_claim[]"),
        (" id “from a word processor”;", "id[from a word processor]"),
    ] {
        assert_eq!(operations(&format!("{FIELDS}{text}")), expected);
    }
    assert_eq!(operations(&format!("'{FIELDS} id \"x\"'")), "id[x]");
    assert_eq!(operations(&format!("{FIELDS} bm Rd8;").replace(' ', "_")), "bm[Rd8]");
}

#[portable_test]
fn operations_are_read_as_real_suites_write_them() {
    for (text, expected) in [
        (" acn 90; acn 90; bm Rd8;", "acn[90] bm[Rd8]"),
        (r#" id="7""#, "id[7]"),
        (r#" 0 1 id="a; b – c"; v=-328;"#, "id[a; b – c] v[-328]"),
        (" v=-328", "v[-328]"),
        (r#" id="7" v=-328 c0="x" bm=a8=Q"#, "id[7] v[-328] c0[x] bm[a8=Q]"),
        (r#" ; eval = draw; id ="7"; v= 3; c0=;"#, "eval[draw] id[7] v[3] c0[]"),
        (" bm Ra8 +;", "bm[Ra8+]"),
        (" bm a8 = Q + a8= R a8 =N a8 B# ; am Rb5 ? exd6 e.p.", "bm[a8=Q+|a8=R|a8=N|a8B#] am[Rb5?|exd6e.p.]"),
        (" pv Rd7 -- Rd8 # ; ce - 15;", "pv[Rd7|--|Rd8#] ce[-15]"),
        // Elsewhere, and in quotes, signs stand for themselves.
        (
            r#" id Ada - Bea; c0 =; eval =+; c1 + -; x "=" 1; bm Rd8 "+""#,
            "id[Ada|-|Bea] c0[=] eval[=+] c1[+|-] x[=|1] bm[Rd8|+]",
        ),
    ] {
        assert_eq!(operations(&format!("{FIELDS}{text}")), expected);
    }
    let position = Position::from_fen(&format!("{FIELDS} hmvc=3; fmvn = 41")).unwrap();
    assert_eq!((position.halfmoves(), position.fullmoves()), (3, 41));
}

#[portable_test]
fn the_counters_come_from_operations_but_not_from_strings() {
    let epd: Epd = format!("{FIELDS} c0 \"; hmvc 9;\"; hmvc +3; fmvn 41;").parse().unwrap();
    assert_eq!((epd.position().halfmoves(), epd.position().fullmoves()), (3, 41));
    assert_eq!(epd.operands("fmvn").unwrap(), ["41"]);
    assert_eq!(epd.operands("bm"), None);

    let stray_quote = format!("{FIELDS} c0 5\"; hmvc 3;");
    assert_eq!(Position::from_fen(&stray_quote).unwrap().halfmoves(), 3);
}

#[portable_test]
fn a_malformed_operation_is_named() {
    for (text, cause) in [
        (" id \"open;", "no closing quote"),
        (" id \"a\"b;", "after its closing quote"),
        (" id a\"b\";", "a quote that does not start it"),
        (" bm Rd8; bm Rd7;", "'bm' is given twice"),
        (" bm Rd8; 12 x;", "'12' is not an opcode"),
        (" 0 1 White to \"win\"", "unexpected text"),
        (" bm Rd8; =5;", "'=5' is not an opcode"),
        (" fmvn;", "needs one number"),
        (" hmvc x;", "not a whole number"),
        (" bm Rd8\n8/8/8/8/8/8/8/8 w - - bm e4;", "a second position"),
    ] {
        let error = format!("{FIELDS}{text}").parse::<Epd>().unwrap_err();
        assert!(error.kind == ErrorKind::InvalidFen && error.message.contains(cause), "{error}");
    }
}

#[portable_test]
fn a_line_is_written_back() {
    let epd: Epd = format!(r#"{FIELDS} 3 9 bm Rd8#;id x;note "a \"b\"""#).parse().unwrap();
    assert_eq!(epd.to_string(), format!(r#"{FIELDS} bm Rd8#; id "x"; note "a \"b\""; hmvc 3; fmvn 9;"#));
}
