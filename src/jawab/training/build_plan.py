"""Which build steps a workspace needs, and their order.

There are three stages, since the artifacts of the first two determine the steps of the last:

1. Content: one step per chat log, then the entry catalog.
2. Knowledge base: the triple store, then its index.
3. Models: the router (concurrently with Rasa's model), the FAQ, the fact network and the passage index.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from jawab.answering.catalog import EntryCatalog, list_served_entries
from jawab.answering.documents.reader import CROSS_ENCODER
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.patterns import example_questions
from jawab.answering.manifest import ModelManifest
from jawab.core.entry import Entry
from jawab.core.files import read_json, remove_path
from jawab.core.progress import console
from jawab.core.workspace import Workspace, format_command
from jawab.ingestion.documents.wiki_prose import list_prose_files
from jawab.ingestion.sidecar import exclude_sidecar_files
from jawab.nlp.language_detection import detect_language
from jawab.nlp.pii import find_pii_spans
from jawab.nlp.pretrained import compute_export_name
from jawab.training.artifact_cache import ArtifactCache
from jawab.training.build_step import BuildContext, BuildStep
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.facts.pairs import link_rows_to_facts
from jawab.training.reporting import print_artifact_report, print_conflicts
from jawab.training.router.examples import build_router_examples
from jawab.training.steps.chat_log import ChatLogStep
from jawab.training.steps.content import ContentStep
from jawab.training.steps.documents import DocumentsStep
from jawab.training.steps.fact_index import FactIndexStep
from jawab.training.steps.fact_network import FactNetworkStep
from jawab.training.steps.fact_store import FactStoreStep
from jawab.training.steps.faq_domain import FaqDomainStep
from jawab.training.steps.faq_index import FaqIndexStep
from jawab.training.steps.faq_tuning import FaqTuningStep
from jawab.training.steps.rasa_model import RasaModelStep
from jawab.training.steps.router import RouterStep
from jawab.training.workspace_inputs import WorkspaceInputs, read_workspace_inputs

MIN_PAST_QUESTIONS_FOR_TUNING = 50
LANGUAGE_SAMPLE_SIZE = 200


def build_workspace(workspace: Workspace) -> None:
    """Build the missing artifacts of `workspace`, publish the manifest and print a summary."""
    context = BuildContext(workspace)
    cache = ArtifactCache(context)
    inputs = read_workspace_inputs(workspace)
    for line in inputs.report_lines:
        console.print(str(line))

    entries = _build_content(workspace, cache, inputs)
    store = _build_knowledge_base(context, cache)
    fact_steps = _plan_fact_steps(store, inputs)

    router_examples = build_router_examples(inputs.intent_examples, entries, example_questions() if fact_steps else [])
    with ThreadPoolExecutor(1) as executor:
        rasa_model_future = executor.submit(cache.get_or_build_artifact, RasaModelStep(inputs.intents))
        context.ensure_encoders_exported()  # serving needs them even if every artifact is cached
        cache.get_or_build_artifact(RouterStep(router_examples))
        rasa_model_future.result()

    reranker_name = _export_reranker(workspace, entries)
    document_steps = _plan_document_steps(context)
    for step in [*_plan_faq_steps(entries, reranker_name), *fact_steps, *document_steps]:
        cache.get_or_build_artifact(step)
    if document_steps:
        print_artifact_report(context.artifact_directories[DocumentsStep.name])
        ensure_model_exported(CROSS_ENCODER, is_cross_encoder=True)
    else:
        remove_path(workspace.models_directory / "documents")

    ModelManifest(
        context.encoder_names,
        reranker_name,
        {name: directory.name for name, directory in context.artifact_directories.items()},
        _detect_main_language(context, inputs, entries),
        inputs.edit_stamp,
        inputs.last_removal_at,
    ).publish_models(workspace.models_directory)

    built_names = [step.name for step in cache.built_steps if step.kind != ContentStep.kind]
    outcome = f"Trained {', '.join(built_names)}" if built_names else "The models are up to date"
    console.print(
        f"{outcome}. Entries: {len(entries)}. Intents: {len(inputs.intents)}. Facts: {store.schema.counts['facts']}."
    )
    if not (entries or inputs.intents or fact_steps or document_steps):
        console.print(
            f"The bot has nothing to answer from yet. Put an FAQ sheet in {workspace.root / 'data' / 'faq'}, "
            f"and run `{format_command(workspace.root, 'train')}`."
        )


def _build_content(workspace: Workspace, cache: ArtifactCache, inputs: WorkspaceInputs) -> list[Entry]:
    """Return the entries to serve, with the console's edits and the phrasings mined from chat logs."""
    records = EntryCatalog(inputs.file_entries).merge_edits(inputs.edits)
    edited_entries = list_served_entries(records)
    log_steps = _plan_chat_log_steps(workspace, inputs.file_entries)
    for step in log_steps:
        cache.get_or_build_artifact(step)
    content_directory = cache.get_or_build_artifact(
        ContentStep(inputs.file_entries, edited_entries, inputs.report_lines, [step.name for step in log_steps])
    )
    print_artifact_report(content_directory, start_index=len(inputs.report_lines))
    print_conflicts(records)
    return (
        list_served_entries(EntryCatalog.load(content_directory).merge_edits(inputs.edits))
        if log_steps
        else edited_entries
    )


def _build_knowledge_base(context: BuildContext, cache: ArtifactCache) -> FactStore:
    endpoint = context.workspace.settings.sparql_endpoint
    if endpoint is None:
        print_artifact_report(cache.get_or_build_artifact(FactStoreStep()))
    elif context.workspace.list_files("kb"):
        console.print(f"kb: skipped. The facts come from {endpoint}.")
    cache.get_or_build_artifact(FactIndexStep(endpoint))
    return FactStore.load(context.artifact_directories)


def _plan_chat_log_steps(workspace: Workspace, file_entries: list[Entry]) -> list[BuildStep]:
    if not (paths := exclude_sidecar_files(workspace.list_files("data/logs"))):
        return []
    company_contacts = {span.value for entry in file_entries for span in find_pii_spans(entry.answer)}
    return [ChatLogStep(workspace.get_relative_path(path), company_contacts) for path in paths]


def _plan_faq_steps(entries: list[Entry], reranker_name: str | None) -> list[BuildStep]:
    if not entries:
        return []
    entries_by_domain: dict[str | None, list[Entry]] = {}
    for entry in entries:
        entries_by_domain.setdefault(entry.domain, []).append(entry)
    domain_steps = [FaqDomainStep(domain, domain_entries) for domain, domain_entries in entries_by_domain.items()]
    steps: list[BuildStep] = [*domain_steps, FaqIndexStep({step.name: step.entries for step in domain_steps})]
    if sum(len(entry.past_questions) for entry in entries) >= MIN_PAST_QUESTIONS_FOR_TUNING:
        steps.append(FaqTuningStep(reranker_name))
    return steps


def _plan_fact_steps(store: FactStore, inputs: WorkspaceInputs) -> list[BuildStep]:
    linked_pairs = link_rows_to_facts(inputs.question_answer_rows, store)  # also reports the rows that match no fact
    if not (store.schema.predicate_classes and store.schema.languages):
        return []
    return [FactNetworkStep(store.schema.predicate_classes, store.schema.languages, linked_pairs)]


def _plan_document_steps(context: BuildContext) -> list[BuildStep]:
    paths = exclude_sidecar_files(context.workspace.list_files("data/docs")) + list_prose_files(context.workspace)
    return [DocumentsStep(context, paths)] if paths else []


def _export_reranker(workspace: Workspace, entries: list[Entry]) -> str | None:
    """Ensure that the reranker is exported and return its export name, or return None if it is disabled or unneeded."""
    # Chat logs produce drafts, and an approved draft is served before the next training run.
    if not workspace.settings.reranker or not (entries or workspace.list_files("data/logs")):
        return None
    model = workspace.resolve_model(workspace.settings.reranker)
    ensure_model_exported(model, is_cross_encoder=True)
    return compute_export_name(model)


def _detect_main_language(context: BuildContext, inputs: WorkspaceInputs, entries: list[Entry]) -> str:
    """Return the most frequent language of the entries, or else of the passages, or else of the intent examples."""
    language_counts = Counter(entry.language for entry in entries)
    if not language_counts:
        documents_directory = context.artifact_directories.get(DocumentsStep.name)
        passages = read_json(documents_directory / "sample.json") if documents_directory else []
        texts = passages or [example.text for example in inputs.intent_examples[:LANGUAGE_SAMPLE_SIZE]]
        language_counts = Counter(map(detect_language, texts))
    return max(language_counts, key=language_counts.__getitem__, default="en")
