"""The released formats before this one: their frozen tables, and how those read as today's."""

from collections.abc import Callable
from typing import NamedTuple


class OldFormat(NamedTuple):
    statements: dict[str, str]
    # From the prefix of the old tables' names, and the time of the file's last change: the rows
    # of each of today's tables. One that is left out is either unchanged or new.
    queries: Callable[[str, float], dict[str, str]]


_STATEMENTS_1 = {
    "settings": "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "matches": """CREATE TABLE matches (id INTEGER PRIMARY KEY, token TEXT NOT NULL,
        touched REAL NOT NULL, ticket TEXT NOT NULL, state TEXT NOT NULL)""",
    "matches_by_time": "CREATE INDEX matches_by_time ON matches (touched)",
    "matches_by_ticket": "CREATE INDEX matches_by_ticket ON matches (ticket)",
    "results": """CREATE TABLE results (id INTEGER PRIMARY KEY, ticket TEXT NOT NULL,
        round INTEGER NOT NULL, setup INTEGER NOT NULL, advised INTEGER NOT NULL,
        won_in INTEGER NOT NULL, history TEXT NOT NULL, cost REAL, UNIQUE (ticket, round))""",
}
_STATEMENTS_2 = {
    "settings": _STATEMENTS_1["settings"],
    "matches": """CREATE TABLE matches (id INTEGER PRIMARY KEY, revision TEXT NOT NULL,
        sequence INTEGER NOT NULL, touched REAL NOT NULL, ticket TEXT NOT NULL,
        state TEXT NOT NULL)""",
    "results": """CREATE TABLE results (id INTEGER PRIMARY KEY, ticket TEXT NOT NULL,
        round INTEGER NOT NULL, colors INTEGER NOT NULL, duplicates INTEGER NOT NULL,
        strict INTEGER NOT NULL, pegs INTEGER NOT NULL, rows INTEGER NOT NULL,
        advised INTEGER NOT NULL, won_in INTEGER NOT NULL, gave_up INTEGER NOT NULL,
        history TEXT NOT NULL, cost REAL, exact INTEGER NOT NULL, UNIQUE (ticket, round))""",
    "runs": """CREATE TABLE runs (id INTEGER PRIMARY KEY, after_match INTEGER NOT NULL,
        key TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, seed TEXT NOT NULL, replay INTEGER NOT NULL,
        state TEXT, score INTEGER NOT NULL, solved INTEGER NOT NULL, day TEXT NOT NULL,
        initials TEXT NOT NULL)""",
    "match_results": """CREATE TABLE match_results (id INTEGER PRIMARY KEY,
        ticket TEXT NOT NULL UNIQUE, level TEXT NOT NULL, one TEXT NOT NULL, two TEXT NOT NULL,
        points_one INTEGER NOT NULL, points_two INTEGER NOT NULL)""",
    "puzzles": """CREATE TABLE puzzles (number TEXT PRIMARY KEY, level INTEGER NOT NULL,
        unaided INTEGER NOT NULL)""",
    "matches_in_order": "CREATE INDEX matches_in_order ON matches (sequence)",
    "matches_by_ticket": _STATEMENTS_1["matches_by_ticket"],
    "results_by_cost": """CREATE INDEX results_by_cost
        ON results (colors, duplicates, strict, pegs, rows, exact, cost) WHERE cost IS NOT NULL""",
}

_IS_JSON = "typeof(state) = 'text' AND json_valid(state)"
# The last four columns of a save. A match is finished when its last round is: given up, won, or
# out of rows. One that can't be read is kept as it is.
_SAVED_MATCH = f"""
    coalesce(CASE WHEN {_IS_JSON} THEN json_extract(state, '$.plan.mode') END, ''), ticket,
    coalesce(CASE WHEN {_IS_JSON} THEN
        json_array_length(state, '$.games') = json_extract(state, '$.plan.rounds') AND (
            json_extract(state, '$.games[#-1].gave_up')
            OR json_extract(state, '$.games[#-1].turns[#-1]')
                LIKE '%:' || coalesce(json_extract(state, '$.plan.setup.pegs'), 4) || ',0'
            OR json_array_length(state, '$.games[#-1].turns')
                = coalesce(json_extract(state, '$.plan.setup.rows'), 10))
    END, 0), state"""


def _queries_1(prefix: str, last_written: float) -> dict[str, str]:
    return {
        # The plan's `oracle` applied to the two modes with rounds, and to no other.
        "settings": f"""
            SELECT name, value FROM {prefix}settings WHERE name != 'plan'
            UNION ALL
            SELECT 'choices', json_remove(json_set(value, '$.without_oracle', json(
                CASE json_type(value, '$.oracle')
                WHEN 'true' THEN '[]' WHEN 'false' THEN '["two-players","versus"]' END
            )), '$.oracle')
            FROM {prefix}settings
            WHERE name = 'plan' AND typeof(value) = 'text' AND json_valid(value)""",
        # `touched` was the order too: after a save in the future, each save was dated a
        # millisecond past the last. All we know of those is that the file is no older.
        "saves": f"""
            SELECT place, CAST(id AS TEXT), token,
                CASE WHEN gap < 1 THEN min(date, {last_written}) ELSE date END, {_SAVED_MATCH}
            FROM (
                SELECT id, date, row_number() OVER by_date AS place,
                    date - lag(date) OVER by_date AS gap
                FROM (SELECT id, CAST(touched AS REAL) AS date FROM {prefix}matches)
                WINDOW by_date AS (ORDER BY date, id)
            ) JOIN {prefix}matches USING (id)""",
        # `setup` was an index into 21 setups of 4 pegs and 10 rows: for 4 to 10 colors in turn,
        # strict, then no duplicates, then duplicates. Any other index gives an impossible setup.
        "results": f"""
            SELECT id, ticket, round, (12 + setup) / 3, setup % 3 = 2, setup % 3 = 0, 4, 10,
                advised, won_in,
                won_in = 0 AND length(history) - length(replace(history, ':', '')) < 10,
                history, cost, cost IS NOT NULL, NULL, 0, 0
            FROM {prefix}results""",
        # Finished matches had no table. The codemaker of the first round, and of every other one
        # after it, was the computer or Player 1.
        "match_results": f"""
            SELECT id, ticket, CASE WHEN versus THEN level ELSE '' END, '', '',
                sum(points * (round % 2 = versus)), sum(points * (round % 2 != versus))
            FROM (
                SELECT *, CASE WHEN won THEN turns WHEN gave_up OR turns = 10 THEN 11 END AS points
                FROM (
                    SELECT saved.id, ticket, game.key AS round,
                        json_extract(state, '$.plan.mode') = 'versus' AS versus,
                        json_extract(state, '$.plan.level') AS level,
                        json_extract(state, '$.plan.rounds') AS rounds,
                        json_extract(game.value, '$.gave_up') AS gave_up,
                        json_array_length(game.value, '$.turns') AS turns,
                        instr(game.value, ':4,0') AS won
                    FROM {prefix}matches AS saved, json_each(
                        CASE WHEN {_IS_JSON} THEN state END, '$.games'
                    ) AS game
                    WHERE ticket >= 'match ' AND ticket < 'match!' AND game.type = 'object'
                )
            )
            GROUP BY id HAVING rounds > 1 AND count(points) = rounds""",
    }


def _queries_2(prefix: str, last_written: float) -> dict[str, str]:
    # A run knew the `sequence` of the match that was saved last before it, and only its day.
    order = f"""(
        SELECT is_run, id, row_number() OVER (ORDER BY sequence, is_run, id) AS place FROM (
            SELECT 0 AS is_run, id, CASE WHEN sequence <= 1e15 THEN sequence END AS sequence
            FROM {prefix}matches
            UNION ALL SELECT 1, id, after_match FROM {prefix}runs WHERE state NOT NULL))"""
    return {
        "saves": f"""
            WITH places AS {order}
            SELECT place, CAST(id AS TEXT), revision, touched, {_SAVED_MATCH}
            FROM places JOIN {prefix}matches USING (id) WHERE NOT is_run
            UNION ALL
            SELECT place, key, key,
                min(coalesce(0 + strftime('%s', day, '+12 hours', 'utc'), 0), {last_written}),
                kind, kind || ' ' || seed, 0,
                CASE WHEN {_IS_JSON} AND typeof(seed) = 'text' THEN json_set(
                    state, '$.seed', seed, '$.replay',
                    json(CASE WHEN replay THEN 'true' ELSE 'false' END)
                ) ELSE state END
            FROM places JOIN {prefix}runs USING (id) WHERE is_run""",
        "results": f"SELECT *, NULL, 0, 0 FROM {prefix}results",
        # A finished run kept no state. A Climb was judged against the best of all guesses.
        "run_results": f"""
            SELECT id, key, kind, kind || ' ' || seed, replay, 0, score, solved, day, initials,
                kind = 'climb'
            FROM {prefix}runs WHERE state IS NULL""",
    }


OLD_FORMATS = {1: OldFormat(_STATEMENTS_1, _queries_1), 2: OldFormat(_STATEMENTS_2, _queries_2)}
