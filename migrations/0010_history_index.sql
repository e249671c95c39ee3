-- An index of each campaign's history, for the queries about its past. It is only a cache, and so is unlogged: a crash
-- empties it, backups leave it out, and any row of history_bookmarks may be deleted.
CREATE UNLOGGED TABLE history_bookmarks (
  campaign text PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  format text NOT NULL,
  sequence bigint NOT NULL,
  snapshot text NOT NULL,
  dossiers text NOT NULL
);

CREATE UNLOGGED TABLE history_parts (
  campaign text NOT NULL REFERENCES history_bookmarks ON DELETE CASCADE,
  name text COLLATE "C" NOT NULL,
  month text COLLATE "C" NOT NULL,
  sequence bigint NOT NULL,
  lines text NOT NULL,
  PRIMARY KEY (campaign, name, month, sequence)
);
