CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Every version of every entity, and a pointer to the one in force.
CREATE TABLE versions (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL);
CREATE TABLE current (entity TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID;

-- A step is 'done', 'undone' (so it can be redone), 'dropped', or the 'first', which stays.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    label TEXT NOT NULL,
    command TEXT NOT NULL,
    script TEXT NOT NULL,
    overrules INTEGER
);
CREATE INDEX steps_by_state ON steps (state, id);
CREATE INDEX steps_by_command ON steps (command);
CREATE INDEX steps_overruled ON steps (overrules) WHERE overrules IS NOT NULL;

-- How each step moved the pointers. NULL means that the entity did not exist.
CREATE TABLE changes (
    step INTEGER NOT NULL,
    entity TEXT NOT NULL,
    before INTEGER,
    after INTEGER,
    PRIMARY KEY (step, entity)
) WITHOUT ROWID;

-- Lines are numbered within their audience, so a number says nothing of hidden lines.
-- Chat belongs to no step, and so is never undone.
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    step INTEGER,
    live INTEGER NOT NULL DEFAULT 1,
    audience TEXT NOT NULL,
    number INTEGER NOT NULL,
    written REAL NOT NULL,
    words TEXT NOT NULL,
    data TEXT NOT NULL,
    struck INTEGER NOT NULL DEFAULT 0,
    struck_by INTEGER -- The step that overruled it.
);
CREATE INDEX log_by_striker ON log (struck_by) WHERE struck_by IS NOT NULL;
CREATE UNIQUE INDEX log_by_audience ON log (audience, number);
CREATE INDEX log_by_step ON log (step);
CREATE INDEX log_in_force ON log (id, audience) WHERE live;

CREATE TABLE seats (id TEXT PRIMARY KEY, data TEXT NOT NULL);

-- The reply to each recent request that came with an Idempotency-Key.
CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    seat TEXT NOT NULL,
    key TEXT NOT NULL,
    request TEXT NOT NULL,
    reply TEXT NOT NULL,
    UNIQUE (seat, key)
);
