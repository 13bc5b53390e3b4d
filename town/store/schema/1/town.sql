-- The world, the state and the thoughts still owed, as JSON. A step rewrites the parts that changed.
CREATE TABLE parts (name TEXT PRIMARY KEY, json BLOB NOT NULL);

-- `origins` holds " member/message " tags, each between spaces, or nothing.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    kind TEXT NOT NULL,
    place TEXT NOT NULL,
    actor TEXT NOT NULL,
    text TEXT NOT NULL,
    importance INTEGER NOT NULL,
    emoji TEXT NOT NULL,
    origins TEXT NOT NULL
);
CREATE INDEX events_from_members ON events (origins) WHERE origins != '';

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    json BLOB NOT NULL,
    origins TEXT NOT NULL,
    made REAL NOT NULL,
    status TEXT NOT NULL DEFAULT 'waiting',  -- Then 'sending' and 'sent'.
    ref TEXT NOT NULL DEFAULT ''  -- The front end's own handle on the post.
);
CREATE INDEX outbox_unsent ON outbox (id) WHERE status != 'sent';
CREATE INDEX outbox_by_ref ON outbox (ref) WHERE ref != '';

CREATE TABLE members (id TEXT PRIMARY KEY, json BLOB NOT NULL) WITHOUT ROWID;

-- Every message and whisper taken in, so that none is taken in twice.
CREATE TABLE heard (id TEXT PRIMARY KEY, member TEXT NOT NULL) WITHOUT ROWID;

-- What only moderators see.
CREATE TABLE whispers (
    id TEXT PRIMARY KEY,
    member TEXT NOT NULL,
    resident TEXT NOT NULL,
    text TEXT NOT NULL,
    real REAL NOT NULL
);

-- Whatever a front end must keep with the town, such as its channels.
CREATE TABLE bindings (name TEXT PRIMARY KEY, value BLOB NOT NULL);
