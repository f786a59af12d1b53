"""`python -m evaluation.mail.read PATH ...` shows how saved mail is read. It sends and stores nothing."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from channels.base import UnreadableDelivery
from channels.mail.reading import read_mail

_AROUND_HTML = b"From: someone@example.com\r\nContent-Type: text/html\r\n\r\n"


def main() -> int:
    parser = argparse.ArgumentParser(description="Shows whether each mail would be answered, and the words read.")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a mail, or a folder of .eml and .html")
    parser.add_argument("--own", action="append", default=[], metavar="ADDRESS", help="an address of the shop's")
    arguments = parser.parse_args()
    files = [file for path in arguments.paths for file in _files(path)]
    if not files:
        parser.error("there is no .eml or .html file there")
    verdicts: Counter[str] = Counter()
    for file in files:
        verdict, detail = _judge(file, arguments.own)
        verdicts[verdict] += 1
        print(f"{verdict:<11}{file}\n{'':11}{detail}")
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    return 1 if verdicts["unreadable"] else 0


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in (".eml", ".html"))


def _judge(file: Path, own: list[str]) -> tuple[str, str]:
    try:
        mail = read_mail((_AROUND_HTML if file.suffix.lower() == ".html" else b"") + file.read_bytes(), own)
    except (UnreadableDelivery, OSError) as error:
        return "unreadable", str(error)
    if mail.leave:
        return "automatic" if mail.automated else "for staff", mail.leave
    return "read", f"{mail.sender}: {mail.text!r}" + (f" and {len(mail.files)} attached" if mail.files else "")


if __name__ == "__main__":
    sys.exit(main())
