"""Reading FAQ sheets and other tables."""
