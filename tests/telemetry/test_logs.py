import errno
import io
import json
from contextlib import redirect_stderr

import structlog

from observability.logs import configure_logs
from security.masking import mask
from tests.shop import ANA


class FullDisk(io.StringIO):
    def write(self, text):
        raise OSError(errno.ENOSPC, "No space left on device")


async def test_a_turn_is_answered_when_its_log_line_cannot_be_written(shop):
    with redirect_stderr(FullDisk()):
        assert (await shop.chat().post("hello")).status_code == 200


def test_an_exception_is_logged_masked():
    configure_logs("INFO", mask)
    with redirect_stderr(io.StringIO()) as written:
        try:
            raise KeyError(ANA)
        except KeyError:
            structlog.get_logger().exception("background_job_failed")
    assert "KeyError: '[email]'" in json.loads(written.getvalue())["exception"]
    assert ANA not in written.getvalue()
