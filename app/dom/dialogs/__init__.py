"""The dialogs, one module each where they hold more than markup."""
