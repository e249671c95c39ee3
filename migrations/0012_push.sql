-- The keys by which push services know this server, in base64url. Every subscription is tied to them.
CREATE TABLE push_keys (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  private_key text NOT NULL,
  public_key text NOT NULL
);

ALTER TABLE channels
  ADD COLUMN p256dh text,
  ADD COLUMN auth text,
  DROP CONSTRAINT channels_kind_check,
  ADD CONSTRAINT channels_kind_check CHECK (kind IN ('email', 'discord', 'slack', 'ntfy', 'push')),
  ADD CHECK ((kind = 'push') = (p256dh IS NOT NULL AND auth IS NOT NULL AND account IS NOT NULL));
