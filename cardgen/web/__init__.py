"""The browser's side of the editor and the preview: the server, its guard and watcher, and the page."""
