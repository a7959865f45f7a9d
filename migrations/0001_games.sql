-- A migration never changes once released: its checksum is in every database.

PRAGMA application_id = 0x54656E67; -- "Teng"
PRAGMA user_version = 1;

CREATE TABLE games (
    key        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    created_at INTEGER NOT NULL, -- milliseconds since 1970
    invitation TEXT    NOT NULL, -- JSON
    -- Follows from the entries, and is here so that queries need not replay them.
    stage      TEXT    NOT NULL CHECK (stage IN ('invited', 'cancelled', 'playing', 'finished'))
) STRICT;

CREATE INDEX games_by_stage ON games (stage, created_at);

CREATE TABLE entries (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    play_time INTEGER NOT NULL,
    entry     TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- One row for each browser that holds a seat.
CREATE TABLE seats (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    holder BLOB    NOT NULL, -- SHA-256 of the cookie
    color  TEXT    NOT NULL CHECK (color IN ('black', 'white')),
    link   BLOB,             -- SHA-256 of the secret in this browser's seat link
    PRIMARY KEY (game, holder)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_holder ON seats (holder);

-- What game clocks are measured against. It stands still while the server cannot write.
CREATE TABLE play_time (ms INTEGER NOT NULL) STRICT;

INSERT INTO play_time VALUES (0);
