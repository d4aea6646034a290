"""The browser's services: storage, the worker, sound, Intl and installing."""
