"""What a game is: entities, actions, steps, questions, audiences and offers."""
