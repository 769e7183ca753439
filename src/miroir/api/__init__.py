"""Requests that need no table: cards, puzzles, reports and PDFs. No I/O, and nothing of HTTP."""
