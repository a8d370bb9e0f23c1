"""Processing turns through Rasa, and handoff to an agent."""
