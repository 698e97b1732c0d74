"""Gives python-chess's answers on the variants as JSON: `play` for seeded games, `material` for seeded endgames,
and `read` for the PGN on standard input."""

import json
import random
import sys
from typing import Any

import chess
import chess.pgn
import chess.variant

BOARDS = {
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "three-check": chess.variant.ThreeCheckBoard,
    "king-of-the-hill": chess.variant.KingOfTheHillBoard,
    "horde": chess.variant.HordeBoard,
    "racing-kings": chess.variant.RacingKingsBoard,
}


def push(board: chess.Board, move: chess.Move) -> None:
    board.push(move)
    # Lichess resets the clock on a pawn's drop, and python-chess does not.
    if move.drop == chess.PAWN:
        board.halfmove_clock = 0


def can_win(board: chess.Board) -> list[bool]:
    return [not board.has_insufficient_material(color) for color in (chess.WHITE, chess.BLACK)]


def facts(board: chess.Board) -> dict[str, Any]:
    outcome = board.outcome()
    return {
        "fen": board.fen(),
        "moves": sorted(f"{board.uci(move)} {board.san(move)}".replace(" @", " P@") for move in board.legal_moves),
        "check": board.is_check(),
        # python-chess has it that a side whose king has blown up can still win.
        "canWin": None if board.is_variant_end() else can_win(board),
        "threefold": board.is_repetition(3),
        "result": outcome.result() if outcome else "*",
    }


def play() -> list[Any]:
    choices = random.Random(30)
    games = []
    for variant, start in list(BOARDS.items()) * 6:
        board = start()
        plies = [facts(board)]
        while not board.is_game_over() and len(plies) < 250:
            moves = list(board.legal_moves)
            # Stepping back now and then brings repetitions about.
            back = [move for move in moves for old in board.move_stack[-2:-1] if move.to_square == old.from_square]
            move = choices.choice(back if back and choices.random() < 0.3 else moves)
            played = board.san(move)
            push(board, move)
            plies.append({"played": played, **facts(board)})
        games.append({"variant": variant, "plies": plies})
    return games


def material() -> list[Any]:
    choices = random.Random(30)
    endgames = []
    for variant in ["crazyhouse", "atomic", "antichess", "three-check"] * 2000 + ["horde"] * 30000:
        board = BOARDS[variant](None)
        board.turn = choices.random() < 0.5
        kings = {"antichess": "", "horde": "k"}.get(variant, "Kk")
        white = choices.choices("PNNBBBRQ", k=choices.choice([0, 1, 1, 1, 2, 2, 3]))
        black = choices.choices("pnnbbbrq", k=choices.randrange(5 if variant == "horde" else 3))
        letters = [*kings, *white, *black]
        for letter, square in zip(letters, choices.sample(range(8, 56), len(letters))):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and not board.is_variant_end():
            endgames.append({"variant": variant, "fen": board.fen(), "canWin": can_win(board)})
    return endgames


def read() -> list[Any]:
    games = []
    while (game := chess.pgn.read_game(sys.stdin)) is not None:
        board = game.board()
        for move in game.mainline_moves():
            push(board, move)
        games.append({"errors": [str(error) for error in game.errors], "fen": board.fen()})
    return games


json.dump({"play": play, "material": material, "read": read}[sys.argv[1]](), sys.stdout)
