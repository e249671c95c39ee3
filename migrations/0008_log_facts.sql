-- The log entries stored so far lack their facts and authors. The server tells them anew when it opens the campaign.
ALTER TABLE campaigns ADD COLUMN log_outdated boolean NOT NULL DEFAULT false;
UPDATE campaigns SET log_outdated = true WHERE kind = 'campaign';
