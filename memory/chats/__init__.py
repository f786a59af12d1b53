"""Conversations, with their open requests, turns and attachments."""
