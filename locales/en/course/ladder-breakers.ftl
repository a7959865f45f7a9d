title = Ladder breakers

on-the-path-prompt = A stone in a ladder’s way is called a breaker. You are to play, and will chase the marked stone. What becomes of it?
on-the-path-solved = Yes. The chain joins the breaker and has liberties to spare.
on-the-path-wrong = The staircase leads straight to the other white stone. White joins it and is free.

too-far-prompt = Not every stone is a breaker. Follow the ladder step by step, with you to play. What becomes of the marked stone?
too-far-solved = Right. The other white stone touches neither the running chain nor your chasing stones.
too-far-wrong = The ladder passes the other white stone without touching it, and reaches the edge.

beside-prompt = The same ladder, with White’s other stone one line closer. You are to play. What becomes of the marked stone now?
beside-solved = Yes. A breaker need not be on the path. It is enough that it takes a liberty from a chasing stone.
beside-wrong = White’s stone touches one of your chasing stones, so that one ends up in atari and is captured.

helper-prompt = Each side has a stone near the path. You are to play. What becomes of the marked stone?
helper-solved = Right. The ladder meets your stone first, and ends before it reaches White’s.
helper-wrong = The ladder meets your stone first. White is captured before it reaches its own.

other-way-prompt = When one ladder is broken, there may be another. Capture the marked stone, with atari on every move.
other-way-solved = You chased it away from the breaker, across the empty side of the board.

two-guards-prompt = White has a stone near each of the two ladders, but only one is a breaker. Start the ladder that works.
two-guards-solved = This ladder slips past White’s stone. Only reading can tell near from near enough.

run-prompt = Breakers work for you too. Your marked stone is in atari. Read the ladder, and save the stone if you can.
run-solved = Your breaker was waiting. White’s chasing stones are left with cutting points everywhere.
run-missed = White captures. You could have run, because the ladder leads to your other stone.

## Said in more than one position

broken = This ladder runs into a white stone, and White is free. Chase the other way.
