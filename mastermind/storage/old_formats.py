"""Format version 1: its tables, which are frozen, and how they read as today's."""

STATEMENTS = {
    "settings": "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "matches": """CREATE TABLE matches (id INTEGER PRIMARY KEY, token TEXT NOT NULL,
        touched REAL NOT NULL, ticket TEXT NOT NULL, state TEXT NOT NULL)""",
    "matches_by_time": "CREATE INDEX matches_by_time ON matches (touched)",
    "matches_by_ticket": "CREATE INDEX matches_by_ticket ON matches (ticket)",
    "results": """CREATE TABLE results (id INTEGER PRIMARY KEY, ticket TEXT NOT NULL,
        round INTEGER NOT NULL, setup INTEGER NOT NULL, advised INTEGER NOT NULL,
        won_in INTEGER NOT NULL, history TEXT NOT NULL, cost REAL, UNIQUE (ticket, round))""",
}


def queries(prefix: str, last_written: float) -> dict[str, str]:
    """For each of today's tables, its rows. The old tables' names begin with `prefix`."""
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
        "matches": f"""
            SELECT id, token, sequence,
                CASE WHEN gap < 1 THEN min(date, {last_written}) ELSE date END, ticket, state
            FROM (
                SELECT id, date, row_number() OVER saves AS sequence,
                    date - lag(date) OVER saves AS gap
                FROM (SELECT id, CAST(touched AS REAL) AS date FROM {prefix}matches)
                WINDOW saves AS (ORDER BY date, id)
            ) JOIN {prefix}matches USING (id)""",
        # `setup` was an index into 21 setups of 4 pegs and 10 rows: for 4 to 10 colors in turn,
        # strict, then no duplicates, then duplicates. Any other index gives an impossible setup.
        "results": f"""
            SELECT id, ticket, round, (12 + setup) / 3, setup % 3 = 2, setup % 3 = 0, 4, 10,
                advised, won_in,
                won_in = 0 AND length(history) - length(replace(history, ':', '')) < 10,
                history, cost, cost IS NOT NULL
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
                        CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN state END,
                        '$.games'
                    ) AS game
                    WHERE ticket >= 'match ' AND ticket < 'match!' AND game.type = 'object'
                )
            )
            GROUP BY id HAVING rounds > 1 AND count(points) = rounds""",
    }
