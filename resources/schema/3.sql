-- Format 3 lets a project tell itself, its states and its steps from those of its copies.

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
