-- A browser is pushed to only while the sign-in that asked for it lasts.
ALTER TABLE channels ADD COLUMN session text REFERENCES sessions ON DELETE CASCADE;
CREATE INDEX channels_by_session ON channels (session) WHERE session IS NOT NULL;

-- A code that signs the same person in once more, on an iPhone's home screen.
ALTER TABLE sessions
  ADD COLUMN code_hash text UNIQUE,
  ADD COLUMN code_expires_at timestamptz;

-- A notice with a matter is sent only while that is open. One that withdraws says that it is open no longer.
ALTER TABLE outbox
  ADD COLUMN matter text,
  ADD COLUMN withdraws boolean NOT NULL DEFAULT false;

-- The pushes that ask for something and may still be on a screen. Each was true at that sequence of its campaign.
CREATE TABLE shown_pushes (
  channel text NOT NULL REFERENCES channels ON DELETE CASCADE,
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  place text NOT NULL,
  seat text NOT NULL,
  occasion text NOT NULL,
  matter text NOT NULL,
  headline text NOT NULL,
  sequence bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (channel, campaign, place)
);
CREATE INDEX shown_pushes_by_campaign ON shown_pushes (campaign);

-- Quiet hours are in minutes after midnight.
CREATE TABLE notice_preferences (
  account text PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  quiet_from integer,
  quiet_until integer,
  time_zone text,
  discord_id text,
  slack_id text,
  CHECK (num_nulls(quiet_from, quiet_until, time_zone) IN (0, 3))
);

-- Whoever asked to hear of his move would want to hear when he is spoken to, and of divisions, what may lead to one.
UPDATE channels SET occasions = occasions || '{letter,mention}' WHERE account IS NOT NULL AND 'my_move' = ANY (occasions);
UPDATE channels SET occasions = occasions || '{seconder}' WHERE account IS NOT NULL AND 'division' = ANY (occasions);
