use crate::support::{portable_test, random_play};
use quintessence_chess::MoveList;

#[portable_test]
fn captures_victims_and_checks_agree_with_making_each_move() {
    let mut captures = MoveList::new();
    random_play(60, |position| {
        let mut expected = Vec::new();
        for &mv in &position.legal_moves() {
            let mut child = *position;
            let captured = child.make(mv).unwrap().captured();
            assert_eq!((position.captured(mv), position.gives_check(mv)), (captured, child.is_check()));
            if captured.is_some() || mv.promotion().is_some() {
                expected.push(mv);
            }
        }
        position.captures_into(&mut captures);
        assert_eq!(captures[..], expected);
    });
}
