"""From the state to plain data, which `app.dom` puts on the page."""
