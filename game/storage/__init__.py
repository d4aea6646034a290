"""What is saved, in what form, and how it is exported. docs/saves.md describes it."""
