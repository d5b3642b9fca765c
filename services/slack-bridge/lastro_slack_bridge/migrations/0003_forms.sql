-- What came with a click, kept only until it has had its effect.
ALTER TABLE clicks
    -- Lets the bridge open a form, for three seconds.
    ADD trigger_id text,
    -- What a gestor wrote in that form.
    ADD text text,
    ADD question text;
