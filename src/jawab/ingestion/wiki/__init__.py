"""Extract fact rows from Wikipedia pages, dumps and the MediaWiki API. This package does not depend on RDF."""
