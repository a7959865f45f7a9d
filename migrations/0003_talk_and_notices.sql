PRAGMA user_version = 3;

-- JSON: changed names, the pause, and how far each player has read.
ALTER TABLE games ADD COLUMN arrangements TEXT;

CREATE TABLE messages (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    message TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- One browser's subscription to one game, and the one notice that may be waiting for it.
CREATE TABLE subscriptions (
    key       INTEGER PRIMARY KEY AUTOINCREMENT,
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    holder    BLOB    NOT NULL,
    color     TEXT    NOT NULL CHECK (color IN ('black', 'white')),
    service   TEXT    NOT NULL, -- the origin of its endpoint
    reader    TEXT    NOT NULL, -- JSON: the endpoint, its keys, the language and the site
    notice    TEXT,             -- JSON
    serial    INTEGER NOT NULL DEFAULT 0, -- counts its notices
    queued_at INTEGER NOT NULL,           -- milliseconds since 1970
    due_at    INTEGER NOT NULL DEFAULT 0,
    tries     INTEGER NOT NULL DEFAULT 0,
    warned    INTEGER NOT NULL DEFAULT 0, -- the last entry whose turn it was warned of low time in
    UNIQUE (game, holder)
) STRICT;

CREATE INDEX waiting_notices ON subscriptions (queued_at) WHERE notice IS NOT NULL;

-- The server's one key for Web Push.
CREATE TABLE push_key (secret BLOB NOT NULL) STRICT;

-- Private links to all of one browser's seats.
CREATE TABLE holder_links (
    link    BLOB    PRIMARY KEY, -- SHA-256 of the secret
    holder  BLOB    NOT NULL,
    made_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
