"""The game in the page. Private: nothing here is a stable interface.

Input becomes an intent, the intent gives a new state, and the state is saved and drawn. Only
`app.dom` touches the browser.
"""
