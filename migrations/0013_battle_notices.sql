-- Whoever asked to hear of his move would want to hear of his round in an online battle.
UPDATE channels SET occasions = occasions || '{battle}' WHERE 'my_move' = ANY (occasions) AND 'battle' <> ALL (occasions);
