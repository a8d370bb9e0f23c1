"""Quality checks of a workspace: `jawab check` on its files, and `jawab eval` on its test questions."""
