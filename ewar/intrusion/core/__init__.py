"""What all hacking systems share: a hacker's way through a network, step by step."""
