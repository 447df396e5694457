"""Format 4 puts solved puzzles into results.txt, and stores an unfinished one as cuts and swaps."""

import json
import zlib
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from sqlite3 import Connection as Db

SCRIPT = """
ALTER TABLE sittings ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';
ALTER TABLE sittings ADD COLUMN daily TEXT NOT NULL DEFAULT '';
ALTER TABLE sittings ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN in_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN run_rows INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles RENAME TO old_puzzles;
CREATE TABLE puzzles (
    player TEXT NOT NULL, cards TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
    daily TEXT NOT NULL, number TEXT NOT NULL, stars INTEGER NOT NULL, in_time INTEGER NOT NULL,
    moves TEXT NOT NULL, story TEXT NOT NULL, solution TEXT NOT NULL, solution_story TEXT NOT NULL,
    help INTEGER NOT NULL, helped_on TEXT NOT NULL, counted TEXT NOT NULL, begun TEXT NOT NULL,
    PRIMARY KEY (player, cards)
);
-- Format 3 had a bit for each star. It left a daily that was solved early out of the streak.
-- Stars that it had marked as lost for good can be earned again.
INSERT INTO puzzles SELECT
    player, cards, name, title, daily, number, (stars & 1) + (stars >> 1 & 1) + (stars >> 2 & 1),
    day != '' OR (stars AND begun != '' AND begun < daily), moves, '', '', '', 0, '', counted, begun
FROM old_puzzles ORDER BY rowid;
DROP TABLE old_puzzles;
-- Counts that were asked at the table become untimed practice at the running count.
INSERT INTO days SELECT player, 'running', day, correct, asked, 0, 0 FROM days WHERE skill = 'table'
    ON CONFLICT (player, skill, day)
    DO UPDATE SET correct = correct + excluded.correct, asked = asked + excluded.asked;
DELETE FROM days WHERE skill = 'table';
-- A newer game may have added lines that format 3 passed over, so all are read again.
DELETE FROM bookmarks
"""
ACTIONS = ("high", "low", "hit", "stand")


def step(db: Db, folder: Path) -> None:
    for statement in SCRIPT.split(";"):
        db.execute(statement)
    unfinished = "SELECT rowid, cards, moves, counted FROM puzzles WHERE moves != ''"
    for row, cards, moves, counted in db.execute(unfinished).fetchall():
        # A spoilt row is left as it is.
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            changed = _without_actions(cards, moves.split(), counted)
            db.execute("UPDATE puzzles SET moves = ?, counted = ? WHERE rowid = ?", (*changed, row))
    _, _, file = db.execute("PRAGMA database_list").fetchone()
    if file:  # A copy in memory is only read, and changes nothing in the folder.
        _write_lines_for_solved_puzzles(db, folder / "waiting")


def _write_lines_for_solved_puzzles(db: Db, waiting: Path) -> None:
    """Writes a line for each solved puzzle into waiting/, for the game to append to results.txt.

    The lines have no hands. A line's id comes from its puzzle, so running the step twice does not
    add the line twice.
    """
    ended = datetime.now().astimezone().isoformat(timespec="seconds")
    solved = "SELECT player, cards, name, daily, stars, in_time FROM puzzles WHERE stars"
    for player, cards, name, daily, stars, in_time in db.execute(solved).fetchall():
        about = f"{player} {cards} {stars} {in_time}"
        id_ = f"0{zlib.crc32(about.encode()):08x}{zlib.adler32(about.encode()):08x}"
        fields = [f"Name: {player}", "Hands: 0", "Wins: 0", "Losses: 0", "Draws: 0"]
        fields += ["Table: Puzzle", f"Deck: {name}", f"Ended: {ended}", f"Cards: {cards}"]
        if daily:
            fields.append(f"Daily: {daily}")
        fields.append(f"Stars: {stars}")
        if in_time:
            fields.append("In time: yes")
        note = {"line": "\t".join([*fields, f"Sitting: {id_}"]), "results": None}
        waiting.mkdir(exist_ok=True)
        (waiting / f"{id_}.json").write_text(json.dumps(note))


def _without_actions(cards: str, moves: list[str], counted: str) -> tuple[str, str]:
    """Returns a try's moves as cuts and swaps alone, and the tally to store as `counted`.

    Format 3 also let hands be played from the left of the row, by hitting and standing. Each such
    hand that was finished becomes a cut. The tally is of the hands that results.txt has already.
    Where those are just the hands that were played from the left, they are scored again with their
    aces counted as suits them best, as in a hand that is cut.
    """
    points = [min(10, "A23456789TJQK".index(rank) + 1) for rank in cards.split()[0][::2]]
    kept, cuts, swap = list[str](), set[int](), ""
    held, aces = 2, ""
    for move in moves:
        if move in ACTIONS:
            start = max(cuts, default=0)
            held += move == "hit"
            aces = move if move in ("high", "low") else aces
            hand = _swapped(points, swap)[start : start + held]
            if move != "stand" and start + held < len(points) and _may_draw(hand, aces):
                continue
            move = str(start + len(hand))
        if move.isdecimal():
            cuts ^= {int(move)}
        else:
            swap = "" if move == swap else move
        kept.append(move)
        held, aces = 2, ""
    scores = [_score(points[start:stop]) for start, stop in pairwise([0, *sorted(cuts)])]
    same_hands = not counted or sum(map(int, counted.split())) == len(scores)
    if same_hands and set(moves) <= set(ACTIONS):
        counted = " ".join(str(scores.count(score)) for score in (1, -1, 0))
    return " ".join(kept), counted


def _swapped(points: list[int], swap: str) -> list[int]:
    order = list(points)
    if swap:
        first, second = map(int, swap.split("-"))
        order[first], order[second] = order[second], order[first]
    return order


def _may_draw(hand: list[int], aces: str) -> bool:
    low, high = sum(hand), sum(hand) + 10 * hand.count(1)
    return {"low": low < 21, "high": high < 21, "": low < 21 and high != 21}[aces]


def _score(hand: list[int]) -> int:
    if 21 in (sum(hand), sum(hand) + 10 * hand.count(1)):
        return 1
    return -1 if sum(hand) > 21 else 0
