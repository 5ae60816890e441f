"""What every POST has in common: a seat, a JSON body, one transaction, and happening once."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic_core import from_json, to_json

from rolloff.engine.model import Model
from rolloff.errors import Invalid
from rolloff.store.receipts import Receipt
from rolloff.web.auth import Caller, Rank, caller_of

LONGEST_KEY = 200
ANY_FILE = {"requestBody": {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}}


def reply(content: object) -> Response:
    return Response(to_json(content), media_type="application/json")


def parse(body: bytes) -> object:
    try:
        return from_json(body, allow_inf_nan=False) if body.strip() else {}
    except ValueError as error:
        raise Invalid(f"The body is not valid JSON: {error}.") from None


def takes(body: type[Model]) -> dict[str, object]:
    """Marks a route's body, for the OpenAPI document to fill in when it is first asked for."""
    BODIES[body.__name__] = body
    return {"x-body": body.__name__}


BODIES: dict[str, type[Model]] = {}


async def once(
    request: Request, rank: Rank, handle: Callable[[Caller, object], object]
) -> Response:
    body = await request.body()
    caller = caller_of(request, rank)
    args, key = parse(body), request.headers.get("idempotency-key", "")
    if len(key) > LONGEST_KEY:
        raise Invalid(f"An Idempotency-Key has at most {LONGEST_KEY} characters.")
    receipt = Receipt(caller.table.file.db, caller.seat, key, to_json([request.url.path, args]))
    content = receipt.earlier_reply() if key else None
    if content is None:
        with caller.table.saving():
            content = to_json(handle(caller, args)).decode()
            if key:
                receipt.keep(content)
    return Response(content, media_type="application/json")


def post[Body: Model](
    router: APIRouter, path: str, body: type[Body], rank: Rank = "seated"
) -> Callable[[Callable[[Caller, Body], object]], None]:
    def add(handle: Callable[[Caller, Body], object]) -> None:
        async def endpoint(request: Request) -> Response:
            return await once(request, rank, lambda caller, args: handle(caller, body.read(args)))

        router.post(
            path, name=handle.__name__, description=handle.__doc__, openapi_extra=takes(body)
        )(endpoint)

    return add
