"""The replay page. Python settles all that it says; its scripts only lay that out and draw it."""
