PRAGMA user_version = 2;

-- Follows from the entries, so that a start replays only the games whose flag can fall.
ALTER TABLE games ADD COLUMN clock_runs INTEGER NOT NULL DEFAULT FALSE;

-- The server clears it where it finds no clock running.
UPDATE games SET clock_runs = TRUE
WHERE stage = 'playing' AND iif(json_valid(invitation), invitation ->> '$.terms.clock' IS NOT NULL, FALSE);

CREATE INDEX games_on_the_clock ON games (key) WHERE clock_runs;

-- The date of the reading, in milliseconds since 1970.
ALTER TABLE play_time ADD COLUMN at INTEGER;

-- Format 1 does not say when the server last ran, so the last thing that it stored stands in.
UPDATE play_time SET at = (
    SELECT max(at) FROM (
        SELECT created_at AS at FROM games
        UNION ALL
        SELECT CAST(iif(json_valid(entry), entry ->> 'at', NULL) AS INTEGER) FROM entries
    )
);

-- When the server was down or could not write. Silence and invitations do not age then.
CREATE TABLE outages (
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL
) STRICT;
