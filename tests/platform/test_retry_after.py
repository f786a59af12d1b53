from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest

from config.retry_after import seconds_asked


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("2", 2), ("1.5", 1.5), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("", None), ("soon", None), ("inf", None)],
)
def test_the_wait_that_a_server_asks_for(header, seconds):
    assert seconds_asked(httpx.Headers({"Retry-After": header})) == seconds


def test_a_date_is_counted_from_now():
    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert 3000 < seconds_asked(httpx.Headers({"Retry-After": in_an_hour})) <= 3600
