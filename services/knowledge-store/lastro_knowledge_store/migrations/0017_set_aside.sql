ALTER TABLE fact_versions ADD set_aside boolean NOT NULL DEFAULT false;
