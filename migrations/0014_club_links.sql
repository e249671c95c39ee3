-- The token is kept as it is, so that the organiser can show it again. All that it lets anybody do is ask for a seat.
CREATE TABLE club_links (
  campaign text PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  token text NOT NULL,
  token_hash text NOT NULL UNIQUE
);

-- Those who have asked by such a link, and wait for the organiser's answer.
CREATE TABLE applications (
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  account text NOT NULL REFERENCES accounts ON DELETE CASCADE,
  made_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (campaign, account)
);
CREATE INDEX applications_by_account ON applications (account);

-- A provisional account was made from a club's link, and has never been admitted anywhere.
-- `origin` is the address at which its holder last reached the server.
ALTER TABLE accounts ADD COLUMN provisional boolean NOT NULL DEFAULT false, ADD COLUMN origin text;

-- Such an account lasts only while it waits, so a link that has gone astray can neither fill the server nor hoard names.
CREATE FUNCTION drop_provisional_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM accounts
  WHERE id = OLD.account AND provisional AND NOT EXISTS (SELECT FROM applications WHERE account = OLD.account);
  RETURN NULL;
END $$;

CREATE TRIGGER application_ended AFTER DELETE ON applications FOR EACH ROW EXECUTE FUNCTION drop_provisional_account();

ALTER TABLE owner_link ADD COLUMN phrase_hash text;
