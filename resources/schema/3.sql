-- Format 3 lets a project tell itself, its states and its steps from those of its copies,
-- and keeps the work of every tab in one history.

-- One row. `stamp` is new after each commit.
CREATE TABLE identity (project INTEGER NOT NULL, stamp INTEGER NOT NULL) STRICT;
INSERT INTO identity VALUES (random(), random());

-- The same in every copy of the project that has the step, and in no other.
ALTER TABLE steps ADD COLUMN token TEXT NOT NULL DEFAULT '';
UPDATE steps SET token = id || ' ' || time || ' ' || author || ' ' || name;

-- What a step that merged another project took in.
CREATE TABLE merges (
    step INTEGER PRIMARY KEY REFERENCES steps ON DELETE CASCADE,
    -- As JSON lists: the tokens of the steps that came with it, and the conflicts left open.
    tokens TEXT NOT NULL,
    unsettled TEXT NOT NULL
) STRICT;

-- One history for every collection. A body of NULL means that the record did not exist.
ALTER TABLE items RENAME COLUMN shelf TO collection;
ALTER TABLE changes RENAME TO pair_changes;
CREATE TABLE changes (
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    collection TEXT NOT NULL,
    record INTEGER NOT NULL,
    position REAL NOT NULL,
    before BLOB,
    after BLOB,
    UNIQUE (step, collection, record)
) STRICT;
INSERT INTO changes SELECT step, 'corpus', pair, position, before, after FROM pair_changes;
INSERT INTO changes
    SELECT step, shelf, id, id, max(iif(is_after, NULL, body)), max(iif(is_after, body, NULL))
    FROM item_versions GROUP BY step, id;
DROP TABLE pair_changes;
DROP TABLE item_versions;
CREATE INDEX changes_by_record ON changes (collection, record, step);

-- The first record that the step changed, and the collection through which it did.
ALTER TABLE steps ADD COLUMN collection TEXT NOT NULL DEFAULT '';
ALTER TABLE steps ADD COLUMN record INTEGER NOT NULL DEFAULT 0;
UPDATE steps SET (collection, record) = (
    SELECT collection, record FROM changes WHERE step = steps.id ORDER BY record LIMIT 1
) WHERE id IN (SELECT step FROM changes);

-- Steps that were undone for good. A copy that still has one must not bring it back.
CREATE TABLE dropped_steps (token TEXT NOT NULL) STRICT;

-- The language of a parser's side when it was added. Other models are checked as they are read.
ALTER TABLE models ADD COLUMN language TEXT NOT NULL DEFAULT 'und';
UPDATE models SET language = json_extract(settings.value, '$') FROM settings
    WHERE settings.name = replace(role, ' parser', '_language');

-- The Entities tab's own sentences become pairs, as the corpus's are, with all their history.
UPDATE items SET collection = 'entities/sentences', body = pair_of_passage(body)
    WHERE collection = 'entities/passages';
UPDATE changes SET
    collection = 'entities/sentences', before = pair_of_passage(before), after = pair_of_passage(after)
    WHERE collection = 'entities/passages';
UPDATE steps SET collection = 'entities/sentences' WHERE collection = 'entities/passages';

-- The corpus's sentences have entities too, with a status and a queue of their own.
ALTER TABLE pairs ADD COLUMN entity_status TEXT NOT NULL DEFAULT 'unreviewed';
ALTER TABLE pairs ADD COLUMN entity_rank REAL NOT NULL DEFAULT 0;
UPDATE pairs SET entity_status = iif(status = 'broken', 'broken', 'skipped')
    WHERE status = 'broken' OR (status = 'skipped' AND target_text = '');
CREATE INDEX pairs_by_entity_status ON pairs (entity_status, position);
CREATE INDEX pairs_by_entity_rank ON pairs (entity_rank, position);
CREATE INDEX pairs_by_entity_status_and_rank ON pairs (entity_status, entity_rank, position);

CREATE TABLE entity_tallies (entity_status TEXT PRIMARY KEY, pairs INTEGER NOT NULL) STRICT;
INSERT INTO entity_tallies SELECT entity_status, count(*) FROM pairs GROUP BY 1;
CREATE TRIGGER entity_tally_insert AFTER INSERT ON pairs BEGIN
    INSERT INTO entity_tallies VALUES (new.entity_status, 1)
        ON CONFLICT DO UPDATE SET pairs = pairs + 1;
END;
CREATE TRIGGER entity_tally_update AFTER UPDATE OF entity_status ON pairs
WHEN old.entity_status != new.entity_status BEGIN
    UPDATE entity_tallies SET pairs = pairs - 1 WHERE entity_status = old.entity_status;
    INSERT INTO entity_tallies VALUES (new.entity_status, 1)
        ON CONFLICT DO UPDATE SET pairs = pairs + 1;
END;
CREATE TRIGGER entity_tally_delete AFTER DELETE ON pairs BEGIN
    UPDATE entity_tallies SET pairs = pairs - 1 WHERE entity_status = old.entity_status;
END;

-- Treebanks of other languages, to learn from first. `content` is compressed CoNLL-U, and comes
-- last so that the other columns are read without it.
CREATE TABLE treebanks (
    name TEXT PRIMARY KEY,
    language TEXT NOT NULL,
    sentences INTEGER NOT NULL,
    words INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    content BLOB NOT NULL
) STRICT;
