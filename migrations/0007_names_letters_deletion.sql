-- The server works out each key with ICU when it starts. Accounts that were made earlier may then share one.
ALTER TABLE accounts DROP CONSTRAINT accounts_name_key_key;
CREATE INDEX accounts_by_name_key ON accounts (name_key);

-- So that an invitation which was used can be told from one which is mistyped.
ALTER TABLE seats ADD COLUMN spent_invitation_hash text UNIQUE;

-- The campaigns that each person has put out of his own sight.
CREATE TABLE hidden_campaigns (
  account text NOT NULL REFERENCES accounts ON DELETE CASCADE,
  campaign text NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  PRIMARY KEY (account, campaign)
);

-- A command that raced the deletion of its game could leave these behind.
DELETE FROM commits WHERE NOT EXISTS (SELECT FROM campaigns WHERE id = campaign);
DELETE FROM entries WHERE NOT EXISTS (SELECT FROM campaigns WHERE id = campaign);

-- Where a seat has changed hands since a letter, it leaves that letter's audience. The account that held it then, if
-- there still is one, takes its place as 'account:ID'.
WITH changes AS MATERIALIZED (
  SELECT campaign, sequence, position, event::json ->> 'seat' AS seat,
         CASE WHEN event::json ->> 'bot' = 'false' THEN event::json ->> 'name' END AS person
  FROM commits, unnest(events) WITH ORDINALITY AS stored (event, position)
  WHERE event ~ '^\{"kind":"(un)?seated"'
)
UPDATE entries SET audience = array_remove(ARRAY(
  SELECT CASE
    WHEN NOT EXISTS (SELECT FROM changes
                     WHERE changes.campaign = entries.campaign AND seat = reader AND sequence > entries.sequence)
    THEN reader
    ELSE (SELECT 'account:' || id FROM departures JOIN accounts ON id = account
          WHERE departures.campaign = entries.campaign
            AND name = (SELECT person FROM changes
                        WHERE changes.campaign = entries.campaign AND seat = reader AND sequence < entries.sequence
                        ORDER BY sequence DESC, position DESC LIMIT 1))
  END
  FROM unnest(entries.audience) AS reader), NULL)
WHERE audience IS NOT NULL AND body LIKE '%"channel":"letter"%';
