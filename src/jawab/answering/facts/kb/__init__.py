"""Read access to the triple store, local or at a SPARQL endpoint, and to its index of names and predicates."""
