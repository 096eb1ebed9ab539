-- +goose Up

-- Earlier formats could keep a phone inside an id or a text. Finding those takes the key, so the program
-- does it once every migration has run, and then deletes this setting.
INSERT OR IGNORE INTO settings (name, value) SELECT 'phones_due', 'true' WHERE EXISTS (SELECT 1 FROM imports);
