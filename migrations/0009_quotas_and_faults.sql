-- What each command counts against its seat's quota, and whether against that for talk. Earlier ones count for nothing.
ALTER TABLE commits ADD COLUMN charge integer, ADD COLUMN is_talk boolean;

-- Set while this row can be written but commits cannot. No server then meets a deadline.
ALTER TABLE heartbeat ADD COLUMN failing_since bigint;

-- Signs the cookie by which a device is known again. It opens no account.
CREATE TABLE device_key (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  key text NOT NULL
);
