"""Who is behind a conversation, as pieces of SQL. In each, `c` is the conversation."""


def doctor_of(conversation_id: str = "c.id", phone: str = "c.phone") -> str:
    """Joins `d`, their row on the list of doctors."""
    return f"""
        LEFT JOIN LATERAL (
            SELECT * FROM doctors WHERE phone = {phone} OR known_by = {conversation_id}
            ORDER BY phone LIMIT 1
        ) d ON true
    """


PEOPLE = f"conversations c {doctor_of()}"
NAME = "coalesce(d.name, c.name, c.phone, c.id)"
IS_STRANGER = "(c.must_be_listed AND d.id IS NULL)"
IS_TAKEN = "((c.taken_until > now()) IS TRUE)"
