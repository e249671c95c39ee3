-- The campaigns whose Gazette has a public site. The token is kept whole, since every member may ask for the link.
CREATE TABLE publications (
  campaign text PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  token text NOT NULL UNIQUE,
  published_at timestamptz NOT NULL
);
