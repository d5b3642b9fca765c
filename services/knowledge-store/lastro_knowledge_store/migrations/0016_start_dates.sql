ALTER TABLE conhecimento_hospitais ADD valid_from timestamptz;
