/**
 * The schema, as the steps that build it. `PRAGMA user_version` counts the steps taken.
 * A step that has been released is never edited: add another.
 *
 * A `chat` column names the one messaging chat that may see the row. Null rows are the owner's alone.
 */
export const MIGRATIONS: ReadonlyArray<string> = [
  `
  CREATE TABLE rules (
    id                TEXT PRIMARY KEY,
    -- The rule, as JSON.
    spec              TEXT NOT NULL,
    created_ms        INTEGER NOT NULL,
    -- Goes up with each edit, example or feedback, so that the engine forgets the verdicts it remembered.
    revision          INTEGER NOT NULL DEFAULT 0,
    -- It has alerted, and the scene has not been seen to clear since.
    latched           INTEGER NOT NULL DEFAULT 0 CHECK (latched IN (0, 1)),
    cooldown_until_ms INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE events (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A 'state' is a change of a Home Assistant entity. It has no rule of its own, no photo and no alert.
    kind            TEXT NOT NULL DEFAULT 'camera' CHECK (kind IN ('camera', 'state')),
    -- The entity's area.
    place           TEXT NOT NULL DEFAULT '',
    -- No foreign key, and the rule's words are copied: events outlive their rule.
    rule_id         TEXT NOT NULL,
    rule_text       TEXT NOT NULL,
    chat            TEXT,
    -- A label that holds no secret.
    source          TEXT NOT NULL,
    at_ms           INTEGER NOT NULL,
    -- Seconds from the start of the source.
    source_seconds  REAL NOT NULL,
    caption         TEXT NOT NULL,
    reason          TEXT NOT NULL,
    -- Null when no model judged the change.
    confidence      REAL CHECK (confidence BETWEEN 0 AND 1),
    feedback        TEXT CHECK (feedback IN ('correct', 'false_alarm')),
    -- What the feedback added to the rule's threshold, so that reversing it can take that back.
    threshold_step  REAL NOT NULL DEFAULT 0,
    -- The sum of its deliveries: one of their outcomes, or 'partly delivered'. Null if the alert never went through the outbox.
    delivery        TEXT,
    delivery_detail TEXT NOT NULL DEFAULT '',
    delivery_ms     INTEGER,
    -- Hermes' agent has been told of it.
    briefed         INTEGER NOT NULL DEFAULT 0 CHECK (briefed IN (0, 1))
  ) STRICT;
  CREATE INDEX events_by_time ON events (at_ms);
  CREATE INDEX events_by_kind ON events (kind, at_ms);
  CREATE INDEX events_by_rule ON events (rule_id, at_ms);
  CREATE INDEX events_by_chat ON events (chat, at_ms);
  CREATE INDEX events_by_feedback ON events (feedback, at_ms) WHERE feedback IS NOT NULL;
  CREATE INDEX events_unbriefed ON events (chat) WHERE briefed = 0 AND kind = 'camera';

  CREATE VIRTUAL TABLE event_words USING fts5 (
    caption, reason, rule_text,
    content = events, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
  );
  -- Otherwise the words of a deleted event would stay in the index until its parts are next merged.
  INSERT INTO event_words (event_words, rank) VALUES ('secure-delete', 1);
  CREATE TRIGGER event_added AFTER INSERT ON events BEGIN
    INSERT INTO event_words (rowid, caption, reason, rule_text) VALUES (new.id, new.caption, new.reason, new.rule_text);
  END;
  CREATE TRIGGER event_deleted AFTER DELETE ON events BEGIN
    INSERT INTO event_words (event_words, rowid, caption, reason, rule_text)
    VALUES ('delete', old.id, old.caption, old.reason, old.rule_text);
  END;

  -- For search by meaning: a vector for each distinct caption or rule text, kept while an event has that text.
  CREATE TABLE meanings (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    text   TEXT NOT NULL UNIQUE,
    -- One signed byte a dimension.
    vector BLOB NOT NULL
  ) STRICT;
  -- An event with no row here is not indexed yet.
  CREATE TABLE event_meanings (
    event_id     INTEGER PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE,
    caption_id   INTEGER NOT NULL,
    rule_text_id INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX event_meanings_by_caption ON event_meanings (caption_id);
  CREATE INDEX event_meanings_by_rule_text ON event_meanings (rule_text_id);
  CREATE TRIGGER event_meaning_deleted AFTER DELETE ON event_meanings BEGIN
    DELETE FROM meanings WHERE id IN (old.caption_id, old.rule_text_id)
    AND NOT EXISTS (SELECT 1 FROM event_meanings WHERE caption_id = meanings.id)
    AND NOT EXISTS (SELECT 1 FROM event_meanings WHERE rule_text_id = meanings.id);
  END;

  -- Every file that retention governs. Ids are never used twice, so one may outlive its row.
  CREATE TABLE photos (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Relative to the data folder, with forward slashes.
    path     TEXT NOT NULL UNIQUE,
    bytes    INTEGER NOT NULL,
    at_ms    INTEGER NOT NULL,
    -- 'event', 'before', 'after' and 'clip' (an MP4) belong to an event, 'decision' to the decision log, and
    -- 'look' to a request.
    kind     TEXT NOT NULL,
    event_id INTEGER,
    rule_id  TEXT NOT NULL,
    chat     TEXT
  ) STRICT;
  CREATE INDEX photos_by_time ON photos (at_ms);
  CREATE INDEX photos_by_kind ON photos (kind, at_ms);
  CREATE INDEX photos_by_event ON photos (event_id, kind);

  -- The sum of the photos' bytes, so that pruning need not read them all.
  CREATE TABLE photo_space (
    kind  TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER photo_added AFTER INSERT ON photos BEGIN
    INSERT INTO photo_space VALUES (new.kind, new.bytes) ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
  END;
  CREATE TRIGGER photo_deleted AFTER DELETE ON photos BEGIN
    UPDATE photo_space SET bytes = bytes - old.bytes WHERE kind = old.kind;
  END;

  -- Files whose rows have gone. Each stays listed until it has gone too, so that a crash cannot strand it.
  CREATE TABLE discarded_files (
    path TEXT PRIMARY KEY
  ) STRICT, WITHOUT ROWID;

  -- Pictures with the right answer to their rule's question. Retention leaves them alone.
  CREATE TABLE examples (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    rule_id  TEXT NOT NULL REFERENCES rules (id) ON DELETE CASCADE,
    answer   TEXT NOT NULL CHECK (answer IN ('yes', 'no')),
    -- The event whose photo it is. One photo is never both a yes and a no.
    event_id INTEGER,
    note     TEXT NOT NULL,
    jpeg     BLOB NOT NULL,
    UNIQUE (rule_id, event_id)
  ) STRICT;

  -- One row for each model call, written before the call is sent.
  CREATE TABLE calls (
    id            INTEGER PRIMARY KEY,
    at_ms         INTEGER NOT NULL,
    rule_id       TEXT NOT NULL,
    -- 'look', 'second-opinion', 'request' or 'compile'.
    purpose       TEXT NOT NULL,
    input_tokens  INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX calls_by_time ON calls (at_ms, purpose);
  CREATE INDEX calls_by_rule ON calls (rule_id, at_ms, purpose);
  CREATE INDEX calls_by_purpose ON calls (purpose, at_ms);

  -- Calls and the outbox are timed by a clock that ignores steps of the wall clock. This is the sum of those steps.
  CREATE TABLE clock (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    wall_lead_ms INTEGER NOT NULL
  ) STRICT;

  -- Alerts and notices on their way. A row stays for an hour after it is sent, since the limits count it.
  CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    channel     TEXT NOT NULL,
    -- Limits and back-off apply to each destination apart.
    destination TEXT NOT NULL,
    -- JSON: the channel, chat and route.
    origin      TEXT NOT NULL,
    -- Null for a notice.
    event_id    INTEGER REFERENCES events (id) ON DELETE CASCADE,
    -- An alert's rule, or what a notice is about. A newer row may stand for an older one of its topic.
    topic       TEXT NOT NULL,
    -- A notice's message, or an alert's action prompt.
    text        TEXT NOT NULL,
    -- How many older alerts it stands for.
    skipped     INTEGER NOT NULL DEFAULT 0,
    -- A limit has held it back.
    limited     INTEGER NOT NULL DEFAULT 0,
    due_ms      INTEGER NOT NULL DEFAULT 0,
    attempts    INTEGER NOT NULL DEFAULT 0,
    -- Why the last attempt failed.
    trouble     TEXT NOT NULL DEFAULT '',
    sent_ms     INTEGER
  ) STRICT;
  CREATE INDEX outbox_by_channel ON outbox (channel, sent_ms, due_ms);
  CREATE INDEX outbox_by_destination ON outbox (destination, sent_ms);
  CREATE INDEX outbox_by_event ON outbox (event_id);

  -- What became of an event's alert at each place that it went to.
  CREATE TABLE deliveries (
    event_id INTEGER NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    -- A notification channel's name. Empty for where the rule was made.
    name     TEXT NOT NULL,
    -- The outbox channel that carries it.
    queue    TEXT NOT NULL,
    outcome  TEXT NOT NULL CHECK (outcome IN ('delivered', 'held', 'rate limited', 'failed')),
    detail   TEXT NOT NULL,
    -- 0 until it has been tried.
    at_ms    INTEGER NOT NULL,
    PRIMARY KEY (event_id, name)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX deliveries_by_time ON deliveries (at_ms);

  -- The decision log. A rule is in one state at a time; a time that no state covers had no engine running.
  CREATE TABLE decisions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    rule_id  TEXT NOT NULL,
    -- 'state' and 'change' last. 'look', 'remembered', 'dropped' and 'alert' are moments.
    kind     TEXT NOT NULL,
    from_ms  INTEGER NOT NULL,
    until_ms INTEGER NOT NULL,
    -- JSON, by kind.
    detail   TEXT NOT NULL,
    photo_id INTEGER
  ) STRICT;
  CREATE INDEX decisions_by_rule ON decisions (rule_id, until_ms, from_ms);
  CREATE INDEX decisions_by_time ON decisions (until_ms);
  CREATE INDEX decisions_judged ON decisions (rule_id) WHERE kind IN ('look', 'remembered', 'alert');
  CREATE INDEX decisions_by_event ON decisions (detail ->> 'event_id') WHERE kind = 'alert';

  -- Who this engine is on an MQTT broker, and the last event that the broker has taken. One row at most.
  CREATE TABLE mqtt_engine (
    id       TEXT NOT NULL,
    event_id INTEGER NOT NULL
  ) STRICT;

  -- The topics on which it may have left a retained message.
  CREATE TABLE mqtt_topics (
    topic      TEXT PRIMARY KEY,
    -- When an entity was withdrawn. Its row stays until Home Assistant is known to have heard.
    cleared_ms INTEGER
  ) STRICT;

  -- Data brought over from another program, which is done once.
  CREATE TABLE imports (
    name    TEXT PRIMARY KEY,
    at_ms   INTEGER NOT NULL,
    summary TEXT NOT NULL
  ) STRICT;
  `,
  `
  -- From this format on, an event's delivery may be 'silenced', and it may have a 'plain' photo: the judged frame,
  -- when its 'event' photo has marks or panels.

  -- The rule's last fact was a start.
  ALTER TABLE rules ADD COLUMN in_episode INTEGER NOT NULL DEFAULT 0 CHECK (in_episode IN (0, 1));
  UPDATE rules SET in_episode = latched;
  -- JSON: for how long a rule with a hold had been seeing, and since when the hold had run. Null if there is nothing to resume.
  ALTER TABLE rules ADD COLUMN watch TEXT;

  -- For a row that only watches a condition of another rule.
  ALTER TABLE rules ADD COLUMN part_of TEXT REFERENCES rules (id) ON DELETE CASCADE;
  -- Its alerts since it was made or resumed, which its max_alerts limits.
  ALTER TABLE rules ADD COLUMN alerts INTEGER NOT NULL DEFAULT 0;
  -- Its deadlines up to this time are decided. Null until the engine first sees it with its present deadline.
  ALTER TABLE rules ADD COLUMN decided_ms INTEGER;

  -- For a notice outside the general limit: 'urgent', 'blind', or 'clear' for the end of a blindness.
  ALTER TABLE outbox ADD COLUMN urgency TEXT;
  -- The destinations whose last notice on a topic was of a blindness, and which are owed the news of its end.
  CREATE TABLE outages (
    topic       TEXT NOT NULL,
    destination TEXT NOT NULL,
    channel     TEXT NOT NULL,
    origin      TEXT NOT NULL,
    PRIMARY KEY (topic, destination)
  ) STRICT;

  -- Changes that have waited a few seconds for a verdict. A rule's rows are judged in the order of their rowids.
  CREATE TABLE pending_changes (
    id      TEXT PRIMARY KEY,
    rule_id TEXT NOT NULL REFERENCES rules (id) ON DELETE CASCADE,
    at_ms   INTEGER NOT NULL,
    -- JSON: where the picture changed, and which images show it.
    detail  TEXT NOT NULL
  ) STRICT;
  CREATE INDEX pending_changes_by_rule ON pending_changes (rule_id);

  -- The frames of those changes, and the view from before a hold. The rules of one source share them.
  CREATE TABLE pending_images (
    id     TEXT PRIMARY KEY,
    width  INTEGER NOT NULL,
    height INTEGER NOT NULL,
    jpeg   BLOB NOT NULL
  ) STRICT;
  CREATE TABLE pending_image_uses (
    rule_id  TEXT NOT NULL REFERENCES rules (id) ON DELETE CASCADE,
    image_id TEXT NOT NULL,
    PRIMARY KEY (image_id, rule_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX pending_image_uses_by_rule ON pending_image_uses (rule_id);
  CREATE TRIGGER pending_image_unused AFTER DELETE ON pending_image_uses BEGIN
    DELETE FROM pending_images WHERE id = old.image_id
    AND NOT EXISTS (SELECT 1 FROM pending_image_uses WHERE image_id = old.image_id);
  END;

  -- The confirmed starts and ends of what rules wait for, whether or not an alert followed. Like events, they outlive their rule.
  CREATE TABLE facts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    kind         TEXT NOT NULL CHECK (kind IN ('start', 'end')),
    rule_id      TEXT NOT NULL,
    question     TEXT NOT NULL,
    -- A label that holds no secret.
    source       TEXT NOT NULL,
    -- When it happened, and when its last verdict came.
    at_ms        INTEGER NOT NULL,
    confirmed_ms INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX facts_by_rule ON facts (rule_id, at_ms);
  CREATE INDEX facts_by_time ON facts (at_ms);

  -- The call went to a model inside the engine, and cost no money.
  ALTER TABLE calls ADD COLUMN local INTEGER NOT NULL DEFAULT 0 CHECK (local IN (0, 1));

  -- For search by description: perception's embedding of an event's photo. A photo with no row here is not indexed yet.
  CREATE TABLE photo_vectors (
    photo_id INTEGER PRIMARY KEY REFERENCES photos (id) ON DELETE CASCADE,
    -- One signed byte a dimension. Null if the file could not be read.
    vector   BLOB
  ) STRICT;

  -- A daily summary's contact sheet. No foreign key: if the photo is pruned first, the text goes alone.
  ALTER TABLE outbox ADD COLUMN photo_id INTEGER;

  -- The label of the source that a picture shows, which says whose masks hold for it. Empty if that is not known.
  ALTER TABLE examples ADD COLUMN source TEXT NOT NULL DEFAULT '';
  ALTER TABLE photos ADD COLUMN source TEXT NOT NULL DEFAULT '';
  UPDATE photos SET source = coalesce(
    (SELECT source FROM events WHERE id = event_id), (SELECT spec ->> 'source' FROM rules WHERE id = rule_id), '');
  -- Its source's masks have changed, and its file is yet to be made again under them.
  ALTER TABLE photos ADD COLUMN needs_masks INTEGER NOT NULL DEFAULT 0 CHECK (needs_masks IN (0, 1));
  CREATE INDEX photos_needing_masks ON photos (at_ms) WHERE needs_masks = 1;
  CREATE TRIGGER photo_resized AFTER UPDATE OF bytes ON photos BEGIN
    UPDATE photo_space SET bytes = bytes + new.bytes - old.bytes WHERE kind = new.kind;
  END;
  -- The masks that a source's stored photos are under. A source with none has no row.
  CREATE TABLE photo_masks (
    source TEXT PRIMARY KEY,
    -- JSON.
    boxes  TEXT NOT NULL
  ) STRICT;

  -- What the rule asked then, and the answer that it alerted on. Null if that is not known.
  ALTER TABLE events ADD COLUMN question TEXT;
  ALTER TABLE events ADD COLUMN answer TEXT CHECK (answer IN ('yes', 'no'));
  -- Retention leaves it and its photos alone.
  ALTER TABLE events ADD COLUMN kept INTEGER NOT NULL DEFAULT 0 CHECK (kept IN (0, 1));
  CREATE INDEX events_kept ON events (at_ms) WHERE kept = 1;

  -- Only letters that have a case are indexed, so that a Latin word stands alone inside a sentence with no spaces.
  DROP TABLE event_words;
  CREATE VIRTUAL TABLE event_words USING fts5 (
    caption, reason, rule_text,
    content = events, content_rowid = id, tokenize = "porter unicode61 remove_diacritics 2 categories 'Lu Ll Lt N* Co'"
  );
  INSERT INTO event_words (event_words, rank) VALUES ('secure-delete', 1);
  INSERT INTO event_words (event_words) VALUES ('rebuild');
  -- One row. The index lacks the events below this id. If null it lacks none, but keeps deleted ones until it is built again.
  CREATE TABLE word_index (
    missing_below INTEGER
  ) STRICT;
  INSERT INTO word_index VALUES (0);
  CREATE TRIGGER word_index_filled AFTER UPDATE ON word_index BEGIN
    INSERT INTO event_words (rowid, caption, reason, rule_text)
    SELECT id, caption, reason, rule_text FROM events WHERE id >= new.missing_below AND id < old.missing_below;
  END;
  DROP TRIGGER event_deleted;
  CREATE TRIGGER event_deleted AFTER DELETE ON events WHEN old.id >= (SELECT missing_below FROM word_index) BEGIN
    INSERT INTO event_words (event_words, rowid, caption, reason, rule_text)
    VALUES ('delete', old.id, old.caption, old.reason, old.rule_text);
  END;

  -- The deleted rules whose history is still being deleted.
  CREATE TABLE purges (
    rule_id TEXT PRIMARY KEY
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX photos_by_rule ON photos (rule_id);

  -- Each place that gets a summary once a day.
  CREATE TABLE daily_summaries (
    destination TEXT PRIMARY KEY,
    -- JSON: the channel, chat and route.
    origin      TEXT NOT NULL,
    -- After local midnight.
    at_seconds  INTEGER NOT NULL,
    -- The summary_at setting made it, and takes it away again.
    by_setting  INTEGER NOT NULL CHECK (by_setting IN (0, 1)),
    -- The last local day that needs no summary, counted from 1970.
    day         INTEGER NOT NULL,
    -- Where the last summary ended, by the wall clock. Null before the first.
    covered_ms  INTEGER
  ) STRICT;

  -- The times, by the wall clock, in which a rule's events raise no alert.
  CREATE TABLE snoozes (
    rule_id  TEXT NOT NULL REFERENCES rules (id) ON DELETE CASCADE,
    from_ms  INTEGER NOT NULL,
    until_ms INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX snoozes_by_rule ON snoozes (rule_id, until_ms);

  -- The browsers that are signed in to the page.
  CREATE TABLE devices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    -- The SHA-256 of its token.
    hash       TEXT NOT NULL UNIQUE,
    created_ms INTEGER NOT NULL,
    -- To within an hour.
    seen_ms    INTEGER NOT NULL
  ) STRICT;
  -- A pairing code, and the codes of the buttons in alerts, each by its SHA-256.
  CREATE TABLE one_time_codes (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL CHECK (purpose IN ('pair', 'false_alarm', 'snooze')),
    event_id   INTEGER REFERENCES events (id) ON DELETE CASCADE,
    expires_ms INTEGER NOT NULL,
    CHECK ((purpose = 'pair') = (event_id IS NULL))
  ) STRICT;
  CREATE INDEX one_time_codes_by_event ON one_time_codes (event_id);

  -- On a hub: the newest invitation for each name. Only its text holds the secret of its key.
  CREATE TABLE invitations (
    name       TEXT PRIMARY KEY,
    role       TEXT NOT NULL CHECK (role IN ('node', 'worker')),
    key        TEXT NOT NULL UNIQUE,
    expires_ms INTEGER NOT NULL,
    -- The public key of the machine that has used it.
    used_by    TEXT
  ) STRICT;

  -- On a hub: the nodes and workers that have joined, and have not been removed.
  CREATE TABLE nodes (
    name      TEXT PRIMARY KEY,
    role      TEXT NOT NULL CHECK (role IN ('node', 'worker')),
    joined_ms INTEGER NOT NULL,
    -- The public key with which it connects.
    key       TEXT NOT NULL DEFAULT '',
    -- JSON: the sources that it last offered.
    offers    TEXT NOT NULL DEFAULT '[]',
    version   TEXT NOT NULL DEFAULT '',
    -- To within ten minutes. Null until it first connects.
    heard_ms  INTEGER,
    -- Its records up to this one are stored here.
    applied   INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- On a hub: each source of a node that a rule has had.
  CREATE TABLE assignments (
    rule_id  TEXT NOT NULL REFERENCES rules (id) ON DELETE CASCADE,
    source   TEXT NOT NULL,
    -- When the rule was paused or moved. Null while it is watched there.
    ended_ms INTEGER,
    PRIMARY KEY (rule_id, source)
  ) STRICT;

  -- On a node: its hub. One row at most.
  CREATE TABLE hub (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    -- How far the hub's wall clock is ahead of this machine's.
    lead_ms INTEGER NOT NULL DEFAULT 0,
    -- JSON: what the hub's model can do.
    model   TEXT
  ) STRICT;
  -- On a node: the hub's version of a rule that it assigned. Null for the node's own.
  ALTER TABLE rules ADD COLUMN hub_version INTEGER;

  -- On a node: the records that the hub has yet to confirm. Each names a row, which is read when it is sent.
  CREATE TABLE unsent (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    kind   TEXT NOT NULL,
    row_id INTEGER,
    -- JSON, for a record that has no row.
    detail TEXT,
    UNIQUE (kind, row_id)
  ) STRICT;
  CREATE VIEW hub_rules AS SELECT id FROM rules WHERE spec ->> '$.origin.channel' = 'hub';
  CREATE TRIGGER event_unsent AFTER INSERT ON events WHEN EXISTS (SELECT 1 FROM hub_rules WHERE id = new.rule_id) BEGIN
    INSERT INTO unsent (kind, row_id) VALUES ('event', new.id);
  END;
  -- The photos that are stored with an event go in its own record.
  CREATE TRIGGER photo_unsent AFTER INSERT ON photos
  WHEN new.kind IN ('after', 'clip') AND EXISTS (SELECT 1 FROM hub_rules WHERE id = new.rule_id) BEGIN
    INSERT INTO unsent (kind, row_id) VALUES ('photo', new.id);
  END;
  CREATE TRIGGER fact_unsent AFTER INSERT ON facts WHEN EXISTS (SELECT 1 FROM hub_rules WHERE id = new.rule_id) BEGIN
    INSERT INTO unsent (kind, row_id) VALUES ('fact', new.id);
  END;
  CREATE TRIGGER decision_unsent AFTER INSERT ON decisions WHEN EXISTS (SELECT 1 FROM hub_rules WHERE id = new.rule_id) BEGIN
    INSERT INTO unsent (kind, row_id) VALUES ('decision', new.id);
  END;
  CREATE TRIGGER decision_changed AFTER UPDATE ON decisions WHEN EXISTS (SELECT 1 FROM hub_rules WHERE id = new.rule_id) BEGIN
    INSERT OR REPLACE INTO unsent (kind, row_id) VALUES ('change', new.id);
  END;
  CREATE TRIGGER rule_paused AFTER UPDATE OF spec ON rules
  WHEN new.hub_version = old.hub_version AND old.spec ->> 'enabled' AND NOT new.spec ->> 'enabled' BEGIN
    INSERT INTO unsent (kind, detail) VALUES ('pause', json_object('ruleId', new.id));
  END;

  -- On a hub: the node, series and row that this one copies. Null for its own.
  ALTER TABLE events ADD COLUMN copy_of TEXT;
  CREATE UNIQUE INDEX events_copied ON events (copy_of) WHERE copy_of IS NOT NULL;
  ALTER TABLE decisions ADD COLUMN copy_of TEXT;
  CREATE UNIQUE INDEX decisions_copied ON decisions (copy_of) WHERE copy_of IS NOT NULL;
  `,
];
