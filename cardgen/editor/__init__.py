"""An open deck and its actions: typed messages in and out, with no server, thread or watcher."""
