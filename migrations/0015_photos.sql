-- `jpeg` is in base64, which is a third smaller in a backup than a bytea would be. `bytes` is the size of the picture.
-- `account` is null where the author had none, or the campaign was imported.
CREATE TABLE photos (
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id text NOT NULL,
  position bigint GENERATED ALWAYS AS IDENTITY,
  battle integer,
  article integer,
  caption text NOT NULL,
  author text NOT NULL,
  seat text NOT NULL,
  account text REFERENCES accounts ON DELETE CASCADE,
  width integer NOT NULL,
  height integer NOT NULL,
  bytes integer NOT NULL,
  jpeg text NOT NULL,
  PRIMARY KEY (campaign, id),
  CHECK ((battle IS NULL) <> (article IS NULL))
);
ALTER TABLE photos ALTER jpeg SET STORAGE EXTERNAL;
CREATE INDEX photos_by_account ON photos (account);
