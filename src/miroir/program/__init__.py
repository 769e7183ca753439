"""The program to double-click: the server, with a small window. tools/app.py builds it."""
