"""The tables of a project file."""

from learnerapp.storage import Schema

_VERSION_1 = """
CREATE TABLE facts (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, value TEXT NOT NULL);
CREATE TABLE files (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, digest BLOB, name TEXT NOT NULL);
-- `key` is the same in every copy. A transcript's `text` has a line for each turn: speaker, tab, words.
CREATE TABLE items (
    id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, file INTEGER NOT NULL, name TEXT NOT NULL, speaker TEXT,
    text TEXT NOT NULL, zh TEXT NOT NULL, columns TEXT, edited REAL NOT NULL DEFAULT 0, assignee TEXT
);
-- The model's label for the item of the same id. People's labels are never here.
CREATE TABLE guesses (id INTEGER PRIMARY KEY, label TEXT, confidence REAL, model TEXT NOT NULL);
-- `origin` is 1 for an audited acceptance, 2 for a person's label and 3 for a settled disagreement.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY, item INTEGER NOT NULL, origin INTEGER NOT NULL, who TEXT NOT NULL, label TEXT,
    flagged INTEGER NOT NULL DEFAULT 0, note TEXT NOT NULL DEFAULT '', at REAL NOT NULL, model TEXT,
    UNIQUE (item, origin, who)
);
CREATE TABLE steps (id INTEGER PRIMARY KEY, name TEXT NOT NULL, item INTEGER, undone INTEGER NOT NULL DEFAULT 0);
CREATE TABLE past_facts (step, present, id, name, value, PRIMARY KEY (step, id)) WITHOUT ROWID;
CREATE TABLE past_files (step, present, id, key, digest, name, PRIMARY KEY (step, id)) WITHOUT ROWID;
CREATE TABLE past_items (
    step, present, id, key, file, name, speaker, text, zh, columns, edited, assignee, PRIMARY KEY (step, id)
) WITHOUT ROWID;
CREATE TABLE past_guesses (step, present, id, label, confidence, model, PRIMARY KEY (step, id)) WITHOUT ROWID;
CREATE TABLE past_marks (
    step, present, id, item, origin, who, label, flagged, note, at, model, PRIMARY KEY (step, id)
) WITHOUT ROWID
"""

PROJECT = Schema(int.from_bytes(b"LApj"), [_VERSION_1])
ACCEPTED, PERSON, SETTLED = 1, 2, 3

_LABELLED = "FROM marks WHERE item = items.id AND label IS NOT NULL"
_TOP = f"{_LABELLED} ORDER BY origin DESC, at DESC LIMIT 1"
_DISPUTED = f"(SELECT count(DISTINCT label) > 1 {_LABELLED} AND origin = {PERSON})"
# Every item with its final label: a settled one, else what people agree on, else an accepted one, else the model's.
# Left to itself, SQLite would go through the items in the random order of their keys.
RESULTS = f"""(
SELECT *, CASE origin WHEN 'model' THEN guess WHEN 'disputed' THEN NULL ELSE (SELECT label {_TOP}) END AS label
FROM (
    SELECT items.*, guesses.label AS guess, confidence, model,
        CASE (SELECT origin {_TOP})
            WHEN {SETTLED} THEN 'settled'
            WHEN {PERSON} THEN iif({_DISPUTED}, 'disputed', 'person')
            WHEN {ACCEPTED} THEN 'accepted'
            ELSE 'model'
        END AS origin
    FROM items NOT INDEXED LEFT JOIN guesses USING (id)
) AS items
) AS items"""
