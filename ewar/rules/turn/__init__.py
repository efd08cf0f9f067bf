"""What opens a turn (Initiative, posts, software, movement), and joining or leaving the battle."""
