"""Writes a Polyglot book for the FENs on standard input, and gives it with what python-chess reads in it."""

import json
import random
import struct
import sys
import tempfile
from pathlib import Path

import chess
import chess.polyglot


def raw_move(board: chess.Board, move: chess.Move) -> int:
    # The format always has castling as king to rook, which is also UCI's form for Chess960.
    move = chess.Move.from_uci(board.uci(move, chess960=True))
    promotion = move.promotion - 1 if move.promotion else 0
    return move.to_square | move.from_square << 6 | promotion << 12


choices = random.Random(1)
boards = [chess.Board(fen, chess960=chess960) for fen, chess960 in json.load(sys.stdin)]
entries = []
for board in boards:
    key = chess.polyglot.zobrist_hash(board)
    entries += [(key, raw_move(board, move), choices.randrange(1, 60000)) for move in board.legal_moves]
    # What a collision of keys would put there: a1 to h7 is never legal.
    entries.append((key, chess.H7, 1))
book = b"".join(struct.pack(">QHHI", *entry, 0) for entry in sorted(entries))

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "book.bin")
    path.write_bytes(book)
    with chess.polyglot.open_reader(path) as reader:
        found = [[[board.san(entry.move), entry.weight] for entry in reader.find_all(board)] for board in boards]

json.dump({"book": book.hex(), "found": found}, sys.stdout)
