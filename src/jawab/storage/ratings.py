"""Customers' ratings of replies."""

import time

from sqlalchemy import select

from jawab.storage.database import Repository
from jawab.storage.schema import ratings


class RatingRepository(Repository):
    def set_rating(self, conversation_id: str, position: int, *, helpful: bool | None) -> None:
        """Replace the rating of the event at `position`. If `helpful` is None, delete it."""
        with self._engine.begin() as connection:
            connection.execute(
                ratings.delete().where(ratings.c.conversation == conversation_id, ratings.c.position == position)
            )
            if helpful is not None:
                row = {"conversation": conversation_id, "position": position, "helpful": helpful, "at": time.time()}
                connection.execute(ratings.insert(), row)

    def get_ratings(self, conversation_id: str) -> dict[int, bool]:
        """Return whether each rated reply was helpful, by event position."""
        query = select(ratings.c.position, ratings.c.helpful).where(ratings.c.conversation == conversation_id)
        with self._reader.connect() as connection:
            return {row.position: row.helpful for row in connection.execute(query)}
