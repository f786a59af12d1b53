import pytest

from rag.table_rows import as_sentence, rows_holding

DOWN = ["Size: S; Chest (in): 34-36; UK: 8", "Size: M; Chest (in): 38-40; UK: 10", "Size: L; Chest (in): 42-44; UK: 12"]
ACROSS = ["Measure: Waist (cm); S: 70-75; M: 76-81", "Measure: Height; S: 5'2\"-5'6\"; M: 5'7\"-6'0\""]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Destination: Canada; Service: Standard; Cost: $14.95", "For Canada, service is Standard and cost is $14.95."),
        ("Size: M; UK: 10", "For size M, UK is 10."),
        ("Where: UK; Cost: £3", "For UK, cost is £3."),
        ("Phone: 555 0100", "Phone: 555 0100"),
    ],
)
def test_a_row_is_said_as_a_sentence(row, said):
    assert as_sentence(row) == said


@pytest.mark.parametrize(
    ("measure", "part", "rows", "holding"),
    [
        ("39 inches", "chest", DOWN, [1]),
        ("109cm", "chest", DOWN, [2]),
        ('41"', "bust", DOWN, [1, 2]),
        ("10", "UK", DOWN, [1]),
        ("60 inches", "chest", DOWN, []),
        ("30 inch", "waist", ACROSS, [0]),
        ("5 ft 9", "height", ACROSS, [1]),
        ("medium", "chest", DOWN, []),
    ],
)
def test_a_measurement_finds_its_row_in_any_unit(encoder, measure, part, rows, holding):
    assert rows_holding(measure, part, rows, lambda text: encoder.encode(text).vector) == holding
