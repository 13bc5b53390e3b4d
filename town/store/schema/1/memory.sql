-- Each distinct text, once. `terms` holds its hashed words: the whole search index is in this row,
-- so deleting the row leaves no trace of it, which an FTS5 segment does not promise.
CREATE TABLE memory_texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never reused, so a late vector can't land on another text.
    digest INTEGER NOT NULL,
    text TEXT NOT NULL,
    terms BLOB NOT NULL
);
CREATE INDEX memory_texts_by_digest ON memory_texts (digest);

-- One signed byte a dimension.
CREATE TABLE memory_vectors (text_id INTEGER PRIMARY KEY, vector BLOB NOT NULL);

-- The model that wrote the vectors.
CREATE TABLE memory_embedder (name TEXT NOT NULL);
INSERT INTO memory_embedder VALUES ('');

CREATE TABLE memories (
    id INTEGER PRIMARY KEY,
    resident TEXT NOT NULL,
    text_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    created INTEGER NOT NULL,
    used INTEGER,  -- When it was last recalled, if ever.
    importance INTEGER NOT NULL,
    source TEXT NOT NULL,
    audience TEXT NOT NULL,
    member TEXT NOT NULL,
    rumor INTEGER,
    evidence TEXT,  -- A JSON list, or NULL for none.
    origins TEXT  -- Likewise.
);
CREATE INDEX memories_by_resident ON memories (resident);
CREATE INDEX memories_by_text ON memories (text_id, resident);
CREATE INDEX memories_by_member ON memories (member, resident) WHERE member != '';
CREATE INDEX memories_from_seeds ON memories (resident) WHERE kind = 'seed';
CREATE INDEX memories_by_rumor ON memories (rumor) WHERE rumor IS NOT NULL;

-- `memories.origins` again, in a form that finds a deleted message at once.
CREATE TABLE memory_origins (
    memory INTEGER NOT NULL,
    member TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (memory, member, message)
) WITHOUT ROWID;
CREATE INDEX memory_origins_by_message ON memory_origins (message);

-- Rises when a resident's past changes, which tells a cached copy that it is stale.
CREATE TABLE memory_editions (resident TEXT PRIMARY KEY, edition INTEGER NOT NULL) WITHOUT ROWID;

CREATE TRIGGER memory_deleted AFTER DELETE ON memories BEGIN
    DELETE FROM memory_origins WHERE memory = old.id;
    DELETE FROM memory_texts
    WHERE id = old.text_id AND NOT EXISTS (SELECT 1 FROM memories WHERE text_id = old.text_id);
END;

CREATE TRIGGER memory_text_deleted AFTER DELETE ON memory_texts BEGIN
    DELETE FROM memory_vectors WHERE text_id = old.id;
END;
