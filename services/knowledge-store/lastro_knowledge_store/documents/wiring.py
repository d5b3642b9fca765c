"""Which handler serves which message about documents."""

from lastro_bus.service import Service
from lastro_contracts import documents
from lastro_knowledge_store.documents import handlers


def wire_documents(service: Service) -> None:
    service.on_command(documents.StartDocumentImport, handlers.start_import)
    service.on_query(documents.ListDocuments, handlers.list_documents)
    service.on_query(documents.GetDocument, handlers.get_document)
    service.on_command(documents.DecideProposals, handlers.decide_proposals)
    service.on_command(documents.RemoveDocument, handlers.remove_document)
