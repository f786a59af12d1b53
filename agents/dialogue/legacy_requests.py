"""Lets a conversation that release 0.1 stored go on. It kept a request as the shopper's words."""

from agents.interpretation.local import reader
from memory.chats.conversation_state import Conversation
from memory.chats.requests import Task


def unread_in(conversation: Conversation) -> list[Task]:
    tasks = [*conversation.tasks, *conversation.buttons.values(), conversation.focus.last_task]
    return [task for task in tasks if task and task.words]


def read_stored(tasks: list[Task], locale: str) -> None:
    """Blocking."""
    for task in tasks:
        for place, words in enumerate(task.words):
            state = reader.state_after(words.answering) if words.answering or not place else "confirm"
            reading = reader.read(words.text, (state, None if state == "start" else reader.label_of(task)), locale)
            said = next((act for act in reading.acts if act.intent == task.intent), reading.acts[0]).said
            task.said.append(said.model_copy(update={"answering": words.answering.inputs if words.answering else []}))
        task.asked, task.words = task.words[0].text, []
