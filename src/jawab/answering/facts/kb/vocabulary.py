"""The RDF terms that Jawab interprets."""

RDFS = "http://www.w3.org/2000/01/rdf-schema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
XSD = "http://www.w3.org/2001/XMLSchema#"
FOAF = "http://xmlns.com/foaf/0.1/"
JAWAB = "urn:jawab:"
PREDICATE_NAMESPACE = f"{JAWAB}predicate/"
PREFIXES = {"rdfs": RDFS, "skos": SKOS, "xsd": XSD, "foaf": FOAF, "jawab": JAWAB, "p": PREDICATE_NAMESPACE}

LABEL = f"{RDFS}label"
NAME_PREDICATES = (LABEL, f"{SKOS}prefLabel", "http://schema.org/name", "https://schema.org/name", f"{FOAF}name")
ALIAS = f"{SKOS}altLabel"
ALIAS_PREDICATES = (ALIAS, "http://schema.org/alternateName", "https://schema.org/alternateName")
PAGE = f"{FOAF}isPrimaryTopicOf"
PAGE_KIND = f"{JAWAB}page-kind"
"""The origin of a subject's facts: Wikipedia, a sample or another page."""
REVISION = f"{JAWAB}revision"
GENDER = f"{JAWAB}gender"
"""The grammatical gender, "m" or "f", tagged with the language to which it applies."""
CONTEXT = f"{JAWAB}context"
"""The title of the table or term of office to which a predicate is scoped."""
SOURCE = f"{JAWAB}source"
"""The subject of the page that contains a predicate with a `CONTEXT`."""

METADATA_PREDICATES = frozenset(
    {*NAME_PREDICATES, *ALIAS_PREDICATES, PAGE, PAGE_KIND, REVISION, GENDER, CONTEXT, SOURCE}
)
SEX_PREDICATES = (
    "http://www.wikidata.org/prop/direct/P21",
    f"{FOAF}gender",
    "http://schema.org/gender",
    "https://schema.org/gender",
)
GENDER_BY_SEX_VALUE = {"male": "m", "q6581097": "m", "female": "f", "q6581072": "f"}
"""The keys are the lowercase last segment of the value's IRI or text."""

HIJRI = f"{JAWAB}hijri"
"""The datatype of Hijri dates, in the lexical form of XSD dates: 0447, 0447-09 or 0447-09-12."""
DATE_DATATYPE_BY_COMPONENT_COUNT = {1: f"{XSD}gYear", 2: f"{XSD}gYearMonth", 3: f"{XSD}date"}
DATE_DATATYPES = frozenset({*DATE_DATATYPE_BY_COMPONENT_COUNT.values(), f"{XSD}dateTime", HIJRI})
