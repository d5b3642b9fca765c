# PostgreSQL's types, as the catalog's. Enums are text, and whatever else is `other`.
types:
  text: [text, varchar, bpchar, name, citext, uuid]
  integer: [int2, int4, int8]
  number: [numeric, float4, float8]
  money: [money]
  boolean: [bool]
  date: [date]
  timestamp: [timestamp, timestamptz]
  time: [time]

queries:
  columns: |
    SELECT n.nspname AS schema, c.relname AS table, a.attname AS name,
           obj_description(c.oid, 'pg_class') AS table_comment,
           col_description(c.oid, a.attnum) AS comment,
           base.typname AS type, a.attnotnull AS is_required,
           format_type(a.atttypid, a.atttypmod) ~ '^numeric.*,2\)$' AS has_cents,
           c.relkind IN ('r', 'p') AS is_stored,
           ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = base.oid
                 ORDER BY enumsortorder) AS labels,
           ARRAY(SELECT pg_get_constraintdef(k.oid) FROM pg_constraint k
                 WHERE k.conrelid = c.oid AND k.contype = 'c'
                   AND k.conkey = ARRAY[a.attnum]) AS checks,
           EXISTS(SELECT FROM pg_constraint k
                  WHERE k.conrelid = c.oid AND k.contype IN ('p', 'f')
                    AND a.attnum = ANY(k.conkey)) AS is_key,
           EXISTS(SELECT FROM pg_constraint k
                  WHERE k.conrelid = c.oid AND k.contype = 'f'
                    AND a.attnum = ANY(k.conkey)) AS is_reference,
           EXISTS(SELECT FROM pg_index i
                  WHERE i.indrelid = c.oid AND i.indkey[0] = a.attnum) AS is_indexed,
           EXISTS(SELECT FROM pg_index i
                  WHERE i.indrelid = c.oid AND i.indkey[0] = a.attnum AND i.indnkeyatts = 1
                    AND i.indisunique AND i.indpred IS NULL) AS is_unique
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
    JOIN pg_type t ON t.oid = a.atttypid
    JOIN pg_type base ON base.oid = CASE t.typtype WHEN 'd' THEN t.typbasetype ELSE t.oid END
    WHERE c.relkind IN ('r', 'p', 'v', 'm') AND NOT c.relispartition
      AND n.nspname !~ '^(pg_|information_schema$)'
      AND (cardinality($1::text[]) = 0 OR n.nspname = ANY($1))
      AND has_schema_privilege(n.oid, 'USAGE')
      AND has_column_privilege(c.oid, a.attnum, 'SELECT')
    ORDER BY n.nspname, c.relname, a.attnum

  foreign_keys: |
    SELECT ours_n.nspname || '.' || ours.relname AS ours,
           theirs_n.nspname || '.' || theirs.relname AS theirs,
           array_agg(a.attname::text ORDER BY pair.place) AS our_columns,
           array_agg(b.attname::text ORDER BY pair.place) AS their_columns
    FROM pg_constraint k
    CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS pair (a, b, place)
    JOIN pg_class ours ON ours.oid = k.conrelid
    JOIN pg_class theirs ON theirs.oid = k.confrelid
    JOIN pg_namespace ours_n ON ours_n.oid = ours.relnamespace
    JOIN pg_namespace theirs_n ON theirs_n.oid = theirs.relnamespace
    JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = pair.a
    JOIN pg_attribute b ON b.attrelid = k.confrelid AND b.attnum = pair.b
    WHERE k.contype = 'f'
    GROUP BY k.oid, 1, 2
    ORDER BY k.oid
