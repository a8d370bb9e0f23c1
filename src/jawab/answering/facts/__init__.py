"""The fact answerer: a triple store, a linker, and the GRU analyzer, retriever and generator."""
