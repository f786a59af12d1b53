"""Turns as OpenTelemetry spans, sent by OTLP over HTTP. They hold no text of a message or reply."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExportResult
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, SpanKind, Status, StatusCode, TraceFlags
from opentelemetry.util.re import parse_env_headers

from config.telemetry import TelemetrySettings
from observability.reports import TurnReport

_SCOPE = InstrumentationScope("deskhand")
_CONVENTIONAL_NAMES = {
    "conversation": "gen_ai.conversation.id",
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
}


class OtlpExporter:
    def __init__(self, settings: TelemetrySettings) -> None:
        secret = settings.otel_exporter_otlp_headers
        headers = parse_env_headers(secret.get_secret_value(), liberal=True) if secret else None
        self._exporter = OTLPSpanExporter(settings.otlp_url, headers=headers)
        self._resource = Resource.create({SERVICE_NAME: settings.otel_service_name})

    def send(self, turns: Sequence[TurnReport]) -> None:
        spans = [span for turn in turns for span in self._spans(turn)]
        if self._exporter.export(spans) is not SpanExportResult.SUCCESS:
            raise ConnectionError("the collector did not take the spans")

    def _spans(self, turn: TurnReport) -> Iterator[ReadableSpan]:
        trace = turn.trace
        readable = partial(ReadableSpan, resource=self._resource, instrumentation_scope=_SCOPE)
        root = _new_context(trace.id)
        yield readable(
            "turn",
            root,
            attributes=_attributes(turn.labels),
            kind=SpanKind.SERVER,
            status=Status(StatusCode.ERROR, turn.error) if turn.error else Status(),
            start_time=_nanoseconds(trace.started_at, 0),
            end_time=_nanoseconds(trace.started_at, turn.seconds),
        )
        stage = root
        for span in trace.spans:
            context, is_stage = _new_context(trace.id), span.kind == "stage"
            yield readable(
                span.name,
                context,
                parent=root if is_stage else stage,
                attributes=_attributes({"kind": span.kind, **span.notes}),
                kind=SpanKind.INTERNAL if is_stage else SpanKind.CLIENT,
                status=Status(StatusCode.ERROR if span.failed else StatusCode.UNSET),
                start_time=_nanoseconds(trace.started_at, span.start),
                end_time=_nanoseconds(trace.started_at, span.end),
            )
            stage = context if is_stage else stage


def _new_context(trace_id: str) -> SpanContext:
    sampled = TraceFlags(TraceFlags.SAMPLED)
    return SpanContext(int(trace_id, 16), secrets.randbits(64), is_remote=False, trace_flags=sampled)


def _attributes(values: Mapping[str, Any]) -> dict[str, Any]:
    return {_CONVENTIONAL_NAMES.get(name, f"deskhand.{name}"): value for name, value in values.items()}


def _nanoseconds(started_at: float, offset: float) -> int:
    return int(started_at * 1e9) + round(offset * 1e9)
