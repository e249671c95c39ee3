-- A bot holds its seat until an account takes it by invitation.
ALTER TABLE seats ADD COLUMN bot boolean NOT NULL DEFAULT false CHECK (account IS NULL OR NOT bot);
