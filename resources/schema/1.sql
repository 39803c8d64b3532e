-- Format 1 of a project file. Each later file turns the format before it into its own.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- `body` is the whole pair. The columns between `revision` and it are derived from it, for lists.
CREATE TABLE pairs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    position REAL NOT NULL,
    -- New after each change by a person, so that a job can tell what it must not replace.
    revision INTEGER NOT NULL DEFAULT 0,
    sent_id TEXT NOT NULL,
    status TEXT NOT NULL,
    confidence REAL NOT NULL,
    lesson REAL NOT NULL,
    filter_reason TEXT NOT NULL,
    flags INTEGER NOT NULL,
    source_text TEXT NOT NULL,
    target_text TEXT NOT NULL,
    search_key TEXT NOT NULL,
    word_keys TEXT NOT NULL,
    body BLOB NOT NULL
) STRICT;
CREATE INDEX pairs_by_position ON pairs (position);
CREATE INDEX pairs_by_sent_id ON pairs (sent_id);
CREATE INDEX pairs_by_status ON pairs (status, position);
CREATE INDEX pairs_by_confidence ON pairs (confidence, position);
CREATE INDEX pairs_by_status_and_confidence ON pairs (status, confidence, position);
CREATE INDEX pairs_by_status_and_lesson ON pairs (status, lesson, position);
CREATE INDEX pairs_with_flags ON pairs (position, flags) WHERE flags != 0;
CREATE INDEX pairs_by_filter_reason ON pairs (filter_reason, position);
CREATE INDEX pairs_by_status_and_reason ON pairs (status, filter_reason, position);
CREATE INDEX pairs_by_reason_and_status ON pairs (filter_reason, status, position);
CREATE INDEX pairs_by_reason_and_confidence ON pairs (filter_reason, confidence, position);

-- Kept by triggers, because count(*) reads the whole table.
CREATE TABLE tallies (
    status TEXT NOT NULL,
    filter_reason TEXT NOT NULL,
    pairs INTEGER NOT NULL,
    PRIMARY KEY (status, filter_reason)
) STRICT;
CREATE TRIGGER tally_insert AFTER INSERT ON pairs BEGIN
    INSERT INTO tallies VALUES (new.status, new.filter_reason, 1)
        ON CONFLICT DO UPDATE SET pairs = pairs + 1;
END;
CREATE TRIGGER tally_update AFTER UPDATE OF status, filter_reason ON pairs BEGIN
    UPDATE tallies SET pairs = pairs - 1
        WHERE status = old.status AND filter_reason = old.filter_reason;
    INSERT INTO tallies VALUES (new.status, new.filter_reason, 1)
        ON CONFLICT DO UPDATE SET pairs = pairs + 1;
END;
CREATE TRIGGER tally_delete AFTER DELETE ON pairs BEGIN
    UPDATE tallies SET pairs = pairs - 1
        WHERE status = old.status AND filter_reason = old.filter_reason;
END;

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    -- For a step that accepts a tree: its size, and the corrections that it took.
    words INTEGER NOT NULL,
    corrections INTEGER NOT NULL
) STRICT;
CREATE INDEX steps_by_state ON steps (undone, id);

-- A body of NULL means that the pair did not exist.
CREATE TABLE changes (
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    pair INTEGER NOT NULL,
    position REAL NOT NULL,
    before BLOB,
    after BLOB,
    UNIQUE (step, pair)
) STRICT;
CREATE INDEX changes_by_pair ON changes (pair, step);

CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    role TEXT NOT NULL,
    time TEXT NOT NULL,
    active INTEGER NOT NULL,
    report TEXT NOT NULL
) STRICT;
-- Only the latest models keep their file; every report stays.
CREATE TABLE model_files (id INTEGER PRIMARY KEY REFERENCES models, data BLOB NOT NULL) STRICT;

-- Whole files that belong to the project, such as a test treebank.
CREATE TABLE attachments (role TEXT PRIMARY KEY, name TEXT NOT NULL, content TEXT NOT NULL) STRICT;

-- Compressed CoNLL-U that was exported or merged in: the base for merging what comes back.
CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The name of the file that came in; empty for an export.
    party TEXT NOT NULL,
    step INTEGER REFERENCES steps ON DELETE CASCADE,
    content BLOB NOT NULL
) STRICT;

-- The finished stages of an interrupted job.
CREATE TABLE stages (job TEXT NOT NULL, name TEXT NOT NULL) STRICT;
