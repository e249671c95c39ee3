-- An account's own scenarios. `listing` is what the lobby shows of one, so that a list reads no whole scenario.
CREATE TABLE scenarios (
  id text PRIMARY KEY,
  account text NOT NULL REFERENCES accounts ON DELETE CASCADE,
  revision integer NOT NULL,
  saved_at timestamptz NOT NULL DEFAULT now(),
  listing text NOT NULL,
  json text NOT NULL
);
CREATE INDEX scenarios_by_account ON scenarios (account);
