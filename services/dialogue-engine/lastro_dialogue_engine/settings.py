"""The dialogue-engine's settings."""

from pydantic import Field

from lastro_bus.settings import ServiceSettings


class DialogueSettings(ServiceSettings):
    announce_after_seconds: float = Field(default=8, gt=0)
    """How long an answer may stay unread before the doctors are told that it has arrived."""
    reassure_after_seconds: float = Field(default=5 * 60, gt=0)
    """How long a doctor waits before being told, once, that the answer is still coming."""
    remind_every_seconds: float = Field(default=30 * 60, gt=0)
    remind_urgent_every_seconds: float = Field(default=5 * 60, gt=0)
    max_reminders: int = Field(default=6, ge=0)
    takeover_minutes: float = Field(default=30, gt=0)
    """How long after a gestor takes a conversation, or last writes in it, the take-over lapses."""
    hospital_memory_hours: float = Field(default=72, gt=0)
    """How long after a doctor's last message "lá" still means the same hospital."""
    correction_days: float = Field(default=30, gt=0)
    """How long after being given a fact a doctor still hears that it has changed."""
    topic_memory_minutes: float = Field(default=30, gt=0)
    """How long after the last turn about a concept "ela" still means that concept."""
