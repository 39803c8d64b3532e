-- Format 2 adds what the tasks beside the treebank keep: sentences, names, word lists, options.

-- `body` is the whole item, as compressed JSON. The columns from `key` on are derived from it.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- New after each change by a person, so that a job can tell what it must not replace.
    revision INTEGER NOT NULL DEFAULT 0,
    shelf TEXT NOT NULL,
    -- NULL where an item may be repeated.
    key TEXT,
    status TEXT NOT NULL,
    rank REAL NOT NULL,
    search_key TEXT NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (shelf, key)
) STRICT;
CREATE INDEX items_by_id ON items (shelf, id);
CREATE INDEX items_by_status ON items (shelf, status, id);
CREATE INDEX items_by_rank ON items (shelf, rank, id);
CREATE INDEX items_by_status_and_rank ON items (shelf, status, rank, id);

-- Items as they were before and after a step. One that did not exist then has no row.
CREATE TABLE item_versions (
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    is_after INTEGER NOT NULL,
    id INTEGER NOT NULL,
    shelf TEXT NOT NULL,
    key TEXT,
    status TEXT NOT NULL,
    rank REAL NOT NULL,
    search_key TEXT NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (step, is_after, id)
) STRICT;
