//! Any bytes, in chunks of any size. The games must not depend on the chunks, nor their ranges on whether moves
//! are read. Their moves must be legal, and a search must give each game that reaches its position.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::pgn::{Encoding, Event, Game, Limits, Options, Reader};
use quintessence_chess::{Language, Move, Position, Variant};
use std::ops::Range;

fn replay(game: &Game) {
    let mut line: (Option<Position>, Position) = (None, game.start().unwrap_or_default());
    let mut returns = Vec::new();
    for event in game.events() {
        match event {
            Event::Move(mv) => {
                line.0 = Some(line.1);
                if mv == Move::NULL { line.1.make_null() } else { line.1.make(mv) }.unwrap();
            }
            Event::BeginVariation => {
                returns.push(line);
                line = (None, line.0.unwrap());
            }
            Event::EndVariation => line = returns.pop().unwrap(),
            Event::Comment(text) => assert!(!text.is_empty()),
            Event::Nag(_) => {}
        }
    }
    assert!(returns.is_empty() || game.is_cut_short());
    assert!(!game.is_cut_short() || game.error().is_some());
    assert!(
        game.errors()
            .iter()
            .all(|error| error.location.as_ref().is_some_and(|at| at.line > 0 && at.column > 0))
    );
}

fn ranges(games: &[Game]) -> Vec<Option<Range<u64>>> {
    games.iter().map(Game::range).collect()
}

fuzz_target!(|input: &[u8]| {
    let [flags, size, pgn @ ..] = input else { return };
    // Half of the inputs start with the tag of a variant.
    let tag = Variant::all()
        .nth(usize::from(flags >> 4))
        .map(|variant| format!("[Variant \"{}\"]\n", variant.title()));
    let pgn = &[tag.unwrap_or_default().as_bytes(), pgn].concat()[..];
    let tight = Limits { game_bytes: u32::from(*flags), nesting: 2, tags: 3, tag_bytes: 20 };
    let limits = if flags & 1 == 0 { Limits::default() } else { tight };
    let encoding = if flags & 8 == 0 { Encoding::Detect } else { Encoding::Utf8 };
    let language =
        [Language::English, Language::English, Language::French, Language::Russian][usize::from(size >> 6)];
    let read = |tags_only, chunk_size, target: Option<&Position>| {
        let mut games = Vec::new();
        let mut reader = Reader::new(Options { tags_only, encoding, limits }).with_language(language);
        if let Some(target) = target {
            reader = reader.with_position(target);
        }
        for chunk in pgn.chunks(chunk_size) {
            reader.feed(chunk, &mut |game| games.push(game.clone()));
        }
        reader.finish(&mut |game| games.push(game.clone()));
        games
    };

    let tags_only = flags & 6 == 6;
    let small = usize::from(size % 32) + 1;
    let games = read(tags_only, small, None);
    for other in [read(tags_only, usize::MAX, None), read(tags_only, usize::from(*size) + 256, None)] {
        assert_eq!((&games, ranges(&games)), (&other, ranges(&other)));
    }
    assert_eq!(ranges(&games), ranges(&read(!tags_only, usize::MAX, None)));
    games.iter().for_each(replay);

    let mut previous_end = 0;
    for range in ranges(&games).into_iter().flatten() {
        assert!(previous_end <= range.start && range.start <= range.end && range.end <= pgn.len() as u64);
        previous_end = range.end;
    }

    if let Some(target) = games.iter().rev().find_map(|game| game.end().ok()) {
        let hits = read(false, small, Some(&target));
        assert_eq!(hits, read(false, usize::MAX, Some(&target)));
        assert!(hits.iter().all(|hit| games.contains(hit)));
        let reaches = |game: &&Game| matches!(game.find(&target), Ok(Some(_)));
        assert!(games.iter().filter(reaches).eq(hits.iter().filter(reaches)));
        assert!(hits.iter().all(|hit| reaches(&hit) || hit.is_cut_short()));
    }
});
