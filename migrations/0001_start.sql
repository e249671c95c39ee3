-- JSON is kept as text throughout, because jsonb cannot hold the \u0000 that a player may type.

CREATE TABLE accounts (
  id text PRIMARY KEY,
  name text NOT NULL,
  name_key text NOT NULL UNIQUE,
  password_hash text NOT NULL,
  owner boolean NOT NULL,
  may_organise boolean NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  CHECK (may_organise OR NOT owner)
);
CREATE UNIQUE INDEX accounts_one_owner ON accounts (owner) WHERE owner;

CREATE TABLE owner_link (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  token_hash text NOT NULL
);

CREATE TABLE sessions (
  token_hash text PRIMARY KEY,
  account text NOT NULL REFERENCES accounts ON DELETE CASCADE,
  expires_at timestamptz NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE campaigns (
  id text PRIMARY KEY,
  name text NOT NULL,
  organiser text REFERENCES accounts,
  scenario text NOT NULL,
  settings text NOT NULL,
  seed text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX campaigns_by_organiser ON campaigns (organiser);

CREATE TABLE seats (
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  seat text NOT NULL,
  position integer NOT NULL,
  account text REFERENCES accounts,
  invitation_hash text UNIQUE,
  token_hash text UNIQUE,
  PRIMARY KEY (campaign, seat),
  UNIQUE (account, campaign),
  CHECK (account IS NULL OR invitation_hash IS NULL)
);

-- One row for each accepted command. The primary key is the only lock on a campaign.
-- This table and `entries` have no foreign key, which would lock the campaign's row at every vote.
CREATE TABLE commits (
  campaign text COLLATE "C" NOT NULL,
  sequence bigint NOT NULL,
  seat text COLLATE "C",
  command_id text COLLATE "C",
  at timestamptz NOT NULL,
  event_format integer NOT NULL,
  events text[] NOT NULL,
  PRIMARY KEY (campaign, sequence),
  UNIQUE (campaign, seat, command_id)
);

-- A null audience is every seat. A reader's numbers are not stored: they count the rows that he may read.
CREATE TABLE entries (
  campaign text COLLATE "C" NOT NULL,
  sequence bigint NOT NULL,
  position integer NOT NULL,
  at timestamptz NOT NULL,
  audience text[],
  body text NOT NULL,
  PRIMARY KEY (campaign, sequence, position)
);

-- Only a cache: any row may be deleted.
CREATE TABLE snapshots (
  campaign text PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  sequence bigint NOT NULL,
  body text NOT NULL
);
