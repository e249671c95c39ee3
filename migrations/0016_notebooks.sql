-- A keeper is 'account:ID', or the id of a seat that has no account and is played by its link.

-- `body` is JSON, because text cannot hold a NUL.
CREATE TABLE notebooks (
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  keeper text NOT NULL,
  account text REFERENCES accounts ON DELETE CASCADE,
  revision integer NOT NULL,
  body text NOT NULL,
  PRIMARY KEY (campaign, keeper)
);
CREATE INDEX notebooks_by_account ON notebooks (account);

-- How far each person has read the log. Entries are numbered for each seat, so the number holds only for that one.
CREATE TABLE last_looks (
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  keeper text NOT NULL,
  account text REFERENCES accounts ON DELETE CASCADE,
  seat text NOT NULL,
  entry bigint NOT NULL,
  PRIMARY KEY (campaign, keeper, seat)
);
CREATE INDEX last_looks_by_account ON last_looks (account);
