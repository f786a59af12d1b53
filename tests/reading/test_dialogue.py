"""The pure step from open requests and acts to new open requests."""

from hypothesis import given, settings
from hypothesis import strategies as st

from agents.dialogue.requests import MOST_TASKS, advance
from agents.interpretation.acts import Act, ActKind
from agents.playbooks.registry import PLAYBOOKS
from memory.chats.conversation_state import Focus
from memory.chats.requests import Instead, Mention, Question, Statement, Task

MUG = Statement(items=[Mention(words="mug")])


def after(task, *acts, verified=True):
    return advance([task] if task else [], Focus(), verified, acts).tasks


def test_a_fault_and_the_goods_outlive_a_change_of_remedy():
    claim = Task(intent="refund_request", detail="damaged", said=[MUG], order="1001")
    [task] = after(claim, Act(ActKind.OPEN, "exchange_items"))
    assert (task.intent, task.detail, task.order, task.said[0]) == ("exchange_items", "damaged", "1001", MUG)


def test_a_fault_and_its_remedy_in_one_message_are_one_request():
    claim = Act(ActKind.OPEN, "refund_request", "damaged", MUG)
    [task] = after(None, claim, Act(ActKind.OPEN, "return_items"))
    assert (task.intent, task.detail) == ("return_items", "damaged")


def test_a_wish_for_another_size_turns_a_return_into_an_exchange():
    larger = Statement(items=[Mention(instead=Instead(sizes_up=1))])
    assert after(Task(intent="return_items", said=[MUG]), Act(ActKind.AMEND, said=larger))[0].intent == "exchange_items"


def test_a_write_replaces_the_open_one_but_waits_behind_it_after_a_yes_or_for_a_guest():
    cancel, pause = Task(intent="cancel_order"), Act(ActKind.OPEN, "subscription", "pause")
    assert [task.intent for task in after(cancel, pause)] == ["subscription"]
    assert [task.intent for task in after(cancel, Act(ActKind.AGREE), pause)] == ["cancel_order", "subscription"]
    assert [task.intent for task in after(cancel, pause, verified=False)] == ["cancel_order", "subscription"]


def test_a_place_in_a_list_becomes_that_option():
    options = {number: Statement(orders=[number]) for number in ("1001", "1002")}
    asking = Task(intent="cancel_order", question=Question(inputs=["order"], options=options))
    assert after(asking, Act(ActKind.AMEND, said=Statement(place=-1)))[0].said[-1].orders == ["1002"]


ACTS = st.builds(
    Act,
    st.sampled_from(ActKind),
    st.sampled_from(sorted(PLAYBOOKS)),
    said=st.sampled_from([Statement(), MUG, Statement(orders=["1001"]), Statement(orders=["1002"], adds=True)]),
    sure=st.booleans(),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(ACTS, max_size=4), max_size=8), st.booleans())
def test_it_changes_nothing_that_it_is_given_and_stays_bounded(messages, verified):
    tasks = []
    for acts in messages:
        before = repr((tasks, acts))
        progress = advance(tasks, Focus(), verified, acts)
        assert repr((tasks, acts)) == before
        tasks = progress.tasks
        assert len(tasks) <= MOST_TASKS
